#include "explain/fix/similarity.h"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <vector>

#include "runner/excerpt.h"

namespace snakecheck::fix {
namespace {

std::vector<std::pair<int, int>> sorted_pieces_of(std::string_view text) {
  std::vector<std::pair<int, int>> pieces;
  int previous = '\n';
  for (const unsigned char character : trimmed(text)) {
    pieces.emplace_back(-1, std::tolower(character));
    pieces.emplace_back(previous, std::tolower(character));
    previous = std::tolower(character);
  }
  std::ranges::sort(pieces);
  return pieces;
}

}  // namespace

double similarity(std::string_view one, std::string_view other) {
  const auto own = sorted_pieces_of(one);
  const auto others = sorted_pieces_of(other);
  std::vector<std::pair<int, int>> common;
  std::ranges::set_intersection(own, others, std::back_inserter(common));
  const auto all = static_cast<double>(own.size() + others.size());
  return all == 0 ? 1 : 2 * static_cast<double>(common.size()) / all;
}

}  // namespace snakecheck::fix
