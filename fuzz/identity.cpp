#include "fuzz/identity.h"

#include <algorithm>

#include <fmt/format.h>

#include "os/errors.h"

namespace snakecheck::fuzz {
namespace {

template <class Record>
bool share_a_text(const Record& a, const Record& b) {
  return std::ranges::any_of(a.digests, [&](const auto& text) { return b.digests.contains(text); });
}

SubjectRecord united(SubjectRecord record, const SubjectRecord& other) {
  record.digests.insert(other.digests.begin(), other.digests.end());
  record.problem.digests.insert(other.problem.digests.begin(), other.problem.digests.end());
  return record;
}

[[noreturn]] void refuse(const os::Path& folder, const SubjectRecord& own,
                         const SubjectRecord& other) {
  throw InputError(
      fmt::format("{} is a campaign of {}, not of {}: use that subject, or another folder",
                  folder.string(), own.describe(), other.describe()));
}

// A puzzle stays the same if it is edited in its place, or copied as it is.
void require_same_problem(const os::Path& folder, const ProblemRecord& own,
                          const ProblemRecord& other) {
  if (own.path == other.path || share_a_text(own, other)) return;
  const auto describe = [](const ProblemRecord& one) {
    return one.is_default() ? "that is built in" : one.path;
  };
  throw InputError(fmt::format(
      "{} is a campaign for the puzzle {}, not for {}: use that puzzle, or another folder",
      folder.string(), describe(own), describe(other)));
}

}  // namespace

SubjectRecord continued_by(const SubjectRecord& held, const SubjectRecord& next,
                           const os::Path& folder) {
  if (held.kind.empty() || next.kind.empty()) return next.kind.empty() ? held : next;
  std::error_code ignored;
  const bool moved = next.kind == "solution" && !std::filesystem::exists(held.path, ignored) &&
                     (held.relative_path == next.relative_path || share_a_text(held, next));
  if (held.kind != next.kind || (held.describe() != next.describe() && !moved)) {
    refuse(folder, held, next);
  }
  require_same_problem(folder, held.problem, next.problem);
  return united(next, held);
}

SubjectRecord joined_with(const SubjectRecord& held, const SubjectRecord& other,
                          const os::Path& folder) {
  if (held.kind.empty() || other.kind.empty()) return other.kind.empty() ? held : other;
  const bool copied = held.name == other.name && share_a_text(held, other);
  if (held.kind != other.kind || (held.describe() != other.describe() && !copied)) {
    refuse(folder, other, held);
  }
  require_same_problem(folder, other.problem, held.problem);
  return united(held, other);
}

std::string note_on_other_texts(const Summary& summary) {
  std::map<std::string, std::int64_t> executions;
  for (const auto& [key, run] : summary.stints) {
    if (search::find_wrong_solution(*summary.default_puzzle, run.subject) == nullptr)
      executions[run.text] += run.executions;
  }
  if (summary.text.empty()) {
    if (executions.size() < 2 || summary.tested) return "";
    return fmt::format("The executions were of {} different texts of it.", executions.size());
  }
  executions.erase(summary.text);
  std::int64_t earlier = 0;
  for (const auto& [text, count] : executions) earlier += count;
  if (earlier == 0) return "";
  return fmt::format(
      "It has been edited or rebuilt since an earlier start. The {} executions before that change "
      "are not counted.",
      earlier);
}

}  // namespace snakecheck::fuzz
