#include "cli/report/text.h"

#include <algorithm>

#include <fmt/format.h>

#include "cli/report/picture.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "oracle/oracle.h"

namespace snakecheck::cli {
namespace {

constexpr std::string_view kMargin = "          ";

Outcome expected_of(const Counterexample& found) {
  return found.judgement.expected ? *found.judgement.expected : oracle::play(found.game);
}

std::string actual_text(const Judgement& judgement) {
  if (judgement.detail.empty()) return judgement.actual.empty() ? "no answer" : judgement.actual;
  if (judgement.actual.empty()) return judgement.detail;
  if (judgement.verdict == Verdict::wrong_answer) return judgement.actual + ": " + judgement.detail;
  return judgement.detail + "\nits output:\n" + indented(judgement.actual, "| ");
}

// A likeness is all that is known, so the text claims no more.
std::string diagnosis_text(const Diagnosis& diagnosis) {
  std::string names(diagnosis.fault->name);
  for (const Fault* fault : diagnosis.alternatives) names += fmt::format(", {}", fault->name);
  return fmt::format(
      "{}\nIt behaves like the planted {} {} on all {} tried,\n{} of which it gets wrong.",
      mistake_text(diagnosis), diagnosis.alternatives.empty() ? "fault" : "faults", names,
      counted(diagnosis.cases, "case"), grouped(diagnosis.failing));
}

}  // namespace

std::string field(std::string_view label, std::string_view text) {
  return fmt::format("{:<10}", label) + indented(text, kMargin).substr(kMargin.size());
}

int second_that_matters(const Counterexample& found) {
  const int right = expected_of(found).end_time;
  const int claimed = found.judgement.answer.value_or(right);
  return claimed >= 1 ? std::min(claimed, right) : right;
}

std::string counterexample_text(const Counterexample& found) {
  const Outcome expected = expected_of(found);
  std::string text = fmt::format("Input of size {}", size_of(found.game));
  if (found.original_size > size_of(found.game)) {
    text += fmt::format(", shrunk from {}", found.original_size);
  }
  if (found.proved_smallest) {
    text +=
        ". No smaller case fails so, of all with their apples\nin reading order and no turn after "
        "the end";
  }
  text += ":\n\n" + write_case(found.game) + "\n";
  text += field("expected", fmt::format("{}: {}", expected.end_time, describe(expected)));
  text += field("actual", actual_text(found.judgement));
  const int second = second_that_matters(found);
  text += second == expected.end_time
              ? fmt::format("\nBefore second {}, which the snake does not survive:\n", second)
              : fmt::format("\nBefore second {}, which the snake survives:\n", second);
  return text + draw(oracle::state_at(found.game, second - 1), found.game.board_side) +
         indented(kLegend, "    ");
}

std::vector<std::string> notes_of(const Report& report) {
  std::vector<std::string> notes = report.result.notes;
  const Evidence& evidence = report.result.evidence;
  if (evidence.remembered_fails) {
    notes.emplace_back("An earlier counterexample was tried first, and still fails.");
  } else if (evidence.remembered > 0) {
    notes.push_back(fmt::format("Its earlier counterexamples ({}) were tried first, and now pass.",
                                evidence.remembered));
  }
  return notes;
}

std::string mistake_text(const Diagnosis& diagnosis) {
  if (diagnosis.alternatives.empty()) return fmt::format("Likely: {}", diagnosis.fault->mistake);
  std::string text =
      fmt::format("Likely one of these, which behave alike:\n- {}", diagnosis.fault->mistake);
  for (const Fault* fault : diagnosis.alternatives) text += fmt::format("\n- {}", fault->mistake);
  return text;
}

std::string failure_text(const Report& report) {
  const std::optional<Counterexample>& found = report.result.counterexample;
  std::string text = (found ? counterexample_text(*found) : indented(report.detail, "")) + "\n";
  if (report.diagnosis) text += field("mistake", diagnosis_text(*report.diagnosis));
  if (report.saved.ends_with(".in")) {
    text += field("saved", fmt::format("{} (and .out, and .html to watch it)", report.saved));
  } else if (!report.saved.empty()) {
    text += field("saved", report.saved);
  }
  return report.replay.empty() ? text : text + field("replay", report.replay);
}

std::string_view verdict_word(const Report& report) {
  if (const std::optional<Verdict> verdict = report.verdict()) return name_of(*verdict);
  return report.skipped ? "skipped" : "no-verdict";
}

void print_report(const Report& report) {
  const Report::Status status = report.status();
  print(verdict_word(report), status == Report::Status::passed ? Tone::good : Tone::bad);
  print_line(fmt::format(": {}, {}", report.subject, report.extent));
  if (status == Report::Status::passed) print(indented(report.meaning));
  if (status == Report::Status::no_verdict) print(indented(report.detail));
  // Notes come first, since one may well be the cause.
  for (const std::string& note : notes_of(report)) print(field("note", note));
  if (status == Report::Status::failed) print("\n" + failure_text(report));
}

}  // namespace snakecheck::cli
