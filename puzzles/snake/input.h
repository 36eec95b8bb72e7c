// A Snake case as the searches carry it.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "core/case.h"
#include "core/outcome.h"
#include "core/text.h"
#include "oracle/oracle.h"
#include "search/input.h"

namespace snakecheck::snake {

class Game : public search::Input::Form {
 public:
  explicit Game(Case game) : game_(std::move(game)) {}

  const Case& game() const { return game_; }

  // The oracle plays it at most once.
  const Outcome& true_outcome() const {
    std::call_once(played_, [this] { outcome_ = oracle::play(game_); });
    return outcome_;
  }

 private:
  void write_text(std::string& text) const override { text = write_case(game_); }

  Case game_;
  mutable std::once_flag played_;
  mutable Outcome outcome_;
};

inline search::Input input_of(Case game) {
  return search::Input(std::make_shared<const Game>(std::move(game)));
}

inline std::vector<search::Input> inputs_of(const std::vector<Case>& games) {
  std::vector<search::Input> inputs;
  inputs.reserve(games.size());
  for (const Case& game : games) inputs.push_back(input_of(game));
  return inputs;
}

inline const Case& game_of(const search::Input& input) { return input.as<Game>().game(); }

inline const Outcome& true_outcome(const search::Input& input) {
  return input.as<Game>().true_outcome();
}

}  // namespace snakecheck::snake
