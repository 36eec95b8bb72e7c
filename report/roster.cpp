#include "report/roster.h"

#include <unicode/normalizer2.h>

#include <map>
#include <set>

#include <fmt/ranges.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "os/own_files.h"
#include "report/terminal.h"
#include "report/text.h"
#include "report/worth.h"
#include "runner/decode.h"
#include "runner/excerpt.h"

namespace snakecheck {
namespace {

// Names come in CP949 from Windows archives, and with their syllables taken apart from macOS.
std::string readable_name(const std::string& bytes) {
  UErrorCode error = U_ZERO_ERROR;
  std::string name;
  icu::Normalizer2::getNFCInstance(error)
      ->normalize(icu::UnicodeString::fromUTF8(decode(bytes).text), error)
      .toUTF8String(name);
  return name;
}

// A log mostly opens with the file or the function, and not with the error.
std::string first_error_in(const std::string& log) {
  static const RE2 line_with_an_error(R"((?i)\n([^\n]*error[^\n]*))", RE2::Latin1);
  std::string line;
  return RE2::PartialMatch(log, line_with_an_error, &line) ? std::string(trimmed(line))
                                                           : first_line(log);
}

std::string sentences_of(const Diagnosis& diagnosis) {
  std::vector<std::string> sentences;
  if (diagnosis.mistakes.size() > 1)
    sentences.push_back(tr("Likely one of these, which behave alike:"));
  for (const search::Mistake& one : diagnosis.mistakes)
    sentences.push_back(translated(one.sentence));
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string mistake_of(const Report& part) {
  if (part.status() == Report::Status::unconfirmed)
    return part.result.counterexample.value().trial.doubt;
  if (part.explanation.diagnosis) return sentences_of(*part.explanation.diagnosis);
  if (part.explanation.inspection.divergence)
    return part.explanation.inspection.divergence->sentence;
  if (part.completion.kind == Report::Completion::Kind::does_not_build)
    return first_error_in(part.completion.detail);
  if (!part.result.counterexample) return first_line(part.completion.detail);
  const std::string cost = cost_text(*part.result.counterexample);
  return cost.empty() ? first_line(part.result.counterexample->trial.detail) : cost;
}

std::string change_of(const Report& part, bool is_first_run) {
  if (part.history.is_reused || is_first_run) return "";
  if (part.history.earlier_verdict.empty()) return tr("new");
  return tr("checked again; it was {}", translated(part.history.earlier_verdict));
}

bool is_first_run(const Report& whole) {
  return std::ranges::all_of(
      whole.parts, [](const Report& part) { return part.history.earlier_verdict.empty(); });
}

// A spreadsheet runs a cell that starts with one of these signs, in either width. It would
// round a long number.
std::string csv_cell(const std::string& text) {
  static const RE2 formula(R"(^[\s\pZ]*[-=+@＝＋－＠]|^\t|^\s*\d{12,}\s*$)");
  std::string cell = printable(text);
  if (RE2::PartialMatch(cell, formula)) cell.insert(0, "'");
  RE2::GlobalReplace(&cell, "\"", "\"\"");
  return "\"" + cell + "\"";
}

}  // namespace

std::vector<RosterRow> roster_of(const Report& whole) {
  std::map<std::string, const Report*> parts;
  for (const Report& part : whole.parts) parts[part.name] = &part;
  std::vector<RosterRow> rows;
  for (const classroom::Student& student : whole.students) {
    const std::string name = readable_name(student.name);
    const std::size_t before = rows.size();
    for (const std::string& file : student.solutions) {
      if (!parts.contains(file)) {
        rows.push_back({name, file, "no-verdict", tr("The run was interrupted.")});
        continue;
      }
      const Report& part = *parts.at(file);
      rows.push_back({name, file, std::string(verdict_word(part)), mistake_of(part),
                      fmt::format("{}", fmt::join(part.for_a_judge, " ")),
                      change_of(part, is_first_run(whole)), &part});
    }
    for (const std::string& file : student.not_run) {
      rows.push_back({name, file, to_translate("not-run"),
                      tr("snakecheck does not build this kind of file.")});
    }
    for (const std::string& file : student.unreadable) {
      rows.push_back(
          {name, file, "no-verdict", tr("It cannot be read, or is a link that leads nowhere.")});
    }
    if (rows.size() == before) rows.push_back({name, "", to_translate("no-solution")});
  }
  return rows;
}

std::vector<std::string> roster_titles() {
  return {tr("student"), tr("file"), tr("verdict"), tr("mistake"), tr("a judge may refuse"),
          tr("change")};
}

std::vector<std::string> cells_of(const RosterRow& row) {
  return {row.student, readable_name(row.file), translated(row.verdict),
          row.mistake, row.for_a_judge,         row.change};
}

std::string roster_summary(const Report& whole) {
  std::set<std::string> passing;
  for (const RosterRow& row : roster_of(whole)) {
    if (row.verdict == "pass" || row.verdict == "unconfirmed") passing.insert(row.student);
  }
  std::string text =
      tr("Students with a solution that passes: {} of {}.", passing.size(), whole.students.size());
  const auto reused =
      std::ranges::count_if(whole.parts, [](const Report& part) { return part.history.is_reused; });
  if (reused == 0) return text;
  return text + " " +
         tr("Files checked now: {}. Unchanged since an earlier run: {}; --recheck checks them "
            "again.",
            std::ssize(whole.parts) - reused, reused);
}

std::string in_one_line(const std::string& text) {
  std::string line = printable(text);
  RE2::GlobalReplace(&line, "\n", "\\\\x0A");
  return line;
}

// The rows above it have the details of each file that was checked.
std::string roster_text(const Report& whole) {
  std::string text;
  for (const RosterRow& row : roster_of(whole)) {
    std::vector<std::string> remarks{row.part == nullptr ? row.file : "", row.mistake, row.change};
    std::erase(remarks, "");
    text +=
        in_one_line(std::string(trimmed(fmt::format(
            "{:<18} {:<19} {}", row.student, translated(row.verdict), fmt::join(remarks, "  "))))) +
        "\n";
  }
  return text + "\n" + roster_summary(whole);
}

// The mark at its start makes Excel read UTF-8. The last column's title is the seal of
// os/own_files.h.
std::string csv_of(const Report& whole) {
  std::string text = fmt::format("{}file,verdict,mistake,judge,change,input,expected,actual,{}\r\n",
                                 kCsvStart, os::kBlankSeal);
  for (const RosterRow& row : roster_of(whole)) {
    std::vector<std::string> cells = cells_of(row);
    cells[2] = row.verdict;
    if (row.part != nullptr && row.part->result.counterexample) {
      const search::Trial& failure = row.part->result.counterexample->trial;
      cells.insert(cells.end(), {abridged(failure.input.text()), abridged(failure.expected),
                                 abridged(failure.actual)});
    }
    cells.resize(9);
    for (const std::string& cell : cells) text += csv_cell(cell) + ",";
    text += "\r\n";
  }
  return os::sealed(text);
}

Json roster_json(const Report& whole) {
  Json rows = Json::array();
  for (const RosterRow& row : roster_of(whole)) {
    rows.push_back(Json::object({{"student", row.student},
                                 {"file", row.file.empty() ? Json() : Json(row.file)},
                                 {"verdict", row.verdict},
                                 {"mistake", row.mistake},
                                 {"judge", row.for_a_judge},
                                 {"change", row.change},
                                 {"reused", row.part != nullptr && row.part->history.is_reused}}));
  }
  return rows;
}

}  // namespace snakecheck
