#include "report/difference.h"

#include <algorithm>

#include "os/messages.h"
#include "report/terminal.h"
#include "runner/excerpt.h"

namespace snakecheck {
namespace {

constexpr int kLinesAround = 6;
constexpr std::size_t kBytesAround = 60;  // In one line.
constexpr std::size_t kMostLines = 24;    // Of one text.
constexpr std::size_t kLongestLine = 400;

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

// Where an input holds many cases, shrinking makes all but the failing one alike.
std::vector<std::string> without_repeats(const std::vector<std::string>& lines) {
  constexpr std::size_t kLongestBlock = 8;
  std::vector<std::string> kept;
  for (std::size_t at = 0; at < lines.size();) {
    std::size_t block = 0;
    std::size_t repeated = 0;
    for (std::size_t size = 1; size <= std::min(kLongestBlock, at); ++size) {
      std::size_t same = 0;
      while (at + same < lines.size() && lines[at + same] == lines[at + same - size]) ++same;
      if (same - same % size > repeated)
        std::tie(block, repeated) = std::pair(size, same - same % size);
    }
    const bool is_worth_it = repeated > 3;
    kept.push_back(is_worth_it
                       ? tr("(lines {} to {} repeat the {} above)", at + 1, at + repeated, block)
                       : lines[at]);
    at += is_worth_it ? repeated : 1;
  }
  return kept;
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
  search::Marked near = near_the_mark(whole);
  // Of white space that differs, what follows its last line break is marked.
  const std::size_t last_line = near.token.rfind('\n') + 1;
  near.before += near.token.substr(0, last_line);
  near.token.erase(0, last_line);
  const std::size_t column = printable(near.before.substr(near.before.rfind('\n') + 1)).size();
  const std::string carets = near.token.empty()
                                 ? (near.after.empty() ? "^ " + tr("it ends here") : "^")
                                 : std::string(printable(near.token).size(), '^');
  const std::size_t line_end = std::min(near.after.find('\n'), near.after.size());
  return near.before + near.token + near.after.substr(0, line_end) + "\n" +
         std::string(column, ' ') + carets + near.after.substr(line_end);
}

std::string shown_in_part(const std::string& text) {
  std::vector<std::string> lines = lines_in(without_final_blanks(text));
  const auto is_short = [](const std::string& line) { return line.size() <= kLongestLine; };
  if (lines.size() <= kMostLines && std::ranges::all_of(lines, is_short)) return text;
  if (lines.size() > kMostLines) lines = without_repeats(lines);
  if (lines.size() > kMostLines) {
    const auto left_out = lines.size() - kMostLines;
    const auto gap = lines.begin() + kMostLines - kLinesAround;
    lines.insert(lines.erase(gap, gap + static_cast<std::ptrdiff_t>(left_out)),
                 tr("(lines left out: {})", left_out));
  }
  std::string shown;
  for (const std::string& line : lines) {
    const bool is_whole =
        is_short(line) && (lines.size() <= kLinesAround || line.size() <= 2 * kBytesAround);
    shown +=
        (is_whole ? line : start_of(line, kBytesAround) + end_of(line.substr(kBytesAround))) + "\n";
  }
  return shown;
}

}  // namespace snakecheck
