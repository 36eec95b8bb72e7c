#include "fuzz/byte_puzzle.h"

namespace snakecheck::fuzz {
namespace {

// Drops ever shorter stretches.
class ByteShrinker : public search::Reducer {
 public:
  ByteShrinker(std::string bytes, Predicate fails)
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

class BytePuzzle : public search::Puzzle {
 public:
  std::string name() const override { return "bytes"; }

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

  std::unique_ptr<search::Reducer> shrinker(const search::Input& failing,
                                            search::Reducer::Predicate fails,
                                            search::Reducer::Preview /*preview*/) const override {
    return std::make_unique<ByteShrinker>(failing.text(), std::move(fails));
  }

  std::string answer(const search::Input& /*input*/) const override { return ""; }

  search::Trial compare(const search::Input& input, const RunResult& run) const override {
    return search::judge_trouble(input, run);
  }
};

}  // namespace

std::shared_ptr<const search::Puzzle> byte_puzzle() { return std::make_shared<BytePuzzle>(); }

}  // namespace snakecheck::fuzz
