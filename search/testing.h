// For tests only: subjects that go wrong as a test wishes.
#pragma once

#include <functional>
#include <utility>

#include "core/simulator.h"
#include "subjects/runner.h"

namespace snakecheck {

inline Subject answering(const std::function<int(const Case&)>& solve) {
  return {"test", [=](const Case& game) { return Response{.answer = solve(game)}; }};
}

// Off by one wherever `wrong` holds.
inline Subject wrong_if(const std::function<bool(const Case&)>& wrong) {
  return answering(
      [=](const Case& game) { return simulate(game).end_time + (wrong(game) ? 1 : 0); });
}

// Has every build and every start. The script says what goes wrong in a run.
class ScriptedRunner : public Runner {
 public:
  using Script = std::function<Verdict(const Case&, Mode)>;

  explicit ScriptedRunner(Script script)
      : Runner("test", {.audits = 16}), script_(std::move(script)) {
    set_quickest(Build::plain, Start::in_place);
  }

  bool offers(Build build) override { return build != Build::traced; }
  void renew() override { ++renewals; }

  std::vector<RunResult> run(std::span<const Case> cases, Mode mode) override {
    mode.start = std::max(mode.start, quickest(mode.build));
    const Verdict verdict = script_(cases.front(), mode);
    const bool wrong = verdict == Verdict::wrong_answer;
    return {
        {{wrong ? Verdict::pass : verdict, simulate(cases.front()).end_time + (wrong ? 1 : 0)}}};
  }

  std::atomic<int> renewals = 0;

 private:
  Script script_;
};

}  // namespace snakecheck
