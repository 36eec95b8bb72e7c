// The SUBJECT of a command: a solution file, --cmd, --fault, or else the program's own simulator.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "cli/report/report.h"
#include "fuzz/targets.h"
#include "search/failure_store.h"
#include "search/options.h"
#include "subjects/runner.h"
#include "subjects/solution.h"

namespace snakecheck::cli {

// What the arguments say about searching one subject.
class SubjectSearch {
 public:
  // Reads the tests, but builds nothing yet. `remembers` says whether earlier failures come first.
  SubjectSearch(const Arguments& arguments, std::optional<std::string> file, bool remembers,
                bool sanitizes = true);

  Runner& runner();
  SearchOptions& options() { return options_; }

  // The fuzz targets, with a solution or a command as their subject. Throws if there are none.
  fuzz::Programs fuzz_programs() const;

  // Names the mistake, saves the counterexample and adds the runner's notes.
  void complete(Report& report);
  Report report_of(Result result, std::optional<std::uint64_t> seed);

 private:
  const Arguments& arguments_;
  std::optional<std::string> file_;
  ProgramOptions program_options_;
  FailureStore store_;
  SearchOptions options_;
  std::shared_ptr<Runner> runner_;
};

}  // namespace snakecheck::cli
