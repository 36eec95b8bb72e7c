#include "search/claims.h"

#include <charconv>

#include "core/simulator.h"
#include "core/text.h"
#include "generators/order.h"
#include "oracle/judge.h"
#include "oracle/oracle.h"
#include "os/messages.h"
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
  if (judgement.verdict == Verdict::bad_output &&
      last_number_in(judgement.actual) == expected.end_time) {
    judgement.detail += tr("; the last token is the right answer, so remove the debug prints");
  }
  return judgement;
}

std::optional<int> last_number_in(const std::string& output) {
  const char* end = output.data() + output.size();
  int number = 0;
  const auto result =
      std::from_chars(output.data() + (output.find_last_of(" \t\n") + 1), end, number);
  return result.ec == std::errc{} && result.ptr == end ? std::optional(number) : std::nullopt;
}

Judgement agrees_but_for_prints(const Subject& subject, const Case& game) {
  const auto run = [&](const Case& asked) {
    Response response = subject.run(asked);
    const std::optional<int> last = last_number_in(response.output);
    return response.trouble == Verdict::bad_output && last ? Response{.answer = *last} : response;
  };
  return agrees_with_oracle({subject.name, run}, game);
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
