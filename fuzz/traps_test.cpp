// Real bugs of every kind, behind a switch, for the campaign tests' own pair of fuzz targets.
#include <climits>
#include <cstdlib>
#include <string_view>

#include "common/encoding.h"
#include "core/simulator.h"

namespace {

void spring(std::string_view place) {
  const char* setting = std::getenv("TRAP");
  std::string_view trap = setting != nullptr ? setting : "";
  if (!trap.starts_with(place)) return;
  trap.remove_prefix(place.size());
  static volatile int number = INT_MAX;
  static char* volatile block = nullptr;
  if (trap == "abort") std::abort();
  if (trap == "integer") number = number + 1;
  while (trap == "hang") number = 0;
  // One request, so that the verdict does not depend on how fast the machine hands out pages.
  if (trap == "hog") block = new char[std::size_t{3} << 30];
  if (trap == "overflow") {
    block = new char[4];
    block[4] = 1;
  }
}

}  // namespace

int solve(const snakecheck::Case& game) {
  if (game.board_side > 20 && !game.apples.empty()) spring("simulator-");
  return snakecheck::simulate(game).end_time;
}

// Takes the place of the real one, under the reader.
std::string snakecheck::plain_text(std::string_view bytes) {
  if (bytes.find('Z') != std::string_view::npos) spring("reader-");
  return std::string(bytes);
}
