// The differential target: read a case, run the subject and the oracle, compare.
#include <cstdio>
#include <cstdlib>

#include "core/text.h"
#include "fuzz/target/feedback.h"
#include "fuzz/target/mutator.h"
#include "fuzz/target/runtime.h"
#include "oracle/judge.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/faults/faults.h"

namespace snakecheck::fuzz {
namespace {

Subject chosen_subject() {
  const std::string_view name = setting(kFaultVariable);
  if (name.empty()) return default_subject();
  if (const Fault* fault = find_fault(name)) return fault->subject();
  std::fprintf(stderr, "%s names no planted fault\n", kFaultVariable);
  std::_Exit(2);
}

std::string kind_of(const Comparison& comparison) {
  const auto& [judgement, expected] = comparison;
  const std::string verdict = std::string(name_of(judgement.verdict)) + ": ";
  if (judgement.verdict != Verdict::wrong_answer) return verdict + judgement.detail;
  return verdict + kind_of_wrong_answer(judgement.answer.value(), expected);
}

}  // namespace

std::optional<Case> suggest_case(Random& /*random*/) { return std::nullopt; }

void test_input(std::string_view bytes) {
  static const Subject subject = chosen_subject();
  const Case* game = case_in(bytes);
  if (game == nullptr) return feed_back_unreadable();

  const Comparison comparison = compare(subject, *game);
  note_game(*game, comparison.expected);
  if (comparison.judgement.failed()) {
    report_mismatch(bytes, kind_of(comparison),
                    std::string(kActualMark) + comparison.judgement.actual +
                        "\nexpected: " + describe(comparison.expected) +
                        "\nactual:   " + comparison.judgement.detail + "\n" + write_case(*game));
  }
  static const bool runs_once = !setting(kOnceVariable).empty();
  if (runs_once) std::fprintf(stderr, "%s%d\n", kActualMark.data(), comparison.expected.end_time);
}

}  // namespace snakecheck::fuzz
