#include "subjects/code_runner.h"

#include <utility>

#include "os/execution.h"
#include "subjects/case_slot.h"
#include "subjects/engines.h"
#include "subjects/response.h"

namespace snakecheck {
namespace {

// What the copy leaves in shared memory. Its two texts come as its output.
struct Shared {
  enum { kRunning, kJudged, kEnginesDiffer } stage;
  Verdict verdict;
  std::optional<Outcome> expected;
  std::optional<int> answer;
  CaseSlot game;
};

std::string judge_into(Shared& shared, const Claim& claim, const Subject& subject,
                       const Case& game) {
  Subject noting = subject;
  noting.run = [&](const Case& asked) {
    shared.game.put(asked);
    return subject.run(asked);
  };
  try {
    const Judgement judgement = claim(noting, game);
    shared = {Shared::kJudged, judgement.verdict, judgement.expected, judgement.answer, {}};
    shared.game.put(judgement.game.value_or(game));
    return judgement.actual + '\0' + judgement.detail;
  } catch (const EnginesDiffer& error) {
    shared.stage = Shared::kEnginesDiffer;
    return error.what();
  }
}

}  // namespace

Judgement judge_isolated(const Claim& claim, const Subject& subject, const Case& game,
                         double seconds) {
  const std::shared_ptr<void> memory = os::map_shared(os::MemoryFile().get(), sizeof(Shared));
  Shared& shared = *static_cast<Shared*>(memory.get());
  shared.game.put(game);
  const os::Limits limits{seconds};
  const os::Execution execution =
      os::execute_forked([&] { return judge_into(shared, claim, subject, game); }, limits);
  if (shared.stage == Shared::kEnginesDiffer) throw EnginesDiffer(execution.output);
  Judgement judgement{Verdict::crash, "", "it called exit()"};
  if (!execution.succeeded()) {
    const Response response = trouble_of(execution, limits);
    judgement = {response.trouble, "", response.detail};
  } else if (shared.stage == Shared::kJudged) {
    const std::size_t middle = execution.output.find('\0');
    judgement = {shared.verdict, execution.output.substr(0, middle),
                 execution.output.substr(middle + 1), shared.expected, shared.answer};
  }
  if (Case failed = shared.game.get(); failed != game) judgement.game = std::move(failed);
  return judgement;
}

CodeRunner::CodeRunner(Subject subject, bool harmless)
    : Runner(subject.name,
             {.states = subject.state_at != nullptr, .in_process = true, .harmless = harmless}),
      subject_(std::move(subject)) {}

std::vector<RunResult> CodeRunner::run(std::span<const Case> cases, Mode mode) {
  // A judgement is how a response gets out of a copy of this process.
  const Claim relay = [](const Subject& subject, const Case& game) {
    const Response response = subject.run(game);
    return Judgement{response.trouble, response.output, response.detail, {}, response.answer};
  };
  std::vector<RunResult> results;
  for (const Case& game : cases) {
    const Judgement told = can().harmless || mode.expendable
                               ? relay(subject_, game)
                               : judge_isolated(relay, subject_, game, kCodeSeconds);
    results.push_back({{told.verdict, told.answer.value_or(0), {}, told.actual, told.detail}});
    if (told.failed()) break;
  }
  return results;
}

BatchJudgement CodeRunner::judge(const Claim& claim, std::span<const Case> cases, Mode mode) {
  const double seconds = mode.hurried ? kCodeSeconds / 15 : kCodeSeconds;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    Judgement judgement = can().harmless || mode.expendable
                              ? claim(subject_, cases[i])
                              : judge_isolated(claim, subject_, cases[i], seconds);
    if (judgement.failed()) return {i, std::move(judgement)};
  }
  return {cases.size()};
}

}  // namespace snakecheck
