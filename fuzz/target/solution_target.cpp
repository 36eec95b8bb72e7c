// The solution target: it runs a user's program in other processes, as `check` does.
#include <cstdio>
#include <cstdlib>

#include "core/simulator.h"
#include "core/text.h"
#include "fuzz/signature.h"
#include "fuzz/solution.h"
#include "fuzz/target/feedback.h"
#include "fuzz/target/runtime.h"
#include "os/janitor.h"
#include "search/claims.h"

namespace snakecheck::fuzz {
namespace {

Runner& runner() {
  // Never destroyed: libFuzzer exits from any thread, and the janitor clears up.
  [[maybe_unused]] static const auto* janitor = new os::Janitor;
  static const auto* solution = new Solution(Solution::handed_over(setting(kSolutionVariable)));
  return *solution->runner();
}

// A reused process is believed only as long as fresh ones agree with it.
void confirm_and_report(std::string_view bytes, const Case& game, const Judgement& seen) {
  const std::string signature = signature_of(seen);
  if (has_reported(signature)) return;
  const Start start = runner().quickest(Build::plain);
  const bool slow = seen.verdict == Verdict::timeout;
  if ((start == Start::fresh && !slow) ||
      runner().judge_one(agrees_with_oracle, game, {.start = Start::fresh}).failed()) {
    report_mismatch(bytes, signature, seen.detail + "\n" + write_case(game));
  } else if (!slow) {
    runner().distrust(Build::plain, start);
  }
}

}  // namespace

void test_input(std::string_view bytes) {
  const std::optional<Case> game = try_read_case(bytes);
  if (!game) return feed_back_unreadable();
  note_game(*game, simulate(*game));
  try {
    const Judgement seen = runner().judge_one(agrees_with_oracle, *game, {.hurried = true});
    if (seen.failed()) confirm_and_report(bytes, *game, seen);
  } catch (const std::exception& error) {  // Triage will meet it too, and end the campaign.
    --tally().executions;
    report_mismatch(bytes, "no verdict", error.what());
  }
}

}  // namespace snakecheck::fuzz
