// What searches come to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/case.h"
#include "generators/landmarks.h"
#include "oracle/verdict.h"

namespace snakecheck {

// A failing case, and its place in a source of cases.
struct Failure {
  Case game;
  std::int64_t unit;
  std::int64_t offset;  // How many cases of its unit come before it.
};

// Where one pass over a source stopped.
struct Swept {
  std::int64_t runs = 0;  // After a failure, this includes what other workers did beyond it.
  std::optional<Failure> failure{};
  Judgement judgement{};  // Of the failure, unless the workers were processes.
};

// Where a search stopped.
struct Found {
  std::int64_t runs = 0;  // Up to and including the failure.
  std::optional<Case> failure{};
  Judgement judgement{};  // Of the failure, if a fresh run has shown it.
};

struct Counterexample {
  Case game;
  Judgement judgement;
  int original_size = 0;
  std::int64_t found_after = 0;
  // No smaller enumerated case fails; generators/enumerate.h says which those are.
  bool proved_smallest = false;
};

struct Observation {
  Case game;
  Judgement judgement;
};

// What was done besides the runs of the search itself.
struct Evidence {
  std::int64_t sanitized_runs = 0;  // Cases that ran to their end under sanitizers too.
  std::int64_t audited_runs = 0;    // Cases that passed in fresh processes too.
  int remembered = 0;               // Earlier counterexamples, which were tried first,
  bool remembered_fails = false;    // and whether the failure is one of them.
  LandmarkSet reached = 0;          // By the cases of a property.
};

struct Result {
  std::int64_t runs = 0;
  std::optional<Counterexample> counterexample{};
  std::vector<std::string> notes{};
  std::vector<Observation> observations{};  // The runs made while shrinking, or the first of them.
  Evidence evidence{};
  bool interrupted = false;  // A signal cut the shrinking short.

  Verdict verdict() const {
    return counterexample ? counterexample->judgement.verdict : Verdict::pass;
  }

  // Those that it does not have yet.
  void add_notes(const std::vector<std::string>& more) {
    for (const std::string& note : more) {
      if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    }
  }
};

}  // namespace snakecheck
