// The languages that a solution may be written in. Each folder NAME of runner/languages defines
// `Language NAME_language()`, and the build lists them all.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "runner/build.h"
#include "runner/source.h"

namespace snakecheck {

namespace code {
class Tokens;
struct Node;
}  // namespace code

// Regular expressions for what a runtime prints to standard error. An empty one never matches.
struct ErrorPatterns {
  std::string_view too_deep{};
  std::string_view out_of_memory{};
  std::string_view thread_died{};
  std::string_view missing_module{};  // Its one group is the module's name.
};

// A wrong solution for a campaign to prove itself on: a language_file, with `trap` put before
// `place`. Where coverage is measured, the trap is one that only coverage leads to.
struct Canary {
  std::string_view file{};
  std::string_view place{};
  std::string_view trap{};
};

// How --fix tries many texts of a solution in one process. Each finds its choice on descriptor 5,
// and calls `tick` with a loop's line at each round, which ends a run that has used up its fuel.
struct Variants {
  std::string_view lexer{};  // By Pygments' name. Empty where there is no --fix.
  // For an interpreter, a language_file that runs its choice: a line with the fuel, and a text.
  std::string_view driver{};
  // For a compiler, language_files that go around a text with all variants in it. Its choice is an
  // array of 32-bit numbers, `choice`: the fuel, and then a variant for each slot.
  std::string_view before{};
  std::string_view after{};
  std::string_view choice{};
  std::string_view tick = "snakecheck_tick";
  // Parses the program; see runner/syntax/syntax.h.
  std::vector<code::Node> (*syntax)(const Source&, const code::Tokens&) = nullptr;
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string_view tool;     // The program that must be on PATH,
  std::string_view package;  // and the Debian package that has it.
  double seconds;            // The judge's limits, where a problem states 1 s and 128 MiB.
  int mebibytes;
  Executable (*build)(const Source&);
  Executable (*build_sanitized)(const Source&) = nullptr;
  Executable (*build_traced)(const Source&) = nullptr;
  std::string_view other_tool{};  // One that will do if `tool` is missing.
  int runtime_mebibytes = 0;      // Allowed on top, for a runtime that keeps to the limit itself.
  std::int64_t default_cases = 2500;  // See Runner::Effort.
  int audits = 16;
  std::string_view known_good{};  // A program that prints 9, to show that the toolchain works.
  Canary canary{};
  ErrorPatterns errors{};
  Variants variants{};
  int time_factor = 1;  // What each further second and mebibyte of a problem's limits is worth.
  int memory_factor = 1;
  bool can_be_steered = false;                           // Its servers heed BuildOptions::steered.
  Executable (*build_watched)(const Source&) = nullptr;  // See runner/watch.h.
  // Where Debian's is missing or too old: the conda-forge package of a current toolchain, and the
  // folder of Debian's, which is taken only if PATH has no other.
  std::string_view conda_package{};
  std::string_view outdated_folder{};
  // A quicker interpreter that judges offer too. A timeout that it does not have is unconfirmed.
  std::string_view quicker_tool{};
};

const std::vector<Language>& languages();

// By the file's extension. Null if there is none.
const Language* find_language(const os::Path& file);

// The program that builds or runs a file: `chosen`, if that is not empty. Throws InputError, with
// the way forward, if the language is unknown or its tool missing.
std::string tool_for(const os::Path& file, const std::string& chosen = "");

// The command that installs a current toolchain, for a language with a `conda_package`.
std::string how_to_install(const Language& language);

// Throws likewise.
const Language& language_of(const os::Path& file);

}  // namespace snakecheck
