// What searches come to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/cases.h"
#include "search/trial.h"

namespace snakecheck::search {

// Where a search stopped.
struct Found {
  std::int64_t runs = 0;  // Up to and including the failure.
  std::optional<Input> failure{};
  Trial trial{};  // Of the failure, unless it has taken its worker down.

  // If it is as small as is worth while already: the size of the case that failed first.
  std::optional<std::int64_t> shrunk_from{};

  bool is_confirmed() const { return failure && !trial.is_unconfirmed(); }
};

// How the cost of a solution that is too slow grows with one size of the input.
struct Growth {
  double exponent;
  std::string of;
  std::int64_t size;        // At the limits,
  double seconds = 0;       // and how long that would take.
  bool is_of_work = false;  // By the probes. Otherwise it is by the time.
  int line = 0;             // Near which most of the work is done, if there is such a one.
};

// The least size that was seen to need too much memory or depth, and the largest that passed.
struct Threshold {
  std::string of;
  std::int64_t fails = 0;
  std::int64_t passes = 0;
};

struct Counterexample {
  Trial trial;
  std::int64_t size = 0;
  std::int64_t original_size = 0;
  std::int64_t found_after = 0;
  bool proved_smallest = false;
  std::optional<Growth> growth{};
  std::optional<Threshold> threshold{};

  const Input& input() const { return trial.input; }
};

struct Observation {
  Input input;
  Trial trial;
};

// What became of the cases of a search, where they may repeat or be skipped.
struct CaseCounts {
  std::int64_t distinct = 0;  // That have passed. It stops at CaseCounter::kMostDistinct.
  std::int64_t too_much = 0;
  std::int64_t invalid = 0;
  std::int64_t disputed = 0;

  std::int64_t skipped() const { return too_much + invalid + disputed; }
};

// What was done besides the runs of the search itself.
struct Evidence {
  std::int64_t sanitized_runs = 0;  // Cases that ran to their end under sanitizers too.
  std::int64_t audited_runs = 0;    // Cases that passed in fresh processes too.
  int remembered = 0;               // Earlier counterexamples, which were tried first,
  bool remembered_fails = false;    // and whether the failure is one of them.
  std::uint64_t reached = 0;        // The kinds that the cases of a property were of.
  std::optional<CaseCounts> counts{};
  std::string failed_test{};  // The file of the fixed test that has failed first, if one has.
  std::vector<std::string> sources{};  // Of the cases.
  std::vector<Reach> reach{};          // Of the cases that have passed.
  std::int64_t large_runs = 0;         // Cases at the limits that have run without a failure.
  std::int64_t costly_runs = 0;        // The same for those that a climb has found to cost it most.
  ResourceUse most_used{};             // By any one run that has passed.
  ResourceUse limits{};
  int samples = 0;  // How many of the tests are samples, if all those have passed.
};

struct Result {
  std::int64_t runs = 0;
  std::optional<Counterexample> counterexample{};
  std::vector<std::string> notes{};
  std::vector<Observation> observations{};  // The runs made while shrinking, or the first of them.
  Evidence evidence{};
  bool interrupted = false;  // A signal cut the shrinking short.

  Verdict verdict() const {
    return counterexample ? counterexample->trial.final_verdict() : Verdict::pass;
  }

  // Those that it does not have yet.
  void add_notes(const std::vector<std::string>& more) {
    for (const std::string& note : more) {
      if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    }
  }
};

}  // namespace snakecheck::search
