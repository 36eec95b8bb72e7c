#include "report/groups.h"

#include <algorithm>
#include <span>

#include "os/messages.h"
#include "report/text.h"

namespace snakecheck {
namespace {

std::span<const Report> parts_of(const Report& report) {
  return report.parts.empty() ? std::span(&report, 1) : std::span(report.parts);
}

}  // namespace

std::vector<Group> groups_of(const Report& report) {
  std::vector<Group> groups;
  for (const Report& part : parts_of(report)) {
    const std::string title =
        part.explanation.diagnosis ? mistake_text(*part.explanation.diagnosis) : verdict_text(part);
    auto group = std::ranges::find(groups, title, &Group::title);
    if (group == groups.end()) group = groups.insert(group, {title, part.status(), {}});
    group->parts.push_back(&part);
  }
  std::ranges::stable_sort(groups, {}, [](const Group& group) {
    return std::tuple(group.status != Report::Status::failed,
                      group.status == Report::Status::passed, -std::ssize(group.parts));
  });
  return groups;
}

std::string tally_of(const Report& report) {
  const std::span<const Report> parts = parts_of(report);
  const auto passed = std::ranges::count(parts, Report::Status::passed, &Report::status);
  const auto all =
      std::ssize(parts) - std::ranges::count(parts, Report::Status::skipped, &Report::status);
  std::string text = tr("{} of {} pass (seed {}).", passed, all, report.seed.value_or(0));
  if (const auto unconfirmed =
          std::ranges::count(parts, Report::Status::unconfirmed, &Report::status)) {
    text += " " + tr("Unconfirmed, and not counted against anybody: {}.", unconfirmed);
  }
  if (passed > 0) text += " " + tr("A pass is evidence, not a proof.");
  for (const std::string& note : report.result.notes) {
    if (report.parts_key == "results") text += " " + note;
  }
  return text;
}

std::string title_of(const Report& part) { return part.name.empty() ? part.subject : part.name; }

}  // namespace snakecheck
