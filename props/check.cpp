#include "props/check.h"

#include <algorithm>

#include "generators/enumerate.h"
#include "generators/profiles.h"
#include "generators/suite.h"

namespace snakecheck {
namespace {

constexpr int kOpeningSize = 5;
constexpr std::int64_t kSanitizedShare = 3;  // Sanitized runs are several times slower.

const std::vector<Case>& opening() {
  static const std::vector<Case> cases = [] {
    std::vector<Case> all;
    for (const NamedCase& named : suite()) all.push_back(named.game);
    for (const Shape shape : shapes_up_to(kOpeningSize)) {
      enumerate_lean(shape, [&](const Case& game) {
        all.push_back(game);
        return true;
      });
    }
    return all;
  }();
  return cases;
}

Found search(const Contender& contender, const CheckOptions& options, const Crew& crew) {
  opening();  // Before any fork, so that it is made once.
  // A warm server could hide a failure, so the shortest and the longest game go without it.
  const Trial trial = [&](const Case& game) {
    const bool spot_check = game == suite().front().game || game == suite().back().game;
    return spot_check ? contender.fresh(game) : contender.quick(game);
  };
  const Swept swept =
      sweep({.stage = "searching",
             .units = options.runs,
             .cases_of = [&](std::int64_t i,
                             const Visitor& visit) { visit(search_case(options.seed, i)); },
             .trial = contender.bare ? contender.bare : trial,
             .forked = static_cast<bool>(contender.bare),
             .expected_runs = options.runs == kEndless ? 0 : options.runs,
             .seconds = options.seconds},
            crew);
  return swept.failure ? Found{swept.failure->unit + 1, swept.failure->game} : Found{swept.runs};
}

// Lets the sanitizers explain a failure or, if there is none, look for one.
void consult_sanitizers(const Contender& contender, CheckResult& result,
                        const std::function<Result(const Contender&)>& look) {
  if (!contender.sanitized) return;
  if (result.counterexample) {
    if (result.verdict() == Verdict::timeout || result.verdict() == Verdict::output_limit) return;
    const Judgement judgement = contender.sanitized->fresh(result.counterexample->game);
    if (judgement.failed()) result.notes.push_back("Undefined behaviour here: " + judgement.detail);
    return;
  }
  Result sanitized = look(*contender.sanitized);
  result.notes.insert(result.notes.end(), sanitized.notes.begin(), sanitized.notes.end());
  if (!sanitized.counterexample) {
    result.sanitized_runs = sanitized.runs;
    return;
  }
  sanitized.counterexample->found_after += result.runs;
  result.runs += sanitized.runs;
  result.counterexample = sanitized.counterexample;
}

}  // namespace

Case search_case(std::uint64_t seed, std::int64_t index) {
  return index < std::ssize(opening()) ? opening()[index] : swarm().draw(seed, index);
}

CheckResult check(const Contender& contender, const CheckOptions& options, const Crew& crew) {
  const auto look = [&](const Contender& subject, const CheckOptions& extent) {
    return investigate(
        subject, [&](const Contender& tried) { return search(tried, extent, crew); },
        options.minimize, crew);
  };
  CheckResult result{look(contender, options)};
  if (result.counterexample) {
    result.diagnosis = diagnose(
        contender, result, [&](std::int64_t i) { return search_case(options.seed, i); },
        options.minimize.seconds / 3);
  }
  consult_sanitizers(contender, result, [&](const Contender& sanitized) {
    CheckOptions extent = options;
    extent.runs = std::max(std::min<std::int64_t>(result.runs, std::ssize(opening())),
                           result.runs / kSanitizedShare);
    extent.seconds = options.seconds / kSanitizedShare;
    return look(sanitized, extent);
  });
  return result;
}

CheckResult check_one(const Contender& contender, const Case& game, const MinimizeOptions& options,
                      const Crew& crew) {
  const auto look = [&](const Contender& tried) { return minimize(tried, game, options, crew); };
  CheckResult result{look(contender)};
  consult_sanitizers(contender, result, look);
  return result;
}

}  // namespace snakecheck
