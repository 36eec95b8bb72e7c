#include "report/markdown.h"

#include <algorithm>

#include <fmt/ranges.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "os/own_files.h"
#include "report/groups.h"
#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck {
namespace {

// More backticks than the text has in a row.
std::string fence_for(const std::string& text, std::string fence) {
  while (text.find(fence) != std::string::npos) fence += '`';
  return fence;
}

// Code is the one place where neither markup, links nor mentions are made of a text.
std::string code_span(std::string_view text) {
  std::string line = printable(text);
  std::ranges::replace(line, '\n', ' ');
  return fmt::format("{0} {1} {0}", fence_for(line, "`"), line);
}

std::string code_block(std::string_view text) {
  const std::string lines = indented(printable(text), "");
  return fmt::format("{0}text\n{1}{0}\n\n", fence_for(lines, "```"), lines);
}

std::string heading_of(const Group& group) {
  std::string title;
  for (const char c : group.title)
    title += c == '\n' ? " " : (c == '*' ? "\\*" : std::string(1, c));
  return fmt::format("## {} ({})\n\n", title, group.parts.size());
}

// A bar ends a cell even inside a code span.
std::string roster_markdown(const Report& report) {
  std::string text = fmt::format("{}\n\n| {} |\n|---|---|---|---|---|---|\n",
                                 roster_summary(report), fmt::join(roster_titles(), " | "));
  for (const RosterRow& row : roster_of(report)) {
    for (std::string cell : cells_of(row)) {
      RE2::GlobalReplace(&cell, R"(\\*\|)", R"(\\|)");
      text += "| " + (cell.empty() ? "" : code_span(cell)) + " ";
    }
    text += "|\n";
  }
  return text + "\n";
}

}  // namespace

std::string markdown_of(const Report& report) {
  const std::vector<Group> groups = groups_of(report);
  std::string text =
      fmt::format("# snakecheck: {}\n\n{}\n\n", code_span(report.subject), tally_of(report));
  if (!report.students.empty()) text += roster_markdown(report);
  for (const Group& group : groups) {
    text += heading_of(group);
    const bool is_list =
        group.status == Report::Status::passed || group.status == Report::Status::skipped;
    for (const Report* part : group.parts) {
      if (is_list) {
        text += fmt::format("- {}: {}\n", code_span(title_of(*part)),
                            group.status == Report::Status::skipped
                                ? part->completion.detail
                                : counted(part->result.runs, "case"));
        for (const std::string& note : notes_of(*part)) text += "  - " + code_span(note) + "\n";
        continue;
      }
      std::string story;
      for (const std::string& note : notes_of(*part)) story += field(tr("note"), note);
      story += part->result.counterexample ? counterexample_text(*part) : part->completion.detail;
      if (part->explanation.repair) story += "\n" + repair_text(*part);
      text += fmt::format("### {}: {}\n\n{}", code_span(title_of(*part)), verdict_text(*part),
                          code_block(story));
    }
    if (is_list) text += "\n";
  }
  return os::sealed(fmt::format("{}<!-- {} -->\n", text, os::kBlankSeal));
}

}  // namespace snakecheck
