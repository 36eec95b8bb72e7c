#include "subjects/languages.h"
#include "subjects/languages/cpp/native.h"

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
      .default_cases = 200'000,
      .audits = 120,
      .known_good = "#include <cstdio>\nint main() { std::puts(\"9\"); }\n",
      .canary = "cpp/testdata/wrong.cpp",
      .errors = {.out_of_memory =
                     "std::bad_alloc|"
                     "AddressSanitizer: (out.of.memory|hard rss limit|allocation-size-too-big)"}};
}

}  // namespace snakecheck
