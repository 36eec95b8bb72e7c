// The differential target: read a case, run the subject and the oracle, compare.
#include <cstdio>
#include <cstdlib>

#include "core/text.h"
#include "fuzz/feedback.h"
#include "fuzz/runtime.h"
#include "generators/landmarks.h"
#include "oracle/judge.h"
#include "subjects/engines.h"
#include "subjects/faults.h"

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
  const int answer = std::stoi(judgement.actual);
  if (answer == expected.end_time)
    return verdict + "the right second, but a wrong outcome or state";
  return verdict + (answer < expected.end_time ? "ends before " : "lives past ") +
         (expected.ending == Ending::wall ? "the wall" : "the bite");
}

}  // namespace

void test_input(std::string_view bytes) {
  static const Subject subject = chosen_subject();
  static const bool state_feedback =
      setting(kGuidanceVariable) != "bytes" && setting(kGuidanceVariable) != "mutator";
  const std::optional<Case> game = try_read_case(bytes);
  if (!game) return feed_back_unreadable();

  const Comparison comparison = compare(subject, *game);
  const Traits traits = traits_of(*game, comparison.expected);
  tally().landmarks |= landmarks_of(traits);
  if (state_feedback) feed_back(traits);
  if (comparison.judgement.failed()) {
    report_mismatch(bytes, kind_of(comparison),
                    std::string(kActualMark) + comparison.judgement.actual +
                        "\nexpected: " + describe(comparison.expected) +
                        "\nactual:   " + comparison.judgement.detail + "\n" + write_case(*game));
  }
}

}  // namespace snakecheck::fuzz
