// The SUBJECT of a command: a solution file, --cmd, --fault, or else the program's own simulator.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "cli/puzzles.h"
#include "fuzz/targets.h"
#include "report/report.h"
#include "runner/solution.h"
#include "search/failure_store.h"
#include "search/search_options.h"
#include "search/system_under_test.h"

namespace snakecheck::cli {

inline constexpr const char* kNeedsSolution = "with another puzzle, give a solution file or --cmd";

// What the arguments say about searching one subject.
class SubjectSearch {
 public:
  // It builds nothing yet.
  SubjectSearch(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                std::optional<std::string> file);

  // Puts the subject's earlier failures and the user's tests before all other cases.
  void load_first_cases();

  // Makes `finish` watch the solution's variables on a counterexample, which takes a second or two.
  void watch_variables() { watches_ = true; }

  void set_neighbourhood(Neighbourhood own) { program_options_.neighbourhood = std::move(own); }

  void skip_sanitizers() { program_options_.sanitize = false; }

  search::SystemUnderTest& subject();
  search::Options& options() { return options_; }

  // The fuzz targets, with a solution or a command as their subject. Throws if there are none.
  fuzz::Programs fuzz_programs() const;

  // The three steps after a search: explains the result, makes its report, and saves the
  // counterexample.
  Report finish(search::Result result, std::optional<std::uint64_t> seed);

  // The second of those.
  Report report_of(search::Result result, Explanation explanation,
                   std::optional<std::uint64_t> seed);

 private:
  std::shared_ptr<Runner> open_runner();

  const Arguments& arguments_;
  search::SharedPuzzle puzzle_;
  std::optional<std::string> file_;
  ProgramOptions program_options_;
  search::FailureStore store_;
  search::Options options_;
  std::unique_ptr<search::SystemUnderTest> subject_;
  bool watches_ = false;
};

}  // namespace snakecheck::cli
