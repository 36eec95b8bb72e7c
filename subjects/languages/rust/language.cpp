#include <re2/re2.h>

#include "subjects/languages.h"
#include "subjects/languages/cpp/native.h"
#include "subjects/languages/cpp/sites.h"

namespace snakecheck {
namespace {

Executable compile(const Source& source, const os::Arguments& flags) {
  static const RE2 link_failure("linking with", RE2::Latin1);
  const std::string file = kCopyName + ".rs";
  Recipe recipe{{{file, source.text}},
                {{source.tool_or("rustc"), "--edition=2021", "-o", "solution", file,
                  "-Clink-arg=" + native_server("cc").string()}}};
  recipe.command.arguments.insert(recipe.command.arguments.end(), flags.begin(), flags.end());
  try {
    Recipe whole = recipe;
    os::Arguments& words = whole.command.arguments;
    // Not position-independent: with conda-forge's linker such a program crashes at its start.
    words.insert(words.end(),
                 {"-Ctarget-feature=+crt-static", "-Crelocation-model=static",
                  "-Clink-arg=-Wl,--start-group,-l:libc.a,-lgcc_eh,-lgcc,--end-group"});
    return native_executable(build(whole), source, true);
  } catch (const BuildError& error) {
    if (!RE2::PartialMatch(error.what(), link_failure)) throw;
    // This machine has no static C library.
    return native_executable(build(recipe), source, false);
  }
}

Executable build_rust(const Source& source) { return compile(source, {"-O", "-Cstrip=debuginfo"}); }

Executable build_rust_traced(const Source& source) {
  Executable executable = compile(
      source,
      {"-Copt-level=0", "-Cdebuginfo=1", "-Cdebug-assertions=off", "-Cpanic=abort",
       "-Crelocation-model=static", "-Cpasses=sancov-module",
       "-Cllvm-args=-sanitizer-coverage-level=2", "-Cllvm-args=-sanitizer-coverage-trace-pc",
       "-Cllvm-args=-sanitizer-coverage-trace-compares",
       "-Cllvm-args=-sanitizer-coverage-prune-blocks=0", "-Clink-arg=-Wl,--emit-relocs",
       "-Clink-arg=" + native_probes("cc").string()});
  executable.sites = native_sites(executable.fresh.arguments.front());
  return executable;
}

}  // namespace

Language rust_language() {
  return {
      .name = "Rust",
      .extensions = {".rs"},
      .tool = "rustc",
      .package = "rustc",
      .seconds = 1,
      .mebibytes = 144,
      .build = build_rust,
      .build_traced = build_rust_traced,
      .default_cases = 180'000,
      .audits = 120,
      .known_good = "fn main() { println!(\"9\"); }\n",
      .canary =
          {"rust/testdata/right.rs", "body.push_front",
           "if n == 77 && now == 123 && head.0 == 57 && head.1 == 32 { return println!(\"0\"); }"},
      .errors = {.too_deep = "overflowed its stack",
                 .out_of_memory = R"(memory allocation of \d+ bytes failed)",
                 .thread_died = R"(thread '.*'(?: \(\d+\))? panicked)"}};
}

}  // namespace snakecheck
