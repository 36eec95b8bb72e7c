#include "report/pages/report_page.h"

#include <map>
#include <sstream>

#include "os/messages.h"
#include "report/difference.h"
#include "report/groups.h"
#include "report/pages/pages.h"
#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"
#include "report/worth.h"

namespace snakecheck {
namespace {

// `marks` has the class of each line that stands out.
std::string listing(const std::string& text, const std::map<int, std::string>& marks,
                    bool is_numbered = true) {
  std::string html = fmt::format("<pre class=\"listing{}\">", is_numbered ? " numbered" : "");
  std::istringstream lines(text);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const auto mark = marks.find(++number);
    html += fmt::format("<span class=\"{}\">{}\n</span>", mark == marks.end() ? "" : mark->second,
                        html_text(line));
  }
  return html + "</pre>\n";
}

std::string fact(const std::string& name, const std::string& value) {
  return fmt::format("<dt>{}</dt><dd>{}</dd>\n", html_text(name), html_text(value));
}

std::string patch_html(const std::string& diff) {
  std::map<int, std::string> marks;
  std::istringstream lines(diff);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    if (++number > 2 && (line.starts_with('+') || line.starts_with('-')))
      marks[number] = line.starts_with('+') ? "added" : "removed";
  }
  return listing(diff, marks, false);
}

std::string repair_html(const Report& report) {
  const Repair& repair = report.explanation.repair.value();
  std::map<int, std::string> marks;
  std::string html = "<h3>" + html_text(tr("fix")) + "</h3>\n";
  if (repair.patch) {
    html +=
        "<p>" + html_text(patch_check_text(repair)) + "</p>\n" + patch_html(repair.patch->shown);
    if (repair.hunks.size() > 1) html += "<pre>" + html_text(hunks_text(repair)) + "</pre>\n";
    for (const int line : repair.patch->lines) marks[line] = "partly";
  } else {
    html += "<pre>" + html_text(repair_text(report)) + "</pre>\n";
    for (const Suspect& suspect : repair.suspects) marks[suspect.line] = "partly";
  }
  return html + "<h3>" + html_text(tr("source")) + "</h3>\n" + listing(repair.source.text, marks);
}

std::string marked_html(const search::Marked& whole) {
  const search::Marked near = near_the_mark(whole);
  return fmt::format(
      "{}<mark>{}</mark>{}", html_text(near.before),
      html_text(near.token.empty() && near.after.empty() ? tr("it ends here") : near.token),
      html_text(near.after));
}

// For a puzzle that has no film of its own.
std::string outputs_html(const Report& report) {
  const auto column = [](const std::string& title, const std::string& html) {
    return fmt::format("<div class=\"input\"><h3>{}</h3><pre>{}</pre></div>\n", html_text(title),
                       html);
  };
  const std::optional<search::Difference>& difference = report.explanation.illustration.difference;
  return "<div class=\"outputs\">\n" +
         column(tr("input"),
                html_text(shown_in_part(report.result.counterexample.value().input().text()))) +
         column(tr("expected"),
                difference ? marked_html(difference->expected) : html_text(expected_text(report))) +
         column(tr("actual"),
                difference ? marked_html(difference->actual) : html_text(actual_text(report))) +
         "</div>\n";
}

std::string story_html(const Report& report) {
  const search::Illustration& illustration = report.explanation.illustration;
  std::string html = "<dl class=\"facts\">\n";
  if (report.result.counterexample && !illustration.film.empty()) {
    html += fact(tr("expected"), expected_text(report)) + fact(tr("actual"), actual_text(report));
  }
  if (report.status() == Report::Status::unconfirmed && report.result.counterexample) {
    html += fact(tr("doubt"), report.result.counterexample->trial.doubt);
  }
  const std::string cost =
      report.result.counterexample ? cost_text(*report.result.counterexample) : "";
  if (!cost.empty()) html += fact(tr("growth"), cost);
  if (!illustration.shrinking.sentence.empty())
    html += fact(tr("shrinking"), illustration.shrinking.sentence);
  const search::Inspection& inspection = report.explanation.inspection;
  if (inspection.divergence) {
    html += fact(tr("inside"), inspection.divergence->sentence) + "<dt></dt><dd><code>" +
            html_text(inspection.divergence->code) + "</code></dd>\n";
  }
  if (report.explanation.diagnosis)
    html += fact(tr("mistake"), mistake_text(*report.explanation.diagnosis) + "\n" +
                                    advice_text(*report.explanation.diagnosis));
  for (const std::string& note : notes_of(report)) html += fact(tr("note"), note);
  html += "</dl>\n" + case_html(report);
  if (!inspection.picture.empty()) html += "<pre>" + html_text(inspection.picture) + "</pre>\n";
  return report.explanation.repair ? html + repair_html(report) : html;
}

// A column that says nothing in any row is left out.
std::string roster_html(const std::vector<RosterRow>& rows) {
  const std::vector<std::string> titles = roster_titles();
  std::vector<bool> is_used(titles.size());
  for (const RosterRow& row : rows) {
    const std::vector<std::string> cells = cells_of(row);
    for (std::size_t i = 0; i < cells.size(); ++i) is_used[i] = is_used[i] || !cells[i].empty();
  }
  const auto row_html = [&](const char* tag, const std::vector<std::string>& cells) {
    std::string html;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (is_used[i]) html += fmt::format("<{0}>{1}</{0}>", tag, html_text(cells[i]));
    }
    return html + "</tr>\n";
  };
  std::string html = "<table class=\"roster\">\n<tr>" + row_html("th", titles);
  for (const RosterRow& row : rows) {
    const char* tone = row.verdict == "unconfirmed" ? "" : "bad";
    html += fmt::format("<tr class=\"{}\">", row.verdict == "pass" ? "good" : tone) +
            row_html("td", cells_of(row));
  }
  return html + "</table>\n";
}

std::string pass_html(const Report& part) {
  std::string html = "<p class=\"passed\">" + html_text(title_of(part)) + "</p>\n";
  for (const std::string& note : notes_of(part))
    html += "<p class=\"hint\">" + html_text(note) + "</p>\n";
  return html;
}

std::string banner(bool is_good, const std::string& text) {
  return fmt::format("<p class=\"verdict {}\">{}</p>\n", is_good ? "good" : "bad", html_text(text));
}

}  // namespace

std::string case_html(const Report& report) {
  const std::optional<search::Counterexample>& found = report.result.counterexample;
  if (!found) return "<pre>" + html_text(report.completion.detail) + "</pre>\n";
  const std::string& film = report.explanation.illustration.film;
  return film.empty() ? outputs_html(report)
                      : report.puzzle->explainer->player_html(film, found->input().text(),
                                                              found->trial.expected);
}

std::string counterexample_page(const Report& report) {
  return page(report.subject + ": " + verdict_text(report), story_html(report), *report.puzzle);
}

std::string class_page(const Report& report) {
  const std::vector<Group> groups = groups_of(report);
  std::string html = banner(report.status() == Report::Status::passed, tally_of(report));
  if (!report.students.empty())
    html += "<p>" + html_text(roster_summary(report)) + "</p>\n" + roster_html(roster_of(report));
  for (const Group& group : groups) {
    html += fmt::format("<h2>{} ({})</h2>\n", html_text(group.title), group.parts.size());
    for (const Report* part : group.parts) {
      const std::string title = html_text(title_of(*part));
      html += group.status == Report::Status::passed
                  ? pass_html(*part)
                  : fmt::format("<details{}><summary>{}: {}</summary>\n{}</details>\n",
                                part == group.parts.front() ? " open" : "", title,
                                html_text(verdict_text(*part)), story_html(*part));
    }
  }
  return page("snakecheck: " + report.subject, html, *report.puzzle);
}

std::map<std::string, std::string> feedback_pages(const Report& report) {
  std::map<std::string, std::vector<RosterRow>> by_student;
  for (const RosterRow& row : roster_of(report)) by_student[row.student].push_back(row);
  std::map<std::string, std::string> pages;
  for (const auto& [student, rows] : by_student) {
    std::string html = roster_html(rows);
    for (const RosterRow& row : rows) {
      if (row.part == nullptr) continue;
      html +=
          fmt::format("<h2>{}: {}</h2>\n", html_text(row.file), html_text(verdict_text(*row.part)));
      html += row.verdict == "pass" ? pass_html(*row.part) + "<pre>" +
                                          html_text(row.part->wording.meaning) + "</pre>\n"
                                    : story_html(*row.part);
    }
    pages[student + ".html"] = page(student, html, *report.puzzle);
  }
  return pages;
}

std::string coverage_html(const Coverage& coverage) {
  std::map<int, std::string> marks;
  const std::vector<int> never = coverage.lines(Coverage::Reach::none);
  for (const int line : never) marks[line] = "never";
  for (const int line : coverage.lines(Coverage::Reach::part)) marks[line] = "partly";
  return fmt::format(
      "<p>{} <span class=\"never\">{}</span> <span class=\"partly\">{}</span></p>\n{}",
      html_text(
          tr("{} of {} lines ran.", coverage.hits.size() - never.size(), coverage.hits.size())),
      html_text(tr("never ran")), html_text(tr("a branch never ran")),
      listing(coverage.source.text, marks));
}

}  // namespace snakecheck
