#include "fuzz/byte_puzzle.h"

#include "search/token_checker.h"

namespace snakecheck::fuzz {
namespace {

// Drops ever shorter stretches.
class ByteReducer : public search::Reducer {
 public:
  ByteReducer(std::string bytes, Predicate fails)
      : best_(std::move(bytes)), fails_(std::move(fails)) {}

  void descend(std::int64_t runs) override {
    for (std::size_t length = best_.size(); length > 0; length /= 2) {
      for (std::size_t at = 0; at < best_.size() && runs > 0; --runs) {
        std::string shorter = std::string(best_).erase(at, length);
        if (fails_(search::plain_input(shorter))) {
          best_ = std::move(shorter);
        } else {
          at += length;
        }
      }
    }
  }

 private:
  std::string best_;
  Predicate fails_;
};

class Bytes : public search::Cases {
 public:
  // Only libFuzzer makes its cases.
  search::Input draw(std::uint64_t /*seed*/, std::int64_t /*index*/) const override {
    return read("");
  }

  search::Input read(std::string_view text) const override {
    return search::plain_input(std::string(text));
  }

  std::int64_t size_of(const search::Input& input) const override {
    return std::ssize(input.text());
  }

  std::unique_ptr<search::Reducer> reducer(const search::Input& failing,
                                           search::Reducer::Predicate fails,
                                           search::Reducer::Preview /*preview*/) const override {
    return std::make_unique<ByteReducer>(failing.text(), std::move(fails));
  }
};

class NoAnswers : public search::Reference {
 public:
  search::Answer answer(const search::Input& /*input*/) const override {
    return {search::Answer::Kind::unknown};
  }
};

}  // namespace

search::SharedPuzzle byte_puzzle() {
  return std::make_shared<search::Puzzle>(
      search::Puzzle{.name = "bytes",
                     .cases = std::make_shared<Bytes>(),
                     .reference = std::make_shared<NoAnswers>(),
                     .checker = std::make_shared<search::TokenChecker>()});
}

}  // namespace snakecheck::fuzz
