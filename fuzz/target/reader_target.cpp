// The reader target: any bytes give a valid case or a clear error, and nothing else.
#include <algorithm>

#include "core/text.h"
#include "fuzz/target/runtime.h"

namespace snakecheck::fuzz {
namespace {

bool is_clear(const ReadError& error) {
  const std::string_view message = error.what();
  return error.line() >= 1 && !message.empty() &&
         std::ranges::all_of(message, [](unsigned char c) { return c >= ' ' && c != 0x7F; });
}

}  // namespace

void test_input(std::string_view bytes) {
  const auto require = [&](bool holds, const char* otherwise) {
    if (!holds) report_mismatch(bytes, std::string("wrong-answer: ") + otherwise, "");
  };
  std::string strict;
  try {
    const Case game = read_case(bytes);
    require(is_valid(game), "the reader returns an invalid case");
    strict = write_case(game);
    require(read_case(strict) == game, "a case changes when written and read again");
    read_strict_case(bytes);
    require(bytes == strict, "the strict reader takes loose text");
  } catch (const ReadError& error) {
    require(is_clear(error), "an error has no line, or no printable message");
    require(strict.empty() || bytes != strict, "the reader refuses strict text");
  }
}

}  // namespace snakecheck::fuzz
