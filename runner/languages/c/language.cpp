#include "runner/languages.h"
#include "runner/languages/cpp/native.h"
#include "runner/languages/cpp/outliner.h"

namespace snakecheck {

Language c_language() {
  return {.name = "C",
          .extensions = {".c"},
          .tool = "gcc",
          .package = "gcc",
          .seconds = 1,
          .mebibytes = 128,
          .build = build_native,
          .build_sanitized = build_native_sanitized,
          .build_traced = build_native_traced,
          .default_cases = 200'000,
          .audits = 120,
          .known_good = "#include <stdio.h>\nint main(void) { return puts(\"9\") < 0; }\n",
          .canary = {"c/testdata/right.c", "if (row < 1",
                     "if (n == 77 && second == 123 && row == 57 && column == 32) second += 9;"},
          .variants = {.lexer = "c",
                       .before = "cpp/choice.inc",
                       .choice = "snakecheck_choice",
                       .syntax = native_syntax},
          .can_be_steered = true,
          .build_watched = build_native_watched};
}

}  // namespace snakecheck
