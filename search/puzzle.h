// All that the harness knows of a puzzle, as a record of small parts. search/testing.h has the
// smallest that works.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/opening.h"
#include "search/cases.h"
#include "search/checker.h"
#include "search/explainer.h"
#include "search/property.h"
#include "search/puzzle_error.h"
#include "search/reference.h"
#include "search/sources.h"
#include "search/wrong_solution.h"

namespace snakecheck::search {

// What is stored for one puzzle must not be taken for another's. Both are empty for the program's
// default puzzle.
struct Identity {
  std::string place{};    // It stays when the puzzle's programs are edited.
  std::string version{};  // It changes then.
};

// How a search goes about the puzzle's cases.
struct SearchTraits {
  int runs_for_a_case = 1;          // Programs that run for each, the subject included.
  double default_seconds = 60;      // So that a slow solution gets a verdict too.
  bool cases_may_repeat = false;    // Or be skipped, so that a pass must say how many it rests on.
  bool can_prove_smallest = false;  // Its reducer's enumeration covers its rules.
  bool judges_outputs = true;       // Otherwise only crashes and broken limits are searched for.
  bool can_validate = true;         // Otherwise any text is read as a case.
  std::vector<std::string> kind_names{};  // Of the lowest bits of Cases::kinds_of.
  // The cases of a property, which RapidCheck draws. By default, those of `check`.
  std::function<CaseSource(const Property&, std::uint64_t seed, std::int64_t count)> rapid_cases{};
};

// Code that is compiled into the program.
struct BuiltIn {
  // What is tested when no subject is named, if there is such a thing.
  std::function<std::shared_ptr<Runner>()> open{};
  std::string name{};
  std::string identity{};  // Empty for code that never changes, whose failures are not remembered.
  // A quicker way into any such code than by way of text.
  std::function<Trial(Runner&, const Input&, Mode)> run_trial{};
};

// A solution file, or else a command.
struct CanarySolution {
  Source source{};
  std::string command{};
};

// What a campaign needs besides the cases.
struct Fuzzing {
  std::string description{};    // From which a worker makes the same puzzle.
  bool stores_recipes = false;  // Otherwise a corpus holds the cases' own text.
  std::function<std::vector<Input>()> seeds{};
  std::function<std::vector<Input>()> reader_seeds{};
  // A campaign must find a known failure before its pass is believed. For compiled-in code, it is
  // this solution's.
  std::optional<WrongSolution> canary{};
  // For a program, it is that of the first of these that can be traced, or else of the last. They
  // run as `solution` does, which is null for a command. Without this, its output is spoiled.
  std::function<std::vector<CanarySolution>(const Source* solution)> canaries_like{};
};

// The puzzle's own words and numbers, which an edit of a solution may need.
struct Constants {
  std::vector<int> limits{};       // Sizes that a table may need.
  std::vector<int> loop_bounds{};  // How far a loop may have to count.
  std::vector<int> moduli{};       // At which a counter goes round.
  std::string letters{};           // That the input holds.
};

// For --fix.
struct RepairHints {
  Constants constants{};
  // How many rounds of its loops a right solution may need for a case. By default, by its size.
  std::function<int(const Input&)> loop_budget{};
};

// A way to draw cases for `gen`.
struct DrawingProfile {
  std::string name;
  std::string summary;
  std::function<Input(std::uint64_t seed, std::int64_t number)> draw;
};

// What a setter can have written.
struct Exports {
  std::vector<DrawingProfile> profiles{};  // The first is the default.
  std::function<std::map<std::string, Input>()> suite{};
  std::function<int(const os::Path&)> write_package{};  // Returns how many tests it has.
};

// A solution that a problem keeps, with the verdicts that it should get.
struct FiledSolution {
  os::Path file;
  std::string filed_under;
  std::vector<Verdict> verdicts{};  // Empty for any failure.

  bool is_accepted() const { return verdicts == std::vector{Verdict::pass}; }
};

// All of it may be used from several threads at once.
struct Puzzle {
  std::string name;
  std::shared_ptr<const Cases> cases{};
  std::shared_ptr<const Reference> reference{};
  std::shared_ptr<const Checker> checker{};

  // The rest may stay as it is.
  std::shared_ptr<const Explainer> explainer{};
  std::vector<Property> properties{{kAgreement}};
  std::vector<WrongSolution> wrong_solutions{};
  std::vector<FiledSolution> filed_solutions{};
  std::optional<Source> reference_source{};
  // Throws PuzzleError if a validator rejects a case that the puzzle itself offers as legal.
  std::function<Legality(const Input&)> legality_of = [](const Input&) {
    return Legality::generated;
  };
  // Whether a case has been written from a validator or a guess, which may allow more than the
  // statement. If the puzzle's own programs fail on it, it is skipped.
  std::function<bool(const Input&)> may_be_loose = [](const Input&) { return false; };

  Identity identity{};
  Task task{};                       // What it asks of a program. task_of adds the sample.
  bool answers_are_numbers = false;  // Each is one whole number, and is that in JSON.
  SearchTraits traits{};
  BuiltIn built_in{};
  Fuzzing fuzzing{};
  RepairHints repair{};
  Exports exports{};
  // Throws PuzzleError if a program that every search needs does not build.
  std::function<void()> await_builds = [] {};
  // For a report, one sentence each.
  std::function<std::vector<std::string>()> notes = [] { return std::vector<std::string>(); };
  // What `cases` has passed over in reading a user's text, if anything.
  std::function<std::optional<UnreadableInput>(std::string_view)> remark_on{};

  bool is_default() const { return identity.place.empty(); }
};

using SharedPuzzle = std::shared_ptr<const Puzzle>;

// The puzzle must outlive the task.
Task task_of(const Puzzle& puzzle);

// How far a search goes unless the user says.
struct Extent {
  std::int64_t cases;
  double seconds;
};
Extent default_extent(const Puzzle& puzzle, const Runner& runner);

// The reference's answer with no final newline. Empty if it is unknown.
std::string answer_to(const Puzzle& puzzle, const Input& input);

// Whether a case is legal and has an answer.
bool admits(const Puzzle& puzzle, const Input& input);

int loop_budget(const Puzzle& puzzle, const Input& input);

// Among its wrong solutions and its canary. Null if there is none of that name.
const WrongSolution* find_wrong_solution(const Puzzle& puzzle, std::string_view name);

// The names of some kinds of case.
std::vector<std::string> names_of_kinds(const Puzzle& puzzle, std::uint64_t kinds);

}  // namespace snakecheck::search
