#include "cli/report/text.h"

#include <algorithm>

#include <fmt/format.h>

#include "cli/report/picture.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "oracle/oracle.h"
#include "os/messages.h"
#include "os/shell_words.h"

namespace snakecheck::cli {
namespace {

constexpr std::string_view kMargin = "          ";

// A likeness is all that is known, so the text claims no more.
std::string diagnosis_text(const Diagnosis& diagnosis) {
  std::string names(diagnosis.fault->name);
  for (const Fault* fault : diagnosis.alternatives) names += fmt::format(", {}", fault->name);
  const char* likeness =
      diagnosis.alternatives.empty()
          ? to_translate(
                "It behaves like the planted fault {} on all {} tried,\n{} of which it gets wrong.")
          : to_translate(
                "It behaves like the planted faults {} on all {} tried,\n{} of which it gets "
                "wrong.");
  return mistake_text(diagnosis) + "\n" +
         tr(likeness, names, counted(diagnosis.cases, to_translate("case")),
            grouped(diagnosis.failing));
}

std::string numbered_line(const Source& source, int line) {
  return fmt::format("{:>4}  {}\n", line, line_of(source, line));
}

std::string coverage_text(const Report& report) {
  const Coverage& coverage = report.coverage.value();
  const std::vector<int> never = coverage.lines(Coverage::Reach::none);
  std::string text = tr("{} of {} lines ran, in {}.", coverage.hits.size() - never.size(),
                        coverage.hits.size(), counted(coverage.cases, "case")) +
                     "\n";
  const auto list = [&](const std::string& title, const std::vector<int>& lines) {
    if (!lines.empty()) text += title + "\n";
    for (const int line : lines) text += numbered_line(coverage.source, line);
  };
  list(tr("These never ran:"), never);
  list(tr("These have a branch that never ran:"), coverage.lines(Coverage::Reach::part));
  if (!report.coverage_file.empty()) text += tr("{} (and .html to see it)", report.coverage_file);
  return field(tr("coverage"), text);
}

}  // namespace

Outcome expected_of(const Counterexample& found) {
  return found.judgement.expected ? *found.judgement.expected : oracle::play(found.game);
}

std::string expected_text(const Outcome& expected) {
  const char* story =
      expected.ending == Ending::wall
          ? to_translate(
                "{0}: hits the wall at ({1},{2}) in second {0}, length {3}, apples eaten {4}")
          : to_translate(
                "{0}: hits its body at ({1},{2}) in second {0}, length {3}, apples eaten {4}");
  return tr(story, expected.end_time, expected.head.row, expected.head.column, expected.length,
            expected.apples_eaten);
}

std::string actual_text(const Judgement& judgement) {
  if (judgement.detail.empty())
    return judgement.actual.empty() ? tr("no answer") : judgement.actual;
  if (judgement.actual.empty()) return judgement.detail;
  if (judgement.verdict == Verdict::wrong_answer) return judgement.actual + ": " + judgement.detail;
  return judgement.detail + "\n" + tr("its output:") + "\n" + indented(judgement.actual, "| ");
}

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
  const int size = size_of(found.game);
  std::string text = found.original_size > size
                         ? tr("Input of size {}, shrunk from {}", size, found.original_size)
                         : tr("Input of size {}", size);
  if (found.proved_smallest) {
    text +=
        tr(". No smaller case fails so, of all with their apples\nin reading order and no turn "
           "after the end");
  }
  text += ":\n\n" + write_case(found.game) + "\n";
  text += field(tr("expected"), expected_text(expected));
  text += field(tr("actual"), actual_text(found.judgement));

  const int second = second_that_matters(found);
  text += "\n" + (second == expected.end_time
                      ? tr("Before second {}, which the snake does not survive:", second)
                      : tr("Before second {}, which the snake survives:", second));
  return text + "\n" + draw(oracle::state_at(found.game, second - 1), found.game.board_side) +
         indented(translated(kLegend), "    ");
}

std::vector<std::string> notes_of(const Report& report) {
  std::vector<std::string> notes = report.result.notes;
  const Evidence& evidence = report.result.evidence;
  if (evidence.remembered_fails) {
    notes.push_back(tr("An earlier counterexample was tried first, and still fails."));
  } else if (evidence.remembered > 0 && report.result.counterexample) {
    // Sanitizers come after the search, so they have not seen them.
    notes.push_back(
        tr("Its earlier counterexamples ({}) were tried first, and get the right answer.",
           evidence.remembered));
  } else if (evidence.remembered > 0) {
    notes.push_back(tr("Its earlier counterexamples ({}) were tried first, and now pass.",
                       evidence.remembered));
  }
  return notes;
}

std::string mistake_text(const Diagnosis& diagnosis) {
  if (diagnosis.alternatives.empty()) return tr("Likely: {}", translated(diagnosis.fault->mistake));
  std::string text = tr("Likely one of these, which behave alike:") + "\n- " +
                     translated(diagnosis.fault->mistake);
  for (const Fault* fault : diagnosis.alternatives) text += "\n- " + translated(fault->mistake);
  return text;
}

std::string repair_text(const Report& report) {
  const Repair& repair = report.repair.value();
  if (!repair.obstacle.empty())
    return field(tr("fix"), tr("--fix was skipped: {}.", repair.obstacle));
  if (!repair.patch) {
    std::string text = field(
        tr("fix"), repair.is_cut_short
                       ? tr("None of {} candidates mends it. --fix-for gives the search longer.",
                            grouped(repair.candidates))
                       : tr("None of the {} candidates mends it, and there are no more.",
                            grouped(repair.candidates)));
    for (const Suspect& one : repair.suspects) {
      text += field(tr("suspect"), tr("Line {}: {}", one.line, one.why) + "\n" +
                                       numbered_line(repair.source, one.line));
    }
    return text;
  }
  std::string diff = repair.patch->diff;
  std::erase(diff, '\r');
  const std::string text = field(tr("fix"), tr("With this patch it passes {} (seed {}).",
                                               counted(repair.cases, "case"), repair.seed)) +
                           "\n" + diff + "\n";
  if (report.patched.empty()) return text;
  const os::Arguments apply{"patch", "--binary",        "-i", report.patched + ".patch",
                            "--",    repair.source.path};
  return text + field(tr("patched"), report.patched) + field(tr("apply"), os::join_command(apply));
}

std::string failure_text(const Report& report) {
  const std::optional<Counterexample>& found = report.result.counterexample;
  std::string text = (found ? counterexample_text(*found) : indented(report.detail, "")) + "\n";
  if (report.diagnosis) text += field(tr("mistake"), diagnosis_text(*report.diagnosis));
  if (report.saved.ends_with(".in")) {
    text += field(tr("saved"), tr("{} (and .out, and .html to watch it)", report.saved));
  } else if (!report.saved.empty()) {
    text += field(tr("saved"), report.saved);
  }
  if (!report.replay.empty()) text += field(tr("replay"), report.replay);
  if (!report.next.empty()) text += field(tr("next"), report.next);
  return report.repair ? text + repair_text(report) : text;
}

std::string_view verdict_word(const Report& report) {
  if (const std::optional<Verdict> verdict = report.verdict()) return name_of(*verdict);
  if (!report.builds) return to_translate("does-not-build");
  return report.skipped ? to_translate("skipped") : to_translate("no-verdict");
}

std::string verdict_text(const Report& report) { return translated(verdict_word(report)); }

void print_report(const Report& report) {
  const Report::Status status = report.status();
  print(verdict_text(report), status == Report::Status::passed ? Tone::good : Tone::bad);
  print_line(fmt::format(": {}, {}", report.subject, report.extent));
  if (status == Report::Status::passed) print(indented(report.meaning));
  if (status == Report::Status::no_verdict) print(indented(report.detail));
  // Notes come first, since one may well be the cause.
  for (const std::string& note : notes_of(report)) print(field(tr("note"), note));
  if (report.coverage) print(coverage_text(report));
  if (status == Report::Status::failed) print("\n" + failure_text(report));
}

}  // namespace snakecheck::cli
