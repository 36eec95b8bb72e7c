#include "report/text.h"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "os/shell_words.h"
#include "report/difference.h"
#include "report/terminal.h"
#include "report/worth.h"
#include "runner/excerpt.h"

namespace snakecheck {
namespace {

constexpr std::string_view kMargin = "          ";

// A likeness is all that is known, so the text claims no more.
std::string diagnosis_text(const Diagnosis& diagnosis) {
  std::string names;
  for (const search::Mistake& one : diagnosis.mistakes)
    names.append(names.empty() ? "" : ", ").append(one.name);
  const char* evidence =
      diagnosis.mistakes.size() == 1
          ? to_translate(
                "It behaves like the planted fault {} on all {} tried,\n{} of which it gets wrong.")
          : to_translate(
                "It behaves like the planted faults {} on all {} tried,\n{} of which it gets "
                "wrong.");
  return mistake_text(diagnosis) + "\n" + advice_text(diagnosis) +
         tr(evidence, names, counted(diagnosis.cases, to_translate("case")),
            grouped(diagnosis.failing));
}

std::string numbered_line(const Source& source, int line) {
  return fmt::format("{:>4}  {}\n", line, line_of(source, line));
}

std::string coverage_text(const Report& report) {
  const Coverage& coverage = report.explanation.coverage.value();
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
  if (!report.saved.lcov.empty()) text += tr("{} (and .html to see it)", report.saved.lcov);
  return field(tr("coverage"), text);
}

std::string failure_in_one_line(const search::Trial& failure) {
  std::string input = abridged(failure.input.text(), 150);
  RE2::GlobalReplace(&input, "\n", " / ");
  if (!failure.failed()) return tr("Input: {}", input);
  return tr("Input: {}", input) + "\n" +
         tr("The answer is {}, and it gives {}.", first_line(abridged(failure.expected, 40)),
            failure.verdict == Verdict::wrong_answer ? first_line(abridged(failure.actual, 40))
                                                     : translated(name_of(failure.verdict)));
}

std::string no_patch_text(const Repair& repair, bool is_mistake_named) {
  std::string outcome =
      tr("None of the {} candidates mends it, and there are no more.", grouped(repair.candidates));
  if (repair.untried > 0) {
    outcome =
        tr("None of {} candidates mends it. Another {} were not tried, being too slow to build.",
           grouped(repair.candidates), grouped(repair.untried));
  }
  if (repair.is_cut_short)
    outcome = tr("None of {} candidates mends it. --fix-for gives the search longer.",
                 grouped(repair.candidates));
  if (is_mistake_named)
    outcome = tr("None of {} small edits mends it. The named mistake says what to change.",
                 grouped(repair.candidates));
  if (repair.is_cut_short && repair.candidates == 0) {
    outcome = tr("Its time ran out before any edit was tried. --fix-for gives the search longer.");
  }
  std::string text = field(tr("fix"), outcome);
  if (repair.remaining) {
    text +=
        field(tr("partial"),
              tr("This is no fix: the edit below mends some cases, and it still fails after it.") +
                  "\n" + failure_in_one_line(*repair.remaining)) +
        hunks_text(repair);
  }
  for (const Suspect& one : repair.suspects) {
    text += field(tr("suspect"), tr("Line {}: {}", one.line, one.why) + "\n" +
                                     numbered_line(repair.source, one.line));
  }
  return text;
}

}  // namespace

std::string expected_text(const Report& report) {
  if (const auto& difference = report.explanation.illustration.difference)
    return marked_text(difference->expected);
  const std::string& story = report.explanation.illustration.expected;
  if (story.empty() && report.result.counterexample.value().trial.expected.empty())
    return tr("(nothing)");
  return story.empty() ? shown_in_part(report.result.counterexample.value().trial.expected) : story;
}

std::string actual_text(const Report& report) {
  if (const auto& difference = report.explanation.illustration.difference)
    return marked_text(difference->actual);
  const search::Trial& trial = report.result.counterexample.value().trial;
  const std::string output = shown_in_part(trial.actual);
  if (trial.detail.empty()) return output.empty() ? tr("no answer") : output;
  if (output.empty()) return trial.detail;
  if (trial.verdict != Verdict::wrong_answer) {
    return trial.detail + "\n" + tr("its output:") + "\n" + indented(output, "| ");
  }
  if (report.puzzle->answers_are_numbers) return output + ": " + trial.detail;
  return output + "\n" + tr("The checker says: {}", trial.detail);
}

std::string field(std::string_view label, std::string_view text) {
  return fmt::format("{:<10}", label) + indented(text, kMargin).substr(kMargin.size());
}

std::string inspection_text(const Report& report) {
  const search::Inspection& inspection = report.explanation.inspection;
  std::string text;
  if (const std::optional<search::Divergence>& divergence = inspection.divergence) {
    text += "\n" +
            field(tr("inside"), divergence->sentence + "\n" +
                                    fmt::format("{:>4}  {}", divergence->line, divergence->code));
  }
  return inspection.picture.empty() ? text : text + "\n" + inspection.picture;
}

std::string counterexample_text(const Report& report) {
  const search::Counterexample& found = report.result.counterexample.value();
  const search::Illustration& illustration = report.explanation.illustration;
  std::string text = found.original_size > found.size
                         ? tr("Input of size {}, shrunk from {}", found.size, found.original_size)
                         : tr("Input of size {}", found.size);
  if (found.proved_smallest) text += illustration.proof;
  // A picture explains an input of Snake, whose lines are short.
  const std::string& input = found.input().text();
  text +=
      ":\n\n" + indented(illustration.picture.empty() ? shown_in_part(input) : input, "") + "\n";
  text += field(tr("expected"), expected_text(report));
  text += field(tr("actual"), actual_text(report));
  if (illustration.difference && !found.trial.detail.empty())
    text += field(tr("note"), found.trial.detail);
  if (found.trial.is_unconfirmed()) text += field(tr("doubt"), found.trial.doubt);
  if (const std::string cost = cost_text(found); !cost.empty()) text += field(tr("growth"), cost);
  if (!illustration.shrinking.sentence.empty())
    text += field(tr("shrinking"), illustration.shrinking.sentence);
  if (!illustration.picture.empty()) text += "\n" + illustration.picture;
  return text + inspection_text(report);
}

std::vector<std::string> notes_of(const Report& report) {
  std::vector<std::string> notes = report.result.notes;
  const search::Evidence& evidence = report.result.evidence;
  if (report.result.counterexample && !evidence.failed_test.empty()) {
    notes.push_back(tr("It was found on the test {}.", evidence.failed_test));
  }
  if (report.result.counterexample && evidence.samples > 0) {
    notes.push_back(tr("It passes the samples ({}).", evidence.samples));
  }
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
  if (diagnosis.mistakes.size() == 1) {
    return tr("Likely: {}", translated(diagnosis.mistakes.front().sentence));
  }
  std::string text = tr("Likely one of these, which behave alike:");
  for (const search::Mistake& one : diagnosis.mistakes) text += "\n- " + translated(one.sentence);
  return text;
}

std::string advice_text(const Diagnosis& diagnosis) {
  std::string text;
  for (const search::Mistake& one : diagnosis.mistakes) {
    const std::string advice = one.advice.empty() ? "" : translated(one.advice) + "\n";
    if (text.find(advice) == std::string::npos) text += advice;
  }
  return text;
}

std::string patch_check_text(const Repair& repair) {
  std::string text =
      tr("With this patch it passes {} (seed {}).", counted(repair.cases, "case"), repair.seed);
  for (const std::string& note : repair.notes) text += "\n" + note;
  return text;
}

std::string hunks_text(const Repair& repair) {
  std::string text;
  for (std::size_t i = 0; i < repair.hunks.size(); ++i) {
    const auto& [diff, failure, diagnosis, rule] = repair.hunks[i];
    std::string story = diff + failure_in_one_line(failure);
    if (diagnosis) story += "\n" + mistake_text(*diagnosis);
    text += field(tr("edit {}", i + 1), story) + "\n";
  }
  return text;
}

std::string repair_text(const Report& report) {
  const Repair& repair = report.explanation.repair.value();
  if (!repair.obstacle.empty())
    return field(tr("fix"), tr("--fix was skipped: {}.", repair.obstacle));
  if (!repair.patch) return no_patch_text(repair, report.explanation.diagnosis.has_value());
  const std::string text = field(tr("fix"), patch_check_text(repair)) + "\n" + repair.patch->shown +
                           "\n" + (repair.hunks.size() > 1 ? hunks_text(repair) : "");
  if (report.saved.patched_copy.empty()) return text;
  // `patch` refuses a link.
  std::error_code ignored;
  const os::Path& file = repair.source.path;
  const os::Arguments apply{"patch",
                            "--binary",
                            "-i",
                            report.saved.patched_copy + ".patch",
                            "--",
                            std::filesystem::is_symlink(file, ignored)
                                ? std::filesystem::canonical(file, ignored)
                                : file};
  return text + field(tr("patched"), report.saved.patched_copy) +
         field(tr("apply"), os::join_command(apply));
}

std::string failure_text(const Report& report) {
  const std::optional<search::Counterexample>& found = report.result.counterexample;
  std::string text =
      (found ? counterexample_text(report) : indented(report.completion.detail, "")) + "\n";
  if (report.explanation.diagnosis)
    text += field(tr("mistake"), diagnosis_text(*report.explanation.diagnosis));
  if (report.saved.input.ends_with(".in")) {
    text += field(tr("saved"), !report.explanation.illustration.film.empty()
                                   ? tr("{} (and .out, and .html to watch it)", report.saved.input)
                                   : tr("{} (and .out and .html)", report.saved.input));
  } else if (!report.saved.input.empty()) {
    text += field(tr("saved"), report.saved.input);
  }
  if (!report.saved.replay_command.empty())
    text += field(tr("replay"), report.saved.replay_command);
  if (!report.saved.try_command.empty()) text += field(tr("next"), report.saved.try_command);
  return report.explanation.repair ? text + repair_text(report) : text;
}

std::string_view verdict_word(const Report& report) {
  if (const std::optional<Verdict> verdict = report.verdict()) return name_of(*verdict);
  if (report.completion.kind == Report::Completion::Kind::does_not_build)
    return to_translate("does-not-build");
  return report.status() == Report::Status::skipped ? to_translate("skipped")
                                                    : to_translate("no-verdict");
}

std::string verdict_text(const Report& report) { return translated(verdict_word(report)); }

void print_report(const Report& report) {
  const Report::Status status = report.status();
  print(verdict_text(report), status == Report::Status::passed ? Tone::good : Tone::bad);
  print_line(fmt::format(": {}, {}", report.subject, report.wording.extent));
  if (status == Report::Status::passed) print(indented(report.wording.meaning));
  if (status == Report::Status::no_verdict) print(indented(report.completion.detail));
  // Notes come first, since one may well be the cause.
  for (const std::string& note : notes_of(report)) print(field(tr("note"), note));
  if (report.explanation.coverage) print(coverage_text(report));
  if (report.shows_a_difference()) print("\n" + failure_text(report));
}

}  // namespace snakecheck
