#include "explain/fix/stage.h"

#include <algorithm>

#include <re2/re2.h>

#include "explain/fix/switchboard.h"

namespace snakecheck::fix {
namespace {

constexpr int kMostBuildRounds = 6;

// Enough for a loop that always counts to the last second, and an inner one over the body.
int fuel_for(int answer) { return 12'000 + 250 * answer; }

// A timeout ends the server. The next one is warmed up, or it would be too slow for a hurried run.
RunResult run_choice(Runner& runner, const Case& game, const std::string& choice,
                     const std::string& warm_up) {
  RunResult result = runner.run_one(game, {.hurried = true, .choice = choice});
  if (result.trouble == Verdict::timeout && !warm_up.empty())
    runner.run_one(game, {.choice = warm_up});
  return result;
}

}  // namespace

Stage::Stage(Runner& solution, const code::Outline& outline, const Case& failing, int answer)
    : solution_(solution),
      outline_(outline),
      language_(find_language(solution.source()->path)->variants) {
  if (!language_.driver.empty() && solution.quickest(Build::plain) != Start::fresh) {
    driver_ = solution.with_text(language_file(std::string(language_.driver)), true);
  }
  const std::vector<Candidate> unchanged(1);
  play(unchanged, std::array{0},
       [&](int, const Player& player) { return (original_ = player), true; });
  if (original_ && !is_right(original_(failing, answer), answer)) return;
  is_strict_ = true;
  original_ = alone({}).value();
}

Stage::Way Stage::way() const {
  if (is_strict_) return Way::alone;
  if (language_.driver.empty()) return Way::switched;
  return driver_ ? Way::interpreted : Way::alone;
}

std::vector<std::vector<int>> Stage::batches(const std::vector<Candidate>& candidates) const {
  // A Java method may have 64 KiB of code, and a first build should soon be done.
  const int most_bytes = outline_.tokens.is_in({"java"}) ? 45'000 : 90'000;
  std::vector<std::vector<int>> all;
  std::vector<std::vector<int>> singles;
  std::optional<Switchboard> board;
  int bytes = most_bytes;
  const auto begin_batch = [&] {
    std::ranges::move(singles, std::back_inserter(all));
    singles.clear();
    all.emplace_back();
  };
  for (int i = 0; i < std::ssize(candidates); ++i) {
    if (way() != Way::switched) {
      if (way() == Way::alone || i % 16 == 0) all.emplace_back();
      all.back().push_back(i);
      continue;
    }
    if (bytes >= most_bytes) {
      begin_batch();
      board.emplace(outline_, language_);
      bytes = 0;
    }
    const int known = board->variant_count();
    if (!board->add(candidates[i])) {
      // A build of its own is worth it only for a likely one.
      if (candidates[i].cost < kOversight) singles.push_back({i});
      continue;
    }
    all.back().push_back(i);
    for (const Edit& edit : candidates[i].edits)
      bytes += board->variant_count() > known ? 50 + static_cast<int>(edit.text.size()) / 2 : 0;
  }
  begin_batch();
  std::erase_if(all, [](const std::vector<int>& batch) { return batch.empty(); });
  return all;
}

Player Stage::interpreted(const Candidate& candidate) const {
  std::vector<Edit> edits = guard_edits(outline_, language_);
  edits.insert(edits.end(), candidate.edits.begin(), candidate.edits.end());
  return [driver = driver_, text = edited(outline_.tokens.text(), edits)](const Case& game,
                                                                          int answer) {
    return run_choice(*driver, game, std::to_string(fuel_for(answer)) + "\n" + text, "");
  };
}

std::optional<Player> Stage::alone(const Candidate& candidate) const {
  try {
    return [runner = solution_.with_text(edited(outline_.tokens.text(), candidate.edits),
                                         !is_strict_)](const Case& game, int answer) {
      // Its server has only just started, and is too slow for a hurried run.
      RunResult result =
          runner->run_one(game, {.hurried = runner->quickest(Build::plain) == Start::fresh});
      if (!is_right(result, answer) || !runner->offers(Build::sanitized)) return result;
      return runner->run_one(game, {Build::sanitized});
    };
  } catch (const BuildError&) {
    return std::nullopt;
  }
}

void Stage::play(const std::vector<Candidate>& candidates, std::span<const int> batch,
                 const std::function<bool(int, const Player&)>& judge) const {
  if (way() == Way::interpreted) {
    for (const int index : batch) {
      if (!judge(index, interpreted(candidates[index]))) break;
    }
  } else if (way() == Way::switched && Switchboard(outline_, language_).add(candidates[batch[0]])) {
    play_switched(candidates, batch, judge, 2);
  } else if (const std::optional<Player> player = alone(candidates[batch[0]])) {
    judge(batch[0], *player);
  }
}

void Stage::play_switched(const std::vector<Candidate>& candidates, std::span<const int> batch,
                          const std::function<bool(int, const Player&)>& judge,
                          int halvings) const {
  const auto board = std::make_shared<Switchboard>(outline_, language_);
  std::vector<Switchboard::Setting> settings;
  for (const int index : batch) settings.push_back(board->add(candidates[index]).value());
  std::shared_ptr<Runner> runner;
  for (int round = 0; !runner && round < kMostBuildRounds; ++round) {
    try {
      runner = solution_.with_text(board->text(), true);
    } catch (const BuildError& error) {
      if (!board->drop_errors(error.what())) break;
    }
  }
  if (!runner) {  // The compiler has not said which variant it objects to.
    if (halvings == 0 || batch.size() < 2) return;
    play_switched(candidates, batch.first(batch.size() / 2), judge, halvings - 1);
    return play_switched(candidates, batch.subspan(batch.size() / 2), judge, halvings - 1);
  }
  const std::string warm_up = board->choice({}, 1);
  runner->run_one({kMinSide, {}, {{1, Side::left}}}, {.choice = warm_up});
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (!board->has(settings[i])) continue;
    const Player player = [runner, board, warm_up, setting = settings[i]](const Case& game,
                                                                          int answer) {
      return run_choice(*runner, game, board->choice(setting, fuel_for(answer)), warm_up);
    };
    if (!judge(batch[i], player)) return;
  }
}

std::optional<int> spinning_line(const RunResult& result) {
  int line = 0;
  return RE2::PartialMatch(result.errors, R"(snakecheck: out of fuel on line (\d+))", &line)
             ? std::optional(line)
             : std::nullopt;
}

}  // namespace snakecheck::fix
