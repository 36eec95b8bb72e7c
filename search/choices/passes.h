// The moves of the shrinker of a generator's draws. To add one, write a function in
// passes.cpp and list it there.
#pragma once

#include <optional>
#include <span>

#include "search/choices/mutator.h"
#include "search/choices/writer.h"

namespace snakecheck::search {

// What a pass works on: a failing case, which it replaces by ever simpler ones.
class Descent {
 public:
  virtual ~Descent() = default;

  virtual const GeneratedCase& current() const = 0;

  // What the generator writes from these values. No solution is run.
  virtual std::optional<Input> replay(const Values& values) = 0;

  // Makes that the current case if it is simpler and fails too. False once the budget is spent.
  virtual bool attempt(const Values& values) = 0;

  virtual bool is_spent() const = 0;

  const std::vector<Draw>& draws() const { return current().draws.recorded; }
  Values values() const { return values_of(draws()); }
};

using ChoicePass = void (*)(Descent&);

// Those that remove most come first.
std::span<const ChoicePass> choice_passes();

// A place whose draw decides how many items there are, and a value that makes them fewer.
struct LowerCount {
  int place;
  std::int64_t value;
};

// For each such place, the value that makes them one fewer.
std::vector<LowerCount> counts_in(Descent& descent);

}  // namespace snakecheck::search
