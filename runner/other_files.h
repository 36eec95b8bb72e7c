// The files other than standard input that a solution looks for: a module beside it, or a named
// file for the case or the answer. They are learnt from runs, never guessed from the source.
#pragma once

#include "os/execution.h"
#include "runner/languages.h"
#include "runner/opening.h"
#include "runner/work_folder.h"

namespace snakecheck {

// A solution, and what it runs among.
struct Arrangement {
  Source source;
  Executable executable;
  Environment environment;
  Executable known_good;  // A program of the same toolchain that only prints a number.
};

// Runs the sample, and supplies what the solution misses for as long as that changes its
// response. Each change leaves a notice in the source. What the runtime looks for even in
// `known_good` is not the solution's wish.
Arrangement supply_other_files(Arrangement arrangement, const Language& language,
                               const Sample& sample, os::Limits limits);

}  // namespace snakecheck
