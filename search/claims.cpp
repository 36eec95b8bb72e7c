#include "search/claims.h"

#include "core/simulator.h"
#include "core/text.h"
#include "generators/order.h"
#include "oracle/judge.h"
#include "oracle/oracle.h"
#include "subjects/engines.h"

namespace snakecheck {
namespace {

constexpr int kAuditOneIn = 64;

}  // namespace

Judgement agrees_with_oracle(const Subject& subject, const Case& game) {
  if (subject.state_at) return compare_with_variants(subject, game);
  return agrees_when_screened_by(simulate, subject, game);
}

Judgement agrees_when_screened_by(Outcome (*screen)(const Case&), const Subject& subject,
                                  const Case& game) {
  const Response response = subject.run(game);
  const Outcome screened = screen(game);
  const bool agrees = response.trouble == Verdict::pass && response.answer == screened.end_time;
  if (agrees && fingerprint(game) % kAuditOneIn != 0) return {};
  const Outcome expected = oracle::play(game);
  if (expected != screened) {
    throw EnginesDiffer("our simulator and our oracle differ, so there is no verdict\nsimulator " +
                        describe(screened) + "\noracle    " + describe(expected) + "\non\n" +
                        write_case(game));
  }
  Judgement judgement = judge_answer(response, expected);
  const std::string& output = judgement.actual;
  if (judgement.verdict == Verdict::bad_output &&
      output.substr(output.find_last_of(" \t\n") + 1) == std::to_string(expected.end_time)) {
    judgement.detail += "; the last token is the right answer, so remove the debug prints";
  }
  return judgement;
}

Judgement reaches_its_end(const Subject& subject, const Case& game) {
  const Response response = subject.run(game);
  return {response.trouble, "", response.detail};
}

Judgement has_no_undefined_behavior(const Subject& subject, const Case& game) {
  Judgement judgement = reaches_its_end(subject, game);
  return judgement.verdict == Verdict::undefined_behavior ? judgement : Judgement{};
}

}  // namespace snakecheck
