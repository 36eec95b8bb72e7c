#include "explain/counterparts.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "os/messages.h"
#include "os/parallel.h"
#include "runner/languages.h"
#include "runner/watch.h"
#include "search/puzzle.h"
#include "search/tokens.h"

namespace snakecheck {
namespace {

constexpr int kMostHits = 25;
constexpr std::size_t kLongestInput = 150;

struct Step {
  std::string value;
  int line;          // That has made it.
  std::size_t step;  // Of the run.
};

using History = std::vector<Step>;
using Histories = std::map<std::string, History>;  // Of one run, by the variables' names.

// A float and a double show alike.
std::string plain_value(const Value& value) {
  const std::optional<long double> real =
      value.kind == Value::Kind::other_scalar ? search::real_number(value.text) : std::nullopt;
  return real ? fmt::format("{:.5g}", static_cast<double>(*real) + 0.0) : value.shown();
}

Histories histories_in(Runner& runner, const search::Input& input) {
  const std::vector<WatchedLine> lines = watch(runner, input.text(), {kMostHits});
  Histories histories;
  for (std::size_t step = 0; step < lines.size(); ++step) {
    for (const auto& [name, value] : lines[step].variables) {
      History& history = histories[name];
      std::string shown = plain_value(*value);
      if (history.empty() || history.back().value != shown)
        history.push_back({std::move(shown), lines[step == 0 ? 0 : step - 1].line, step});
    }
  }
  // In C a variable holds rubbish until it is first set.
  if (find_language(runner.source()->path)->build_sanitized == nullptr) return histories;
  for (auto& [name, history] : histories) {
    if (history.size() > 1) history.erase(history.begin());
  }
  return histories;
}

// The share of their values that both take.
double share_in_common(const History& one, const History& other) {
  std::map<std::string_view, int> takers;
  for (const Step& change : one) takers[change.value] |= 1;
  for (const Step& change : other) takers[change.value] |= 2;
  const auto both =
      std::ranges::count_if(takers, [](const auto& entry) { return entry.second == 3; });
  return takers.empty() ? 0 : static_cast<double>(both) / static_cast<double>(takers.size());
}

struct WatchedCase {
  search::Input input;
  bool passes = false;
  Histories own{};
  Histories of_reference{};
};

// The failing case, and two short ones whose numbers differ, so that variables can be told apart.
std::vector<WatchedCase> cases_to_watch(search::SystemUnderTest& subject,
                                        const search::Input& failing) {
  constexpr int kDrawn = 120;
  const auto variety = [](const WatchedCase& one) {
    std::set<std::string_view> words;
    std::size_t offset = 0;
    for (std::string_view word; !(word = search::next_token(one.input.text(), offset)).empty();) {
      if (word.size() <= 5 && word != "0" && word != "1" && word != "2") words.insert(word);
    }
    return std::pair(std::min<std::size_t>(words.size(), 5), one.passes);
  };
  std::vector<WatchedCase> cases;
  for (std::int64_t i = 0; i < std::min<std::int64_t>(kDrawn, subject.puzzle().cases->count());
       ++i) {
    const search::Input input = subject.puzzle().cases->draw(0, i);
    if (input.text().size() > kLongestInput || input == failing ||
        std::ranges::count(cases, input, &WatchedCase::input) > 0)
      continue;
    const search::Trial trial =
        run_trial(subject.puzzle(), subject.runner(), input, {.time_limit = TimeLimit::shortened});
    if (takes_long(trial)) break;
    cases.push_back({input, !trial.failed()});
  }
  std::ranges::stable_sort(cases, std::greater(), variety);
  cases.resize(std::min<std::size_t>(cases.size(), 2));
  if (failing.text().size() <= kLongestInput) cases.insert(cases.begin(), {failing});
  return cases;
}

std::vector<std::string> counterparts_of(const std::string& name, std::vector<WatchedCase>& cases) {
  constexpr double kLeastLikeness = 0.4;
  constexpr double kAsGood = 0.1;
  constexpr std::size_t kMost = 3;
  std::map<std::string, double> scores;
  for (WatchedCase& one : cases) {
    for (const auto& [own, history] : one.own)
      scores[own] +=
          share_in_common(history, one.of_reference[name]) / static_cast<double>(cases.size());
  }
  std::multimap<double, std::string, std::greater<>> ranked;
  for (const auto& [own, score] : scores) ranked.emplace(score, own);
  std::vector<std::string> names;
  for (const auto& [score, own] : ranked) {
    if (score >= std::max(kLeastLikeness, ranked.begin()->first - kAsGood) && names.size() < kMost)
      names.push_back(own);
  }
  return names;
}

// On two passing cases they take the same values in the same order, and those are more than a few.
bool follows_exactly(const std::string& own, const std::string& name,
                     std::vector<WatchedCase>& cases) {
  constexpr std::size_t kFewestValues = 4;
  std::set<std::string> values;
  int passing = 0;
  for (WatchedCase& one : cases) {
    if (!one.passes) continue;
    if (!std::ranges::equal(one.own[own], one.of_reference[name], {}, &Step::value, &Step::value))
      return false;
    for (const Step& change : one.own[own]) values.insert(change.value);
    ++passing;
  }
  return passing >= 2 && values.size() >= kFewestValues;
}

std::optional<search::Divergence> first_divergence(const fix::Model& model, const Source& source,
                                                   std::vector<WatchedCase>& cases) {
  std::optional<search::Divergence> first;
  std::size_t first_step = SIZE_MAX;
  for (const auto& [name, counterparts] : model.counterparts) {
    if (counterparts.empty() || !follows_exactly(counterparts.front(), name, cases)) continue;
    const History& own = cases.front().own[counterparts.front()];
    const History& right = cases.front().of_reference[name];
    const auto [wrong, expected] =
        std::ranges::mismatch(own, right, {}, &Step::value, &Step::value);
    if (wrong == own.end() || expected == right.end() || wrong->step >= first_step) continue;
    first_step = wrong->step;
    const std::string why =
        tr("{} becomes {:.80}, but its counterpart in the reference becomes {:.80}",
           counterparts.front(), wrong->value, expected->value);
    first = {0,
             counterparts.front(),
             wrong->line,
             why,
             tr("At line {}: {}.", wrong->line, why),
             line_of(source, wrong->line)};
  }
  return first;
}

}  // namespace

Comparison compare_with_reference(search::SystemUnderTest& subject, const search::Input& failing,
                                  int jobs) {
  std::optional<Source> source = subject.puzzle().reference_source;
  if (!source || language_of(source->path).variants.lexer.empty()) return {};
  source->options.is_puzzles = true;
  const std::shared_ptr<Runner> reference = open_file(
      *source, {.sanitize = false, .tool = source->options.tool}, task_of(subject.puzzle()));
  const auto model = std::make_shared<fix::Model>(fix::Model{code::Outline(*reference->source())});
  std::vector<WatchedCase> cases = cases_to_watch(subject, failing);
  os::in_parallel(2 * std::ssize(cases), jobs, [&](std::int64_t i) {
    WatchedCase& one = cases[i / 2];
    Runner& runner = i % 2 == 0 ? subject.runner() : *reference;
    if (runner.offers(Build::watched))
      (i % 2 == 0 ? one.own : one.of_reference) = histories_in(runner, one.input);
    return true;
  });
  for (const auto& [name, scope] : model->outline.scopes)
    model->counterparts[name] = counterparts_of(name, cases);
  const bool has_watched_failure = !cases.empty() && cases.front().input == failing;
  return {model, has_watched_failure ? first_divergence(*model, *subject.runner().source(), cases)
                                     : std::nullopt};
}

}  // namespace snakecheck
