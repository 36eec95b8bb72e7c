#include "cli/report/groups.h"

#include <algorithm>

#include "cli/report/text.h"
#include "os/messages.h"

namespace snakecheck::cli {

std::vector<Group> groups_of(const Report& report) {
  std::vector<Group> groups;
  for (const Report& part :
       report.parts.empty() ? std::span(&report, 1) : std::span(report.parts)) {
    const std::string title = part.diagnosis ? mistake_text(*part.diagnosis) : verdict_text(part);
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
  std::size_t passed = 0;
  std::size_t all = 0;
  for (const Group& group : groups_of(report)) {
    passed += group.status == Report::Status::passed ? group.parts.size() : 0;
    all += group.status == Report::Status::skipped ? 0 : group.parts.size();
  }
  std::string text = tr("{} of {} pass (seed {}).", passed, all, report.seed.value_or(0));
  if (passed > 0) text += " " + tr("A pass is evidence, not a proof.");
  return report.parts.empty() || report.meaning.empty() ? text : text + " " + report.meaning;
}

std::string title_of(const Report& part) { return part.name.empty() ? part.subject : part.name; }

}  // namespace snakecheck::cli
