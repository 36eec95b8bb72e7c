// A user's puzzle: the programs that people keep for a stress test, with tests and limits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/files.h"
#include "os/shell_words.h"
#include "runner/opening.h"
#include "search/input.h"
#include "search/puzzle.h"
#include "search/tokens.h"

namespace snakecheck::programs {

struct GeneratorProgram {
  Source source;
  os::Arguments arguments{};  // "{seed}" places the seed. Without it, the seed comes last.
};

struct CheckerProgram {
  enum class Convention {
    testlib,      // INPUT OUTPUT ANSWER. Exit 0 is right, and 1 or 2 wrong.
    testcase_ac,  // The same, but no line of the output or the answer ends in blanks.
    kattis,  // INPUT ANSWER FOLDER, with the output on standard input. 42 is right, and 43 wrong.
  };

  Source source;
  Convention convention = Convention::testlib;
};

// Of a scoring problem.
enum class Objective : std::uint8_t { none, maximum, minimum };

// A time limit that is a multiple of the slowest reference's time, rounded up.
struct DerivedLimit {
  double multiplier;
  double resolution;
};

// The programs are held as text, so that an edit during a search changes nothing.
struct Definition {
  std::string name;
  os::Path identity;  // The whole path of its folder, or of its first program.

  std::vector<Source>
      references{};  // The first is the oracle. The others are asked before a verdict.
  bool references_are_accepted = false;  // By the judge, so that they keep its limits.
  std::vector<GeneratorProgram> generators{};
  std::string format{};  // See format/format.h.
  bool is_format_guessed = false;
  std::vector<Source> fixed_generators{};  // Each writes one input.
  std::vector<CheckerProgram> checkers{};  // All must accept an output.
  std::vector<Source> validators{};
  os::Arguments validator_flags{};
  std::vector<search::TestFile> tests{};
  std::vector<search::FiledSolution> solutions{};

  search::Leniency leniency{.layout = search::Layout::if_indented};
  // Kattis's flags for the checker, of a case that is no test. They take the place of the leniency.
  std::optional<os::Arguments> checker_flags{};
  Objective objective = Objective::none;
  bool needs_checker = false;  // The problem says that several answers are right.
  std::optional<DerivedLimit> derived_limit{};
  JudgesLimits limits{.seconds = 2, .mebibytes = 512, .is_guessed = true};
  std::optional<double> oracle_seconds{};  // By default, twice a solution's.

  // Every drawn case is validated, and must be valid. Otherwise only one that a verdict rests on
  // is.
  bool validates_every_case = false;
  std::vector<std::string> notes{};

  bool is_without_cases = false;  // It only judges inputs that are given.

  // Without any, it has the cases of Snake.
  bool has_own_cases() const {
    return !generators.empty() || !format.empty() || backwards_validator() != nullptr ||
           !fixed_generators.empty() || !tests.empty() || is_without_cases;
  }

  bool can_validate() const {
    return !validators.empty() || (!format.empty() && !is_format_guessed);
  }

  // The first that uses testlib, which can be run backwards. Null if there is none.
  const Source* backwards_validator() const;

  // Every program of it.
  std::vector<Source*> programs();
  std::vector<Source> programs() const;
};

// A Kattis package, or a folder of testcase.ac. Throws InputError if it is neither.
Definition read_problem_folder(const os::Path& folder);

// The two layouts.
Definition read_kattis_package(const os::Path& folder);
Definition read_testcase_ac_folder(const os::Path& folder);

// The samples first, and then by size.
void sort_tests(Definition& definition);

// The flags of Kattis's default output validator.
search::Leniency kattis_leniency(const os::Arguments& flags);

// Gives testlib.h to the programs that include it: `chosen`, or else one beside or above each.
void supply_testlib(Definition& definition, const std::optional<os::Path>& chosen);

}  // namespace snakecheck::programs
