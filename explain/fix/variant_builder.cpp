#include "explain/fix/variant_builder.h"

#include <algorithm>

namespace snakecheck::fix {
namespace {

constexpr int kMostBuildRounds = 6;

}  // namespace

VariantBuilder::VariantBuilder(search::SystemUnderTest& subject, const code::Outline& outline,
                               const search::Input& failing)
    : puzzle_(subject.puzzle()),
      solution_(subject.runner()),
      outline_(outline),
      language_(find_language(solution_.source()->path)->variants),
      empty_schemata_(outline, language_) {
  if (!language_.driver.empty() && solution_.quickest(Build::plain) != Start::fresh) {
    driver_ = solution_.with_text(language_file(std::string(language_.driver)), true);
  }
  if (quick_build_fails(failing)) return;
  needs_sanitizers_ = solution_.offers(Build::sanitized);
  if (needs_sanitizers_ && quick_build_fails(failing)) return;
  is_strict_ = true;
  original_ = alone({}).value();
}

bool VariantBuilder::quick_build_fails(const search::Input& input) {
  original_ = nullptr;
  build(std::vector<Candidate>(1), std::array{0}, [&](int, const Variant& variant) {
    original_ = variant;
    return true;
  });
  return original_ && original_(input).failed();
}

VariantBuilder::Way VariantBuilder::way() const {
  if (is_strict_) return Way::alone;
  if (language_.driver.empty()) return Way::switched;
  return driver_ ? Way::interpreted : Way::alone;
}

bool VariantBuilder::needs_own_build(const Candidate& candidate) const {
  return way() == Way::switched && !empty_schemata_.can_hold(candidate);
}

std::vector<std::vector<int>> VariantBuilder::batches(
    const std::vector<Candidate>& candidates) const {
  constexpr std::size_t kInterpretedAtOnce = 16;
  constexpr int kBytesOfASwitch = 50;
  constexpr int kMostBytes = 45'000;  // A Java method may have 64 KiB of code.
  // The first two batches are half as large, so that the likeliest edits keep two cores busy.
  constexpr int kSmallBatches = 2;
  int shared_count = 0;
  std::vector<std::vector<int>> all;
  std::size_t shared = 0;  // The batch that is being filled.
  std::optional<Schemata> schemata;
  int bytes = kMostBytes;
  for (int i = 0; i < std::ssize(candidates); ++i) {
    if (way() == Way::alone || needs_own_build(candidates[i])) {
      all.push_back({i});
      continue;
    }
    const bool is_cheaper = i > 0 && candidates[i].cost < candidates[i - 1].cost;
    if (is_cheaper ||
        (way() == Way::interpreted ? i % kInterpretedAtOnce == 0 : bytes >= kMostBytes)) {
      shared = all.size();
      all.emplace_back();
      if (way() == Way::switched) schemata.emplace(empty_schemata_);
      bytes = ++shared_count <= kSmallBatches ? kMostBytes / 2 : 0;
    }
    all[shared].push_back(i);
    if (!schemata) continue;
    const int known = schemata->variant_count();
    schemata->add(candidates[i]);
    if (schemata->variant_count() == known) continue;
    for (const Edit& edit : candidates[i].edits)
      bytes += kBytesOfASwitch + static_cast<int>(edit.text.size()) / 2;
  }
  return all;
}

Variant VariantBuilder::fuelled(FuelledRun run) const {
  if (!original_) budget_ = std::make_unique<FuelBudget>(puzzle_, run);  // This is the original.
  return [this, run = std::move(run)](const search::Input& input) {
    return run(input, budget_->fuel_for(input));
  };
}

Variant VariantBuilder::interpreted(const Candidate& candidate) const {
  std::vector<Edit> edits = guard_edits(outline_, language_);
  std::ranges::move(with_ticks(candidate.edits, language_), std::back_inserter(edits));
  return fuelled([this, text = edited(outline_.tokens.text(), edits)](const search::Input& input,
                                                                      int fuel) {
    const std::string choice = std::to_string(fuel) + "\n" + text;
    return search::judge_run(
        puzzle_, input, driver_->run({input.text(), choice}, {.time_limit = TimeLimit::shortened}));
  });
}

std::optional<Variant> VariantBuilder::alone(const Candidate& candidate) const {
  std::shared_ptr<Runner> runner;
  try {
    runner = solution_.with_text(edited(outline_.tokens.text(), candidate.edits), !is_strict_);
  } catch (const BuildError&) {
    return std::nullopt;
  }
  return [this, runner](const search::Input& input) {
    // A server that has only just started is too slow for a shortened time limit.
    const bool has_server = runner->quickest(Build::plain) != Start::fresh;
    search::Trial plain =
        search::run_trial(puzzle_, *runner, input,
                          {.time_limit = has_server ? TimeLimit::full : TimeLimit::shortened});
    if (plain.failed() || !needs_sanitizers_ || !runner->offers(Build::sanitized)) return plain;
    return search::run_trial(puzzle_, *runner, input, {Build::sanitized});
  };
}

void VariantBuilder::build(const std::vector<Candidate>& candidates, std::span<const int> batch,
                           const std::function<bool(int, const Variant&)>& judge) const {
  if (way() == Way::interpreted) {
    for (const int index : batch) {
      if (!judge(index, interpreted(candidates[index]))) break;
    }
  } else if (way() == Way::switched && !needs_own_build(candidates[batch[0]])) {
    build_switched(candidates, batch, judge, 2);
  } else if (const std::optional<Variant> variant = way() == Way::switched
                                                        ? alone_with_fuel(candidates[batch[0]])
                                                        : alone(candidates[batch[0]])) {
    judge(batch[0], *variant);
  }
}

std::optional<Variant> VariantBuilder::alone_with_fuel(const Candidate& candidate) const {
  std::shared_ptr<Runner> runner;
  try {
    runner = solution_.with_text(empty_schemata_.text_with(candidate), true);
  } catch (const BuildError&) {
    return std::nullopt;
  }
  warm_up(*runner);
  return switched(runner, std::make_shared<Schemata>(empty_schemata_), {});
}

void VariantBuilder::warm_up(Runner& runner) const {
  runner.run({puzzle_.cases->ordinary_cases().front().text(), empty_schemata_.choice({}, 1)}, {});
}

Variant VariantBuilder::switched(const std::shared_ptr<Runner>& runner,
                                 const std::shared_ptr<const Schemata>& schemata,
                                 const Schemata::Setting& setting) const {
  return fuelled([this, runner, schemata, setting](const search::Input& input, int fuel) {
    const std::string choice = schemata->choice(setting, fuel);
    const RunResult run = runner->run({input.text(), choice}, {.time_limit = TimeLimit::shortened});
    // A timeout ends the server, and a cold one would be too slow for a shortened time limit.
    if (run.trouble == Verdict::timeout) warm_up(*runner);
    search::Trial plain = search::judge_run(puzzle_, input, run);
    if (plain.failed() || !needs_sanitizers_ || !runner->offers(Build::sanitized)) return plain;
    return search::judge_trouble(
        input, runner->run({input.text(), choice},
                           {.build = Build::sanitized, .time_limit = TimeLimit::shortened}));
  });
}

void VariantBuilder::build_switched(const std::vector<Candidate>& candidates,
                                    std::span<const int> batch,
                                    const std::function<bool(int, const Variant&)>& judge,
                                    int halvings) const {
  const auto schemata = std::make_shared<Schemata>(empty_schemata_);
  std::vector<Schemata::Setting> settings;
  for (const int index : batch) settings.push_back(schemata->add(candidates[index]));
  std::shared_ptr<Runner> runner;
  for (int round = 0; !runner && round < kMostBuildRounds; ++round) {
    try {
      runner = solution_.with_text(schemata->text(), true);
    } catch (const BuildError& error) {
      if (!schemata->drop_errors(error.what())) break;
    }
  }
  if (!runner) {  // The compiler has not said which variant it objects to.
    if (halvings == 0 || batch.size() < 2) return;
    build_switched(candidates, batch.first(batch.size() / 2), judge, halvings - 1);
    return build_switched(candidates, batch.subspan(batch.size() / 2), judge, halvings - 1);
  }
  warm_up(*runner);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (schemata->has(settings[i]) && !judge(batch[i], switched(runner, schemata, settings[i])))
      return;
  }
}

}  // namespace snakecheck::fix
