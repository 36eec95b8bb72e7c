// The searches, for a simulator that is compiled into your own program. Each runs it in child
// processes, so a crash or a hang is a counterexample too. docs/library.md has an example.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/verdict.h"
#include "core/case.h"
#include "generators/enumerate.h"
#include "oracle/subject.h"
#include "search/effort.h"

namespace snakecheck {

struct FailingCase {
  Case game;  // Shrunk, and confirmed.
  Verdict verdict;
  std::string expected;
  std::string actual;
  std::string detail;
  bool proved_smallest;
};

struct SearchResult {
  std::int64_t runs = 0;
  std::optional<FailingCase> counterexample{};
  std::vector<std::string> notes{};

  bool failed() const { return counterexample.has_value(); }
  Verdict verdict() const { return failed() ? counterexample->verdict : Verdict::pass; }
};

struct CheckOptions {
  std::uint64_t seed = 0;
  std::int64_t runs = 2500;
  double seconds = kForever;  // For the search, not the shrinking.
  MinimizeOptions minimize{.any_failure = true};
};

// The suite, then the smallest cases, then random walks.
SearchResult check(const Subject& subject, const CheckOptions& options, const Workers& workers);

// Every case up to a size, smallest first. The shards of one count together cover them all.
SearchResult exhaust(const Subject& subject, int size, Part shard, const MinimizeOptions& options,
                     const Workers& workers);

// Shrinks one case. There is no counterexample if it passes.
SearchResult minimize(const Subject& subject, const Case& game, const MinimizeOptions& options,
                      const Workers& workers);

struct PropertyOptions {
  std::uint64_t seed = 0;
  std::int64_t cases = 20'000;
};

// One of the properties that `snakecheck props --list` names. Throws std::invalid_argument if there
// is no such property of a subject, or it does not apply to this one.
SearchResult run_property(std::string_view name, const Subject& subject,
                          const PropertyOptions& options, const Workers& workers);

}  // namespace snakecheck
