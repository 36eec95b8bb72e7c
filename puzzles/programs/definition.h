// A user's puzzle: the programs that people keep for a stress test, with tests and limits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/files.h"
#include "os/shell_words.h"
#include "runner/opening.h"
#include "search/input.h"
#include "search/tokens.h"

namespace snakecheck::programs {

struct GeneratorProgram {
  Source source;
  os::Arguments arguments{};  // "{seed}" places the seed. Without it, the seed comes last.
};

struct CheckerProgram {
  enum class Convention {
    testlib,  // INPUT OUTPUT ANSWER. Exit 0 is right, and 1 or 2 wrong.
    kattis,   // INPUT ANSWER FOLDER, with the output on standard input. 42 is right, and 43 wrong.
  };

  Source source;
  Convention convention = Convention::testlib;
  os::Arguments flags{};
};

// The programs are held as text, so that an edit during a search changes nothing.
struct Definition {
  std::string name;
  os::Path identity;  // The whole path of its folder, or of its oracle.

  std::optional<Source> oracle{};
  std::vector<GeneratorProgram> generators{};
  std::vector<Source> fixed_generators{};  // Each writes one input.
  std::optional<CheckerProgram> checker{};
  std::vector<Source> validators{};
  std::vector<search::TestFile> tests{};
  std::vector<os::Path> wrong_solutions{};

  search::Leniency leniency{};
  JudgesLimits limits{.seconds = 2, .mebibytes = 512, .is_guessed = true};
  std::optional<double> oracle_seconds{};  // By default, twice a solution's.

  // Every drawn case is validated, and must be valid. Otherwise only one that a verdict rests on
  // is.
  bool validates_every_case = false;
  std::vector<std::string> notes{};

  // Without any, it has the cases of Snake.
  bool has_own_cases() const {
    return !generators.empty() || !fixed_generators.empty() || !tests.empty();
  }

  // Every program of it.
  std::vector<Source*> programs();
  std::vector<Source> programs() const;
};

// A Kattis package, or a folder of testcase.ac. Throws InputError if it is neither.
Definition read_problem_folder(const os::Path& folder);

// The two layouts.
Definition read_kattis_package(const os::Path& folder);
Definition read_testcase_ac_folder(const os::Path& folder);

// Gives testlib.h to the programs that include it: `chosen`, or else one beside or above each.
void supply_testlib(Definition& definition, const std::optional<os::Path>& chosen);

}  // namespace snakecheck::programs
