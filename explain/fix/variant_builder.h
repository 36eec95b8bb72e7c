// Makes candidates runnable in the cheapest way that their language allows, in the solution's own
// surroundings and within its limits.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "explain/fix/edit.h"
#include "explain/fix/fuel.h"
#include "explain/fix/schemata.h"
#include "runner/languages.h"
#include "search/system_under_test.h"

namespace snakecheck::fix {

// A candidate that is ready to run. It judges itself on a case.
using Variant = std::function<search::Trial(const search::Input&)>;

class VariantBuilder {
 public:
  // `failing` is a case that the outline's text fails. If a quick build does not show the failure,
  // candidates run under sanitizers too. If that does not show it either, each gets a real build.
  VariantBuilder(search::SystemUnderTest& subject, const code::Outline& outline,
                 const search::Input& failing);

  // Whether it cannot share a build with others, though most candidates can.
  bool needs_own_build(const Candidate& candidate) const;

  // The candidates in groups that share a build, as places in the list, roughly in its order.
  std::vector<std::vector<int>> batches(const std::vector<Candidate>& candidates) const;

  // Calls `judge` with each candidate of a batch that builds, until it returns false.
  void build(const std::vector<Candidate>& candidates, std::span<const int> batch,
             const std::function<bool(int, const Variant&)>& judge) const;

  // The text as it is.
  const Variant& original() const { return original_; }

 private:
  // Candidates run as texts that a driver interprets, as variants behind the switches of one build,
  // or each alone in a build of its own.
  enum class Way : std::uint8_t { interpreted, switched, alone };

  // Makes `original_` of a quick build, and tries it.
  bool quick_build_fails(const search::Input& input);

  Way way() const;
  Variant fuelled(FuelledRun run) const;
  Variant interpreted(const Candidate& candidate) const;
  std::optional<Variant> alone(const Candidate& candidate) const;
  std::optional<Variant> alone_with_fuel(const Candidate& candidate) const;
  Variant switched(const std::shared_ptr<Runner>& runner,
                   const std::shared_ptr<const Schemata>& schemata,
                   const Schemata::Setting& setting) const;
  void warm_up(Runner& runner) const;
  void build_switched(const std::vector<Candidate>& candidates, std::span<const int> batch,
                      const std::function<bool(int, const Variant&)>& judge, int halvings) const;

  const search::Puzzle& puzzle_;
  Runner& solution_;
  const code::Outline& outline_;
  const Variants& language_;
  const Schemata empty_schemata_;
  std::shared_ptr<Runner> driver_;
  bool needs_sanitizers_ = false;
  bool is_strict_ = false;
  Variant original_;
  mutable std::unique_ptr<FuelBudget> budget_;
};

}  // namespace snakecheck::fix
