#include "oracle/verdict.h"

#include <array>

namespace snakecheck {
namespace {

using std::to_string;

std::string describe(const std::vector<Cell>& cells) {
  std::string text;
  for (const Cell cell : cells) {
    text += " (" + to_string(cell.row) + "," + to_string(cell.column) + ")";
  }
  return text.empty() ? " none" : text;
}

}  // namespace

std::string describe(const Outcome& outcome) {
  return std::string("hits ") + (outcome.ending == Ending::wall ? "the wall" : "its body") + " at" +
         describe(std::vector{outcome.head}) + " in second " + to_string(outcome.end_time) +
         ", length " + to_string(outcome.length) + ", apples eaten " +
         to_string(outcome.apples_eaten);
}

std::string describe(const State& state) {
  constexpr std::array kHeadings{"right", "down", "left", "up"};
  return "second " + to_string(state.second) + ", heading " +
         kHeadings[static_cast<int>(state.heading)] + ", body" + describe(state.body) + ", apples" +
         describe(state.apples);
}

}  // namespace snakecheck
