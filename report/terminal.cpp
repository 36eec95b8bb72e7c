#include "report/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/clock.h"
#include "os/descriptor.h"

namespace snakecheck {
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
  if (done == 0 && total <= 1) return write_status(stage);  // There is nothing to count.
  write_status(
      fmt::format("{}: {}{}", stage, grouped(done), total > 0 ? " of " + grouped(total) : ""));
}

}  // namespace snakecheck
