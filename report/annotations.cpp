#include "report/annotations.h"

#include <cstdlib>

#include "os/messages.h"
#include "report/groups.h"
#include "report/text.h"
#include "runner/languages.h"

namespace snakecheck {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char c : text)
    safe +=
        special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("%{:02X}", c);
  return safe;
}

std::string property(std::string_view text) { return escaped(text, "%\r\n:,"); }

// A file is named from the top of the repository.
std::string place_of(const Report& part) {
  if (find_language(part.subject) == nullptr) return "";
  const char* top = std::getenv("GITHUB_WORKSPACE");
  const os::Path file = std::filesystem::proximate(part.subject, top == nullptr ? "." : top);
  // The subject may be a command that ends in a file's name.
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(part.subject, ignored) || *file.begin() == "..") return "";
  int line = 1;
  if (part.explanation.repair && part.explanation.repair->patch)
    line = part.explanation.repair->patch->lines.front();
  if (part.explanation.repair && !part.explanation.repair->suspects.empty())
    line = part.explanation.repair->suspects.front().line;
  return fmt::format("file={},line={},", property(file.string()), line);
}

}  // namespace

std::vector<std::string> annotations_of(const Report& report) {
  std::vector<std::string> commands;
  for (const Group& group : groups_of(report)) {
    if (group.status == Report::Status::passed || group.status == Report::Status::skipped) continue;
    const char* level = group.status == Report::Status::unconfirmed ? "warning" : "error";
    for (const Report* part : group.parts) {
      const std::optional<search::Counterexample>& found = part->result.counterexample;
      const std::string story =
          group.title + "\n" + (found ? counterexample_text(*part) : part->completion.detail);
      commands.push_back(fmt::format("::{} {}title={}::{}", level, place_of(*part),
                                     property(verdict_text(*part) + ": " + title_of(*part)),
                                     escaped(story, "%\r\n")));
    }
  }
  return commands;
}

}  // namespace snakecheck
