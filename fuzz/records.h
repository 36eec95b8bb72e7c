// What a campaign stores. docs/fuzzing.md describes the files.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/verdict.h"
#include "explain/mistakes.h"
#include "fuzz/targets.h"
#include "search/coverage.h"
#include "search/puzzle.h"

namespace snakecheck::fuzz {

inline constexpr int kFormat = 4;

// A user's puzzle. All is empty for the default one.
struct ProblemRecord {
  std::string name{};
  std::string path{};               // Of its folder, or of its oracle.
  std::set<std::string> digests{};  // Of each version of its programs.

  bool is_default() const { return name.empty(); }
};

// What a report needs of a case of a user's puzzle, whose programs may not be at hand.
struct CaseFacts {
  std::string expected{};
  std::int64_t size = 0;
  std::int64_t original_size = 0;
  bool has_checker = false;
};

// Whose campaign it is. Planted faults may share any, since a finding names its fault.
struct SubjectRecord {
  std::string kind{};  // "simulator", "solution" or "command"; empty while there is no subject.
  std::string name{};  // The simulator's, the file's without its folder, or the command.
  std::string path{};  // Of a solution: whole,
  std::string relative_path{};      // and from the campaign's folder.
  std::set<std::string> digests{};  // Of each text of it that has been fuzzed.
  ProblemRecord problem{};

  std::string describe() const { return path.empty() ? name : path; }
};

// One group of failures: those of a target that fail in the same way.
struct Finding {
  std::string id{};
  Target target{};
  Verdict verdict = Verdict::crash;
  std::string signature{};       // What its failures have in common.
  std::string actual{};          // The subject's answer to `input`, if it gave one.
  std::int64_t found_after = 0;  // About this many executions of its run.
  bool minimized = false;
  bool fixed = false;  // It passed when a later run of the campaign tried it again.
  std::string input{};
  std::string original{};
  std::string log{};
  std::string detail{};  // Of the failure on `input`.
  bool proved_smallest = false;
  std::optional<Diagnosis> diagnosis{};
  std::string text{};                // The subject's when it was found; see FuzzRun.
  std::optional<CaseFacts> facts{};  // Unless it is of the default puzzle.
  std::string doubt{};               // If it is unconfirmed; see Trial::doubt.
  std::string puzzle_version{};      // Of the programs that it was found with, if that is known.

  Verdict final_verdict() const { return doubt.empty() ? verdict : Verdict::unconfirmed; }
};

// One start of `fuzz`. Totals are sums over these, so a run that is merged twice counts once.
struct FuzzRun {
  std::uint64_t seed = 0;
  std::string shard{};
  std::string subject{};
  std::int64_t executions = 0;  // Of the subject. An input that is no case does not count.
  double seconds = 0;
  // The SHA-1 of the subject's text, or of its program. Empty for a planted fault, and if unknown.
  std::string text{};
  double began = -1;  // On the campaign's clock. It is negative if an earlier format has not said.
  std::vector<double> discoveries{};  // The seconds of this start in which the corpus grew.
};

struct Sample {
  double seconds = 0;
  std::int64_t executions = 0;
  std::int64_t features = 0;
  std::int64_t corpus_files = 0;
  std::int64_t worker_mebibytes = 0;  // The largest worker.
};

struct Summary {
  std::string state = "running";  // Then "finished", "interrupted", "failed" or "merged".
  bool canary_caught = false;
  std::map<std::string, FuzzRun> stints{};  // By a random name.
  std::int64_t features = 0;
  std::int64_t corpus_files = 0;
  std::int64_t restarts = 0;
  std::set<std::string> landmarks{};
  std::vector<Sample> history{};
  std::vector<Finding> findings{};  // Stored in folders of their own; the summary only lists them.
  SubjectRecord subject{};
  // The planted fault of the last start, or "" for the subject. Unset after a merge.
  std::optional<std::string> tested{};
  std::vector<std::string> notes{};    // Of the last start.
  std::optional<Coverage> coverage{};  // Of a solution, once it has ended. Stored as coverage.lcov.
  std::string text{};  // That of the last start. Empty if there is no one present text.
  search::SharedPuzzle default_puzzle{};  // Of the program that has read it. It is not stored.

  // Those that `landmarks` can hold.
  std::vector<std::string> kind_names() const;

  // Whether a finding is still open, and of what was last tested.
  bool counts(const Finding& finding) const;
  std::int64_t open_findings() const;

  std::int64_t executions() const;
  double seconds() const;

  // The starts that have fuzzed the present text. Only they are evidence about it.
  Summary of_present_text() const;

  // The finding that stands for the campaign: of those that count, the shortest that is confirmed.
  // May be null.
  const Finding* leading_finding() const;
  Verdict verdict() const;

  // Whether it has neither a finding nor done the work that a pass needs.
  bool lacks_verdict() const;
};

// The readers throw InputError, naming `file`, for damaged text or a newer format.
std::string summary_json(const Summary& summary);
Summary read_summary_json(const std::string& text, const os::Path& file,
                          const search::SharedPuzzle& default_puzzle);

// Without the three texts, which are files beside it.
std::string finding_json(const Finding& finding);
Finding read_finding_json(const std::string& text, const os::Path& file,
                          const search::Puzzle& default_puzzle);

}  // namespace snakecheck::fuzz
