// What a command has to say, as one value. The files beside this one print it; none writes a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "cli/json.h"
#include "explain/diagnosis.h"
#include "explain/repair.h"
#include "search/coverage.h"
#include "search/result.h"

namespace snakecheck {

struct Report {
  enum class Status { passed, failed, skipped, no_verdict };

  std::string subject;
  Result result{};
  std::optional<std::uint64_t> seed{};
  std::string name{};     // Of a part: a property, a check, a finding or a file.
  std::string extent{};   // Completes the first line: "on case 3 (seed 1)".
  std::string meaning{};  // What a pass means; for a class, what was passed over.
  std::optional<Diagnosis> diagnosis{};
  std::string saved{};   // The counterexample's file.
  std::string replay{};  // A command.
  double seconds = 0;

  // Where there is no counterexample, at most one of these is set.
  Verdict other_failure = Verdict::pass;
  bool skipped = false;
  cli::ExitCode trouble = cli::kNothingFound;  // Why there is no verdict.
  std::string detail{};                        // The story of that one.

  std::string parts_key{};  // What JSON calls them.
  std::vector<Report> parts{};
  std::vector<std::pair<std::string, cli::Json>> more_keys{};

  std::string next{};              // The command that shows one run on the counterexample.
  std::optional<Repair> repair{};  // With --fix,
  std::string patched{};           // and the patched copy.
  std::optional<Coverage> coverage{};
  std::string coverage_file{};  // Of lcov. The page lies beside it.
  bool builds = true;           // If not, that is why there is no verdict.

  Status status() const;
  std::optional<Verdict> verdict() const;
  cli::ExitCode exit_code() const;

  // The first part that fails speaks for the whole.
  void add(Report part);
  std::int64_t count(Status wanted) const;
};

}  // namespace snakecheck
