#include "cli/help.h"

#include <fmt/format.h>

#include "cli/puzzles.h"
#include "report/terminal.h"

namespace snakecheck::cli {

std::string_view version() { return SNAKECHECK_VERSION; }

std::string usage_of(const Option& option) {
  return fmt::format("--{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string general_help(const std::string& program) {
  std::string text = fmt::format("{0} {1}.\n\nUsage: {0} COMMAND [OPTIONS]\n\n", program, kPurpose);
  for (const Command& command : commands()) {
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  }
  return text +
         fmt::format(
             "\n`{0} COMMAND --help` lists its options; `{0} --version` prints the version.\n"
             "\nExample:\n  {0} check solution.py\n\nExit codes:\n{1}",
             program, indented(kExitCodes));
}

std::string command_help(const std::string& program, const Command& command) {
  constexpr int kColumn = 24;
  std::string text =
      fmt::format("Usage: {} {}{}{} [OPTIONS]\n\n{}\n\nOptions:\n", program, command.name,
                  command.operands.empty() ? "" : " ", command.operands, command.summary);
  for (const Option& option : command.options) {
    const std::string usage = "  " + usage_of(option);
    const std::string help = indented(option.help, std::string(kColumn, ' '));
    // An option that reaches the column has its help on the next line.
    text += std::ssize(usage) < kColumn ? usage + help.substr(usage.size()) : usage + "\n" + help;
  }
  return text + fmt::format("\nExample:\n  {} {}\n", program, command.example);
}

}  // namespace snakecheck::cli
