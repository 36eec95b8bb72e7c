#include "cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/clock.h"
#include "os/descriptor.h"
#include "os/messages.h"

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

// GitHub Actions takes commands from a job's log. Both spellings keep a line of JSON what it was.
std::string for_a_log(std::string_view text) {
  static const RE2 command(R"((?m)^([\s\pZ\x{FEFF}]*)::)");
  static const RE2 old_command(R"(##\[)");
  std::string shown = printable(text);
  if (!is_github_action()) return shown;
  RE2::GlobalReplace(&shown, command, R"(\1\\x3A:)");
  RE2::GlobalReplace(&shown, old_command, R"(#\\u0023[)");
  return shown;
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

void print(std::string_view text, Tone tone) {
  const char* no_colour = std::getenv("NO_COLOR");
  std::string shown = for_a_log(text);
  if (tone != Tone::plain && is_terminal(STDOUT_FILENO) &&
      (no_colour == nullptr || *no_colour == 0)) {
    shown = fmt::format("\x1B[1;{}m{}\x1B[0m", tone == Tone::good ? 32 : 31, shown);
  }
  clear_status();
  try {
    os::write_all(STDOUT_FILENO, shown, "standard output");
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) throw ReaderGone{};
    throw;
  }
}

void print_line(std::string_view text) { print(std::string(text) + "\n"); }

void print_error_line(std::string_view text) {
  clear_status();
  write_errors(for_a_log(text) + (text.ends_with('\n') ? "" : "\n"));
}

bool is_github_action() {
  const char* value = std::getenv("GITHUB_ACTIONS");
  return value != nullptr && std::string_view(value) == "true";
}

void print_workflow_command(std::string_view command) {
  clear_status();
  write_errors(printable(command) + "\n");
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
  // Korean has a counting word for each noun, and no plural.
  if (const std::string word = translated(noun); word != noun) return grouped(number) + word;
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
