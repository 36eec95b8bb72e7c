// The words and the arithmetic of a format.
#pragma once

#include <re2/re2.h>

#include "puzzles/programs/format/format.h"

namespace snakecheck::programs {

struct FormatMistake {
  std::size_t place;
  std::string cause;
};

// Every function may throw FormatMistake.
class FormatScanner {
 public:
  explicit FormatScanner(const Format& format) : format_(format) {}

  // After any spaces.
  std::size_t place();
  void go_to(std::size_t place) { at_ = place; }
  std::string_view rest() const { return std::string_view(format_.text).substr(at_); }

  // Each takes what it is given if that comes next, after any spaces.
  bool take(std::string_view sign);
  bool take_match(const RE2& pattern, std::string* text = nullptr);
  void expect(std::string_view sign);

  Expression arithmetic() { return binary(kSums, 0); }
  Expression condition() { return binary(0, 0); }

  // Nothing, with nothing taken, if no arithmetic comes next.
  std::optional<Expression> try_arithmetic();

  // The names from `first` up to `end` belong to another alternative.
  void hide(int first, int end);

  [[noreturn]] void fail(const std::string& cause) { throw FormatMistake{place(), cause}; }

 private:
  static constexpr int kSums = 3;

  Expression binary(int level, int depth);
  Expression atom(int depth);
  Expression number(const std::string& digits);
  Expression call(const std::string& function, int depth);
  int index_of(const std::string& name, std::size_t place) const;

  const Format& format_;
  std::size_t at_ = 0;
  std::vector<bool> is_hidden_;
};

const RE2& name_pattern();

}  // namespace snakecheck::programs
