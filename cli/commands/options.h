// Options that several commands share, and what they mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "cli/command.h"
#include "common/part.h"
#include "os/shell_words.h"
#include "runner/solution.h"
#include "search/effort.h"
#include "search/puzzle.h"

namespace snakecheck::cli {

inline constexpr Option kSeed{"seed", "N", "the seed (default: a new one, which is printed)"};
inline constexpr Option kIdleSeed{"seed", "N", "accepted, though nothing here is random"};
inline constexpr Option kJobs{"jobs", "N", "how many cores to use (default: all)"};
inline constexpr Option kJson{"json", "", "print the result as one JSON object"};
inline constexpr Option kFault{"fault", "NAME", "test a planted fault; `faults` lists them"};
inline constexpr Option kShard{"shard", "I/N", "do part I of N, counting from 1 or from 0"};
inline constexpr Option kTests{"tests", "DIR", "try the inputs of this folder first"};
inline constexpr Option kSandbox{"sandbox", "",
                                 "confine a --cmd too, and run nothing where that is not possible"};
inline constexpr Option kNoSandbox{"no-sandbox", "", "run all programs with your own rights"};
inline constexpr Option kNoRemembered{"no-remembered", "",
                                      "do not try its earlier counterexamples first"};

// `own`, then the options that choose a puzzle.
Options with_puzzle_options(Options own);

// `own`, then the options that choose a SUBJECT, its limits and its puzzle.
Options with_subject_choice(Options own);

// The same, and those of a command that reports a counterexample.
Options with_subject_options(Options own);

// The same, for a command that knows only the default puzzle.
Options without_puzzle_choice(Options own);

std::uint64_t seed_of(const Arguments& arguments);
Part shard_of(const Arguments& arguments);
MinimizeOptions minimize_options_of(const Arguments& arguments);

// They report their progress on standard error.
Workers workers_of(const Arguments& arguments);

// Null without --fault.
const search::WrongSolution* fault_of(const Arguments& arguments, const search::Puzzle& puzzle);

// Throws InputError if the solution `file`, --cmd and --fault name more than one subject.
ProgramOptions program_options_of(const Arguments& arguments,
                                  const std::optional<std::string>& file);

// Sets the policy for every process from now on.
void choose_sandbox(const Arguments& arguments);

std::optional<std::string> only_operand(const Arguments& arguments);

// The arguments that choose the same subject, limits and puzzle again.
os::Arguments subject_words(const Arguments& arguments, const std::optional<std::string>& file);

}  // namespace snakecheck::cli
