#include <re2/re2.h>

#include "subjects/languages.h"
#include "subjects/languages/cpp/native.h"

namespace snakecheck {
namespace {

Executable build_rust(const Source& source) {
  static const RE2 link_failure("linking with", RE2::Latin1);
  const std::string file = kCopyName + ".rs";
  const Recipe recipe{{{file, source.text}},
                      {{
                          source.tool_or("rustc"),
                          "--edition=2021",
                          "-O",
                          "-o",
                          "solution",
                          file,
                          "-Cstrip=debuginfo",
                          "-Clink-arg=" + native_server("cc").string(),
                      }}};
  try {
    Recipe whole = recipe;
    os::Arguments& words = whole.command.arguments;
    words.insert(words.end(),
                 {"-Ctarget-feature=+crt-static",
                  "-Clink-arg=-Wl,--start-group,-l:libc.a,-lgcc_eh,-lgcc,--end-group"});
    return native_executable(build(whole), source, true);
  } catch (const BuildError& error) {
    if (!RE2::PartialMatch(error.what(), link_failure)) throw;
    // This machine has no static C library.
    return native_executable(build(recipe), source, false);
  }
}

}  // namespace

Language rust_language() {
  return {.name = "Rust",
          .extensions = {".rs"},
          .tool = "rustc",
          .package = "rustc",
          .seconds = 1,
          .mebibytes = 128,
          .build = build_rust,
          .default_cases = 100'000,
          .audits = 120,
          .known_good = "fn main() { println!(\"9\"); }\n",
          .canary = "rust/testdata/wrong.rs",
          .errors = {.too_deep = "overflowed its stack",
                     .out_of_memory = R"(memory allocation of \d+ bytes failed)",
                     .thread_died = R"(thread '.*'(?: \(\d+\))? panicked)"}};
}

}  // namespace snakecheck
