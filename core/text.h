// The puzzle's input format. docs/format.md lists what the tolerant reader accepts.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/case.h"

namespace snakecheck {

inline constexpr std::size_t kMaxInputBytes = std::size_t{1} << 20;

// `what()` says what was found and what the rule is, with no control characters.
class ReadError : public std::runtime_error {
 public:
  ReadError(int line, const std::string& message) : std::runtime_error(message), line_(line) {}

  int line() const { return line_; }  // From 1.

 private:
  int line_;
};

struct Reading {
  Case game;
  int title_line = 0;  // The line that was skipped as a title, or 0.
};

// Reads a case as people save or type it. Returns a valid case or throws ReadError.
Case read_case(std::string_view bytes);

// The same, with nothing in place of the error.
std::optional<Case> try_read_case(std::string_view bytes);

// The same, for a caller that tells its user about a skipped title.
Reading read_titled_case(std::string_view bytes);

// Accepts exactly what `write_case` writes, as a judge's validator would.
Case read_strict_case(std::string_view bytes);

// The strict format: single spaces, LF, a final newline.
std::string write_case(const Case& game);

}  // namespace snakecheck
