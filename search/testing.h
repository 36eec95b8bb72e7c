// For tests only: a tiny puzzle that has nothing to do with Snake, and a subject that goes wrong as
// a test wishes.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <iterator>
#include <sstream>

#include "search/system_under_test.h"
#include "search/token_checker.h"

namespace snakecheck::search {

using Numbers = std::vector<int>;

inline Numbers numbers_in(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<int>(words), {}};
}

inline Input input_of(const Numbers& numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
  return plain_input(text + "\n");
}

// One line of numbers from -99 to 99.
class NumberLines : public Cases {
 public:
  Input draw(std::uint64_t seed, std::int64_t index) const override {
    Random random(seed, index);
    Numbers numbers(random.between(1, 8));
    for (int& number : numbers) number = random.between(-99, 99);
    return input_of(numbers);
  }

  Input read(std::string_view text) const override {
    const Numbers numbers = numbers_in(std::string(text));
    if (numbers.empty()) throw UnreadableInput(1, "there is no number");
    return input_of(numbers);
  }

  std::int64_t size_of(const Input& input) const override {
    return std::ssize(numbers_in(input.text()));
  }

  std::unique_ptr<Reducer> reducer(const Input& failing, Reducer::Predicate fails,
                                   Reducer::Preview /*preview*/) const override {
    return std::make_unique<Dropper>(numbers_in(failing.text()), std::move(fails));
  }

 private:
  // Leaves out one number after another.
  class Dropper : public Reducer {
   public:
    Dropper(Numbers failing, Predicate fails)
        : best_(std::move(failing)), fails_(std::move(fails)) {}

    void descend(std::int64_t /*runs*/) override {
      for (auto place = std::ssize(best_) - 1; place >= 0 && best_.size() > 1; --place) {
        Numbers fewer = best_;
        fewer.erase(fewer.begin() + place);
        if (fails_(input_of(fewer))) best_ = fewer;
      }
    }

   private:
    Numbers best_;
    Predicate fails_;
  };
};

class Largest : public Reference {
 public:
  Answer answer(const Input& input) const override {
    return {.text = std::to_string(std::ranges::max(numbers_in(input.text())))};
  }
};

inline SharedPuzzle largest_number() {
  return std::make_shared<Puzzle>(Puzzle{.name = "largest",
                                         .cases = std::make_shared<NumberLines>(),
                                         .reference = std::make_shared<Largest>(),
                                         .checker = std::make_shared<TokenChecker>()});
}

// Has every start, and one server at a time. The script says what goes wrong in a run.
class ScriptedRunner : public Runner {
 public:
  struct Occasion {
    Numbers numbers;
    Mode mode;
    std::int64_t age;  // Of the server.
  };
  using Script = std::function<Verdict(const Occasion&)>;

  explicit ScriptedRunner(Script script)
      : Runner("test", Kind::program, {.audits = 16}), script_(std::move(script)) {
    set_quickest(Build::plain, Start::in_place);
  }

  bool offers(Build build) override { return build != Build::traced; }
  void replace_servers() override { age_ = 0; }
  void retire_servers_after(std::int64_t runs) override { retiring_age = runs; }

  RunResult run(const Request& request, Mode mode) override {
    mode.start = std::max(mode.start, quickest(mode.build));
    if (age_ >= retiring_age) age_ = 0;
    const Origin origin{mode.start, mode.start == Start::fresh ? 1 : ++age_};
    const Numbers numbers = numbers_in(std::string(request.input));
    const Verdict verdict = script_({numbers, mode, origin.age});
    const bool is_wrong = verdict == Verdict::wrong_answer;
    return {.trouble = is_wrong ? Verdict::pass : verdict,
            .output = std::to_string(std::ranges::max(numbers) + (is_wrong ? 1 : 0)),
            .origin = origin};
  }

  std::atomic<std::int64_t> retiring_age = INT64_MAX;

 private:
  Script script_;
  std::atomic<std::int64_t> age_ = 0;
};

inline SystemUnderTest scripted(ScriptedRunner::Script script) {
  return {largest_number(), std::make_shared<ScriptedRunner>(std::move(script))};
}

}  // namespace snakecheck::search
