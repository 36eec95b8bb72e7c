#include "cli/dispatch.h"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "cli/arguments.h"
#include "cli/commands/options.h"
#include "cli/help.h"
#include "cli/input.h"
#include "cli/language.h"
#include "cli/puzzles.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "os/janitor.h"
#include "report/terminal.h"
#include "runner/languages.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Program& program, std::vector<std::string> words) {
  if (words.empty()) {
    print_error_line(general_help(program.name));
    return kBadInput;
  }
  if (words.size() == 2 && words.front() == "help") words = {words.back(), "--help"};
  const std::string& first = words.front();
  if (first == "--version" || first == "--help" || first == "-h" || first == "help") {
    print(first == "--version" ? fmt::format("snakecheck {}\n", version())
                               : general_help(program.name));
    return kNothingFound;
  }
  const auto command = std::ranges::find(commands(), first, &Command::name);
  if (command == commands().end()) {
    const std::string hint = find_language(first) != nullptr
                                 ? fmt::format("try `{} check {}`", program.name, first)
                                 : fmt::format("see `{} --help`", program.name);
    throw InputError(fmt::format("there is no command '{}' ({})", first, hint));
  }
  const Arguments arguments(program, *command, {words.begin() + 1, words.end()});
  if (std::ranges::count(command->options, kLang.name, &Option::name) != 0)
    choose_language(arguments);
  if (arguments.has("help")) {
    print(command_help(program.name, *command));
    return kNothingFound;
  }
  choose_sandbox(arguments);
  return command->run(arguments);
}

}  // namespace

int run_program(const Program& program, const std::vector<std::string>& words) {
  const auto fail = [&](ExitCode code, std::string_view message) {
    print_error_line(fmt::format("{}: {}", program.name, message));
    return code;
  };
  os::catch_interrupts();
  try {
    const os::Janitor janitor;
    return run(program, words);
  } catch (const ReaderGone&) {
    return 128 + SIGPIPE;  // As a shell reports any other program in front of `head`.
  } catch (const Interrupted& error) {
    return fail(kInterrupted, error.what());
  } catch (const PlacedError& error) {
    print_error_line(error.what());
    return kBadInput;
  } catch (const InputError& error) {
    return fail(kBadInput, error.what());
  } catch (const std::exception& error) {
    return fail(kHarnessFailed, error.what());
  }
}

}  // namespace snakecheck::cli
