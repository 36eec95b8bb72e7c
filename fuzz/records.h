// What a campaign stores. docs/fuzzing.md describes the files.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fuzz/targets.h"
#include "oracle/verdict.h"

namespace snakecheck::fuzz {

inline constexpr int kFormat = 1;

// One group of failures: those of a target that fail in the same way.
struct Finding {
  std::string id{};
  Target target{};
  Verdict verdict = Verdict::crash;
  std::string signature{};       // What its failures have in common.
  std::string actual{};          // The subject's answer to `input`, if it gave one.
  std::int64_t found_after = 0;  // About this many executions of its stint.
  bool minimized = false;
  bool fixed = false;  // It passed when a later run of the campaign tried it again.
  std::string input{};
  std::string original{};
  std::string log{};

  // The input as a case. Nothing for the reader's findings, which might crash the reader here.
  std::optional<Case> game() const;
};

// One start of `fuzz`. Totals are sums over these, so a run that is merged twice counts once.
struct Stint {
  std::uint64_t seed = 0;
  std::string shard{};
  std::string subject{};
  std::int64_t executions = 0;
  double seconds = 0;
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
  std::map<std::string, Stint> stints{};  // By a random name.
  std::int64_t features = 0;
  std::int64_t corpus_files = 0;
  std::int64_t restarts = 0;
  std::set<std::string> landmarks{};
  std::vector<Sample> history{};
  std::vector<Finding> findings{};  // Stored in folders of their own; the summary only lists them.

  std::int64_t executions() const;
  double seconds() const;

  // The finding that stands for the campaign: not fixed, and with the shortest input. May be null.
  const Finding* leading_finding() const;
  Verdict verdict() const;
};

// The readers throw InputError, naming `file`, for damaged text or a newer format.
std::string summary_json(const Summary& summary);
Summary read_summary_json(const std::string& text, const os::Path& file);

// Without the three texts, which are files beside it.
std::string finding_json(const Finding& finding);
Finding read_finding_json(const std::string& text, const os::Path& file);

}  // namespace snakecheck::fuzz
