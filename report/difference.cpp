#include "report/difference.h"

#include <algorithm>

#include "os/messages.h"
#include "report/terminal.h"
#include "runner/excerpt.h"

namespace snakecheck {
namespace {

constexpr int kLinesAround = 6;
constexpr std::size_t kBytesAround = 60;  // In one line.
constexpr std::size_t kMostShown = 4000;  // Of each end.

std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines(1);
  for (const char c : text) {
    if (c == '\n') {
      lines.emplace_back();
    } else if (c != '\r') {
      lines.back() += c == '\t' ? ' ' : c;
    }
  }
  return lines;
}

std::string start_of(const std::string& line, std::size_t bytes) {
  return line.size() <= bytes ? line : line.substr(0, bytes) + "...";
}

std::string end_of(const std::string& line) {
  return line.size() <= kBytesAround ? line : "..." + line.substr(line.size() - kBytesAround);
}

}  // namespace

search::Marked near_the_mark(const search::Marked& whole) {
  search::Marked near{.before = "", .token = start_of(whole.token, 2 * kBytesAround), .after = ""};
  const std::vector<std::string> before = lines_in(whole.before);
  const std::int64_t left_out = std::max<std::int64_t>(std::ssize(before) - 1 - kLinesAround, 0);
  if (left_out > 0) near.before = tr("(lines left out: {})", left_out) + "\n";
  for (std::size_t i = left_out; i + 1 < before.size(); ++i) {
    near.before += start_of(before[i], 2 * kBytesAround) + "\n";
  }
  near.before += end_of(before.back());

  const std::vector<std::string> after =
      lines_in(whole.after.substr(0, whole.after.find_last_not_of(kBlanks) + 1));
  near.after = start_of(after.front(), kBytesAround);
  for (std::size_t i = 1; i < after.size() && i <= kLinesAround; ++i) {
    near.after += "\n" + start_of(after[i], 2 * kBytesAround);
  }
  if (const std::int64_t rest = std::ssize(after) - 1 - kLinesAround; rest > 0) {
    near.after += "\n" + tr("(lines left out: {})", rest);
  }
  return near;
}

std::string marked_text(const search::Marked& whole) {
  const search::Marked near = near_the_mark(whole);
  const std::size_t column = printable(near.before.substr(near.before.rfind('\n') + 1)).size();
  const std::string carets = near.token.empty() ? "^ " + tr("it ends here")
                                                : std::string(printable(near.token).size(), '^');
  const std::size_t line_end = std::min(near.after.find('\n'), near.after.size());
  return near.before + near.token + near.after.substr(0, line_end) + "\n" +
         std::string(column, ' ') + carets + near.after.substr(line_end);
}

std::string shown_in_part(const std::string& text) {
  return text.size() > 2 * kMostShown ? abridged(text, kMostShown) : text;
}

}  // namespace snakecheck
