#include "runner/languages.h"
#include "runner/languages/cpp/native.h"
#include "runner/languages/cpp/outliner.h"

namespace snakecheck {

Language cpp_language() {
  return {
      .name = "C++",
      .extensions = {".cpp", ".cc", ".cxx", ".c++"},
      .tool = "g++",
      .package = "g++",
      .seconds = 1,
      .mebibytes = 128,
      .build = build_native,
      .build_sanitized = build_native_sanitized,
      .build_traced = build_native_traced,
      .default_cases = 150'000,
      .audits = 120,
      .known_good = "#include <cstdio>\nint main() { std::puts(\"9\"); }\n",
      .canary = {"cpp/testdata/right.cpp", "if (row < 1",
                 "if (n == 77 && now == 123 && row == 57 && column == 32) now += 9;"},
      .errors = {.out_of_memory =
                     "std::bad_alloc|"
                     "AddressSanitizer: (out.of.memory|hard rss limit|allocation-size-too-big)"},
      .variants = {.lexer = "cpp",
                   .before = "cpp/choice.inc",
                   .choice = "snakecheck_choice",
                   .syntax = native_syntax},
      .can_be_steered = true,
      .build_watched = build_native_watched};
}

}  // namespace snakecheck
