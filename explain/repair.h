// From a counterexample to a checked patch, or else to a part of one and the lines that are
// likeliest to be at fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explain/fix/patch.h"
#include "explain/mistakes.h"
#include "explain/rules/lessons.h"
#include "search/effort.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck {

struct Suspect {
  int line;
  std::string why;
};

// One mistake of several, and the edit that mends it.
struct Hunk {
  std::string diff;       // For a reader.
  search::Trial failure;  // Of the solution with the other mistakes mended, where that can be.
  std::optional<Diagnosis> diagnosis{};
  std::string rule{};
};

struct Repair {
  Source source;
  std::optional<fix::Patch> patch{};
  std::int64_t cases = 0;            // That the patched file has passed,
  std::uint64_t seed = 0;            // of this seed.
  std::vector<std::string> notes{};  // What that check had to skip, or saw and could not repeat.
  std::int64_t candidates = 0;
  // With a patch, its parts. Without, the edits of a partial patch.
  std::vector<Hunk> hunks{};
  std::optional<search::Trial> remaining{};  // How it still fails after a partial patch.
  std::vector<Suspect> suspects{};           // At most three, and only where there is no patch.
  std::string obstacle{};                    // Why there was no search, if there was none.
  bool is_cut_short = false;                 // Candidates were left when the time ran out.
  std::int64_t untried = 0;                  // Candidates that would each have needed a slow build.
};

struct RepairOptions {
  Workers workers{};
  // The last third is kept for the check of a patch, which is never cut short.
  double seconds = 60;
  std::uint64_t seed = 0;                     // Of that check,
  std::optional<std::int64_t> cases{};        // and its size, if not the language's default.
  search::Inspection inspection{};            // Of the solution on the counterexample.
  std::shared_ptr<const fix::Model> model{};  // To borrow from, if any.
  std::vector<search::Input> tests{};         // The user's, which a patch must pass too.
};

// The subject must have a source.
Repair repair(search::SystemUnderTest& subject, const search::Counterexample& found,
              const RepairOptions& options);

}  // namespace snakecheck
