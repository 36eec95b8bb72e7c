#include <re2/re2.h>

#include "os/installation.h"
#include "runner/excerpt.h"
#include "runner/languages.h"
#include "runner/languages/cpp/native.h"
#include "runner/languages/cpp/sites.h"
#include "runner/tools.h"

namespace snakecheck {
namespace {

// The compiler itself, not rustup's stand-in. That is asked in the root folder, where no
// rust-toolchain.toml of somebody's names a program for it to run.
std::string compiler_behind(const std::string& tool) {
  const os::Path sysroot = trimmed(ask_toolchain({tool, "--print", "sysroot"}, "/"));
  return os::find_program(sysroot / "bin/rustc").value_or(tool);
}

// `objects` are ours, and are linked into the program.
Executable compile(const Source& source, const os::Arguments& flags,
                   std::vector<os::Path> objects = {}) {
  static const RE2 link_failure("linking with", RE2::Latin1);
  const std::string file = kCopyName + ".rs";
  objects.insert(objects.begin(), native_server("cc"));
  // The source can read the compiler's environment with env!, so that is not the user's.
  os::Command command{.arguments = {compiler_behind(source.tool_or("rustc")), "--edition=2021",
                                    "-o", "solution", file},
                      .access = {.readable = objects},
                      .own_environment = true};
  command.access.allow_reading(os::installation_of("cc"));
  command.arguments.insert(command.arguments.end(), flags.begin(), flags.end());
  for (const os::Path& object : objects)
    command.arguments.push_back("-Clink-arg=" + object.string());
  const Recipe recipe{.files = {{file, source.text}}, .command = command, .program = "solution"};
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
       "-Cllvm-args=-sanitizer-coverage-prune-blocks=0", "-Clink-arg=-Wl,--emit-relocs"},
      {native_probes("cc")});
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
