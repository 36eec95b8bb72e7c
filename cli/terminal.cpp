#include "cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <re2/re2.h>

#include "os/clock.h"
#include "os/descriptor.h"

namespace snakecheck::cli {
namespace {

bool status_shown = false;

bool is_terminal(int descriptor) {
  const char* term = std::getenv("TERM");
  return isatty(descriptor) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

void write_errors(std::string_view text) {
  try {
    os::write_all(STDERR_FILENO, text, "standard error");
  } catch (const std::exception&) {  // A campaign outlives the terminal that it was started from.
  }
}

void clear_status() {
  if (status_shown) write_errors("\r\x1B[K");
  status_shown = false;
}

bool status_is_due() {
  static const bool live = is_terminal(STDERR_FILENO);
  static os::Stopwatch since;
  if (live ? status_shown && since.seconds() < 0.1 : since.seconds() < 5) return false;
  since = {};
  return true;
}

void write_status(std::string_view text) {
  if (!is_terminal(STDERR_FILENO)) return write_errors(printable(text) + "\n");
  winsize size{};
  const int width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  write_errors("\r\x1B[K" +
               printable(text.substr(0, std::min<std::size_t>(text.find('\n'), width - 1))));
  status_shown = true;
}

}  // namespace

std::string printable(std::string_view text) {
  // Well-formed UTF-8, less the C0 and C1 controls, the direction overrides, U+FFFE and U+FFFF.
  static const RE2 harmless(
      R"((?:[\t\n\x20-\x7E]|\xC2[\xA0-\xBF]|[\xC3-\xDF][\x80-\xBF]|\xE0[\xA0-\xBF][\x80-\xBF])"
      R"(|\xE2\x80[\x80-\xA9\xAF-\xBF]|\xE2[\x81-\xBF][\x80-\xBF]|[\xE1\xE3-\xEC\xEE][\x80-\xBF]{2})"
      R"(|\xED[\x80-\x9F][\x80-\xBF]|\xEF[\x80-\xBE][\x80-\xBF]|\xEF\xBF[\x80-\xBD])"
      R"(|\xF0[\x90-\xBF][\x80-\xBF]{2})*)",
      RE2::Latin1);
  std::string shown;
  for (re2::StringPiece rest(text.data(), text.size()); !rest.empty();) {
    const char* start = rest.data();
    RE2::Consume(&rest, harmless);
    shown.append(start, rest.data());
    if (rest.empty()) break;
    shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(rest[0]));
    rest.remove_prefix(1);
  }
  return shown;
}

void print(std::string_view text, Tone tone) {
  const char* no_colour = std::getenv("NO_COLOR");
  std::string shown = printable(text);
  if (tone != Tone::plain && is_terminal(STDOUT_FILENO) &&
      (no_colour == nullptr || *no_colour == 0)) {
    shown = fmt::format("\x1B[1;{}m{}\x1B[0m", tone == Tone::good ? 32 : 31, shown);
  }
  clear_status();
  os::write_all(STDOUT_FILENO, shown, "standard output");
}

void print_line(std::string_view text) { print(std::string(text) + "\n"); }

void print_error_line(std::string_view text) {
  clear_status();
  write_errors(printable(text) + (text.ends_with('\n') ? "" : "\n"));
}

void show_status(std::string_view text) {
  if (status_is_due()) write_status(text);
}

void show_progress(std::string_view stage, std::int64_t done, std::int64_t total) {
  if (!status_is_due()) return;
  write_status(
      fmt::format("{}: {}{}", stage, grouped(done), total > 0 ? " of " + grouped(total) : ""));
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole < 60) return fmt::format("{:.1f} s", seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string all;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    all.append(margin).append(line).append("\n");
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return all;
}

}  // namespace snakecheck::cli
