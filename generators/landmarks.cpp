#include "generators/landmarks.h"

#include <array>

namespace snakecheck {
namespace {

using T = const Traits&;

constexpr auto kLandmarks = std::to_array<Landmark>({
    {"N = 2", [](T t) { return t.board_side == kMinSide; }},
    {"N = 100", [](T t) { return t.board_side == kMaxSide; }},
    {"K = 0", [](T t) { return t.apples == 0; }},
    {"K = 100", [](T t) { return t.apples == kMaxApples; }},
    {"L = 1", [](T t) { return t.turns == kMinTurns; }},
    {"L = 100", [](T t) { return t.turns == kMaxTurns; }},
    {"X = 10000", [](T t) { return t.last_turn_time == kMaxTime; }},
    {"a 2-second game", [](T t) { return t.outcome.end_time == 2; }},
    {"a 10000-second game", [](T t) { return t.outcome.end_time == kMaxTime; }},
    {"length 101", [](T t) { return t.outcome.length == kMaxApples + 1; }},
    {"a full board", [](T t) { return t.outcome.length == t.board_side * t.board_side; }},
    {"the top wall", [](T t) { return t.outcome.head.row == 0; }},
    {"the bottom wall", [](T t) { return t.outcome.head.row > t.board_side; }},
    {"the left wall", [](T t) { return t.outcome.head.column == 0; }},
    {"the right wall", [](T t) { return t.outcome.head.column > t.board_side; }},
    {"all four corners", [](T t) { return t.corners == 4; }},
    {"a bite of the tail", [](T t) { return t.bites_tail(); }},
    {"a bite of the body", [](T t) { return t.bite_depth > 0; }},
    {"a bite of the start cell", [](T t) { return t.outcome.head == kStart; }},
    {"a bite of the tail at length 100",
     [](T t) { return t.bites_tail() && t.outcome.length == kMaxApples; }},
    {"a bite after 5000 seconds", [](T t) { return t.bites() && t.outcome.end_time > 5000; }},
    {"the head right behind the tail", [](T t) { return t.grazing_length > 0; }},
    {"the head right behind the tail at length 101",
     [](T t) { return t.grazing_length == kMaxApples + 1; }},
    {"a word boundary (64 to 65)", [](T t) { return t.word_crossings > 0; }},
    {"turns after the end", [](T t) { return t.turns_played < t.turns; }},
    {"turns used up", [](T t) { return t.turns_played == t.turns; }},
    {"50 left turns in a row", [](T t) { return t.left_streak >= 50; }},
    {"50 right turns in a row", [](T t) { return t.right_streak >= 50; }},
    {"apples out of order", [](T t) { return !t.eaten_in_order; }},
    {"apples off the path", [](T t) { return t.outcome.apples_eaten < t.apples; }},
    {"a return to an eaten apple", [](T t) { return t.emptied_revisits > 0; }},
});
static_assert(kLandmarks.size() <= 64);

}  // namespace

std::span<const Landmark> landmarks() { return kLandmarks; }

LandmarkSet landmarks_of(const Traits& traits) {
  LandmarkSet set = 0;
  for (std::size_t i = 0; i < kLandmarks.size(); ++i) {
    if (kLandmarks[i].reached(traits)) set |= LandmarkSet{1} << i;
  }
  return set;
}

std::vector<std::string_view> landmark_names(LandmarkSet set) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < kLandmarks.size(); ++i) {
    if ((set >> i & 1) != 0) names.push_back(kLandmarks[i].name);
  }
  return names;
}

}  // namespace snakecheck
