// What a command has to say, as one value. Making it runs nothing and writes nothing. The files
// beside this one print it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "classroom/solution_files.h"
#include "explain/explanation.h"
#include "report/exit_code.h"
#include "search/search_result.h"

namespace snakecheck {

using Json = nlohmann::ordered_json;

struct Report {
  enum class Status { passed, failed, skipped, no_verdict, unconfirmed };

  // What the result of a search cannot tell by itself.
  struct Completion {
    enum class Kind {
      as_searched,
      failed,  // With no counterexample.
      skipped,
      does_not_build,
      bad_input,
      harness_failed,
    };

    Kind kind = Kind::as_searched;
    std::string detail{};
    Verdict verdict = Verdict::pass;  // If it has failed.
  };

  struct Wording {
    std::string extent{};   // Completes the first line: "on case 3 (seed 1)".
    std::string meaning{};  // What a pass means.
  };

  // The files that have been written for it, and the commands that go on from them.
  struct Saved {
    std::string input{};
    std::string patched_copy{};
    std::string lcov{};  // Its page lies beside it.
    std::string replay_command{};
    std::string try_command{};
  };

  // Of a file of a class.
  struct History {
    bool is_reused = false;  // It is the report of an earlier run.
    std::string earlier_verdict{};
  };

  std::string subject;
  std::string name{};  // Of a part: a property, a check, a finding or a file.
  search::SharedPuzzle puzzle{};
  std::optional<std::uint64_t> seed{};
  double seconds = 0;

  search::Result result{};
  Completion completion{};
  Explanation explanation{};
  Wording wording{};
  Saved saved{};

  std::string parts_key{};  // What JSON calls them.
  std::vector<Report> parts{};
  std::vector<std::pair<std::string, Json>> more_keys{};

  std::vector<classroom::Student> students{};  // Of a class.
  std::vector<std::string>
      for_a_judge{};  // Those of the notes that say what a judge would not put up with.
  History history{};

  Status status() const;
  // Whether it has failed, with or without confirmation.
  bool shows_a_difference() const {
    return status() == Status::failed || status() == Status::unconfirmed;
  }
  std::optional<Verdict> verdict() const;
  ExitCode exit_code() const;

  // The first part that fails speaks for the whole.
  void add(Report part);

  std::int64_t count(Status wanted) const;
};

}  // namespace snakecheck
