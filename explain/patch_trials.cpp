#include "explain/patch_trials.h"

#include <algorithm>

#include <re2/re2.h>

#include "os/parallel.h"
#include "runner/build.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/sweep.h"
#include "search/tracing.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kQuickCases = 1500;
constexpr double kQuickSeconds = 2;

// Small cases, where large ones are tried too. What is left of a rare failure is rarer still.
constexpr double kSecondsForACommonFailure = 3;
constexpr int kTimesForARareFailure = 5;

// The last line again, with its first number one larger.
std::string with_another_line(const std::string& input) {
  static const RE2 last_line(R"((?:^|\n)(\d{1,9})([^\n]*)\s*$)");
  int number = 0;
  std::string rest;
  return RE2::PartialMatch(input, last_line, &number, &rest)
             ? input + std::to_string(number + 1) + rest + "\n"
             : input;
}

}  // namespace

std::unique_ptr<search::SystemUnderTest> PatchTrials::subject_with(const std::string& text,
                                                                   bool is_draft) const {
  try {
    return std::make_unique<search::SystemUnderTest>(subject_.shared_puzzle(),
                                                     subject_.runner().with_text(text, is_draft));
  } catch (const BuildError&) {
    return nullptr;
  }
}

search::Result PatchTrials::whole_check(search::SystemUnderTest& patched,
                                        std::vector<search::Input> tests, bool is_rare) const {
  const auto progress = [&](std::string_view, std::int64_t done, std::int64_t all) {
    options_.workers.progress("checking a patch", done, all);
  };
  tests.insert(tests.end(), options_.tests.begin(), options_.tests.end());
  search::Extent extent = search::default_extent(subject_.puzzle(), patched.runner());
  const bool has_large_cases = subject_.puzzle().cases->large_count() > 0;
  if (has_large_cases && is_rare) extent.cases *= kTimesForARareFailure;
  if (has_large_cases && !is_rare) extent.seconds = kSecondsForACommonFailure;
  search::Options options{.workers = {options_.workers.jobs, progress}, .seconds = extent.seconds};
  options.minimize.seconds = 1;
  options.tests = std::move(tests);
  search::Result result =
      search::check(patched, options_.seed, options_.cases.value_or(extent.cases), options);
  for (const std::string& note : patched.notes()) {
    if (std::ranges::count(subject_.notes(), note) == 0) result.notes.push_back(note);
  }
  return result;
}

search::Result PatchTrials::quick_check(search::SystemUnderTest& patched,
                                        std::vector<search::Input> tests) const {
  const search::Cases& own = *patched.puzzle().cases;
  const search::Options options{.workers = {options_.workers.jobs}, .minimize = {.seconds = 0.7}};
  const search::CaseSource given = search::listed(std::move(tests));
  const search::CaseSource drawn =
      search::drawn(own, options_.seed, std::min(kQuickCases, own.count()));
  for (const search::CaseSource* cases : {&given, &drawn}) {
    const search::Swept swept = search::sweep(patched, search::agrees_with_oracle,
                                              {"", *cases, {}, kQuickSeconds}, options.workers);
    if (!swept.failure) continue;
    return search::conclude(patched, search::agrees_with_oracle,
                            {1, swept.failure->input, swept.failure->trial}, Build::plain, options);
  }
  return {};
}

PatchTrials::State PatchTrials::state_of(search::SystemUnderTest& patched,
                                         const search::Input& input) const {
  const search::Inspection& before = options_.inspection;
  if (before.recognised.empty()) return State::all_true;
  const search::Inspection after = patched.puzzle().explainer->inspect(
      patched.puzzle(), patched.runner(), input, {}, options_.workers.jobs);
  if (std::ranges::includes(after.always_right, before.recognised)) return State::all_true;
  return std::ranges::includes(after.always_right, before.always_right) ? State::still_false
                                                                        : State::spoiled;
}

bool PatchTrials::reads_past_its_input(search::SystemUnderTest& patched,
                                       const std::vector<search::Input>& cases) const {
  constexpr std::size_t kCases = 40;
  const auto heeds_more = [&](Runner& runner) {
    for (std::size_t i = 0; i < cases.size(); i += cases.size() / kCases + 1) {
      const std::string& text = cases[i].text();
      const Mode quick{.time_limit = TimeLimit::shortened};
      const RunResult run = runner.run({text}, quick);
      if (run.trouble == Verdict::pass &&
          run.output != runner.run({with_another_line(text)}, quick).output)
        return true;
    }
    return false;
  };
  return heeds_more(patched.runner()) && !heeds_more(subject_.runner());
}

bool PatchTrials::leaves_dead_code(search::SystemUnderTest& patched,
                                   std::vector<search::Input> tests) const {
  std::ranges::move(subject_.puzzle().cases->quick_cases(), std::back_inserter(tests));
  const auto dead_lines = [&](Runner& runner) -> std::optional<std::size_t> {
    const std::optional<Coverage> coverage =
        search::coverage_of(runner, search::listed(tests), kQuickSeconds, {options_.workers.jobs});
    return coverage ? std::optional(coverage->lines(Coverage::Reach::none).size()) : std::nullopt;
  };
  const std::optional<std::size_t> after = dead_lines(patched.runner());
  return after > 0 && after > dead_lines(subject_.runner()).value_or(SIZE_MAX);
}

std::vector<Hunk> PatchTrials::hunks_of(const fix::EditChain& chain, bool is_partial) const {
  std::vector<Hunk> hunks(chain.links().size());
  const std::unique_ptr<search::SystemUnderTest> partial =
      is_partial ? subject_with(chain.text(), true) : nullptr;
  os::in_parallel(std::ssize(hunks), options_.workers.jobs, [&](std::int64_t i) {
    const search::Input& mended = chain.links()[i].mended;
    const std::optional<fix::EditChain> others = chain.without(i);
    Hunk& hunk = hunks[i];
    hunk.diff = fix::bare_diff(chain.text_after(i), chain.text_after(i + 1));
    hunk.failure.input = mended;
    hunk.rule = chain.links()[i].rule;
    if (hunks.size() == 1 && !is_partial) return true;  // The report has its counterexample.
    if (const auto flawed = subject_with(others ? others->text() : chain.text_after(i), true)) {
      search::Result result = quick_check(*flawed, {mended});
      if (result.counterexample) hunk.failure = result.counterexample->trial;
      const search::Puzzle& puzzle = flawed->puzzle();
      // Shrinking may have strayed to a mistake that is still there.
      if (partial &&
          search::run_trial(puzzle, partial->runner(), hunk.failure.input, {}).failed()) {
        hunk.failure = search::run_trial(puzzle, flawed->runner(), mended, {});
      } else {
        hunk.diagnosis = name_mistake(*flawed, result, 1);
      }
    }
    return true;
  });
  return hunks;
}

fix::EditChain PatchTrials::without_needless_links(fix::EditChain chain) const {
  std::vector<search::Input> mended;
  for (const fix::EditChain::Link& link : chain.links()) mended.push_back(link.mended);
  for (std::size_t i = chain.links().size() - 1; i-- > 0;) {
    const std::optional<fix::EditChain> shorter = chain.without(i);
    const std::unique_ptr<search::SystemUnderTest> patched =
        shorter ? subject_with(shorter->text(), true) : nullptr;
    if (patched && !quick_check(*patched, mended).counterexample) chain = *shorter;
  }
  return chain;
}

}  // namespace snakecheck
