#include "cli/input.h"

#include <unistd.h>

#include <fmt/format.h>

#include "cli/terminal.h"
#include "core/text.h"
#include "os/descriptor.h"
#include "os/files.h"
#include "subjects/languages.h"

namespace snakecheck::cli {

std::string read_input(const std::optional<std::string>& file) {
  if (file.value_or("-") != "-") return os::read_file(*file, kMaxInputBytes + 1);
  return os::read_up_to(STDIN_FILENO, kMaxInputBytes + 1, "standard input");
}

Case load_case(const std::optional<std::string>& file) {
  const std::string name = file.value_or("-") == "-" ? "<stdin>" : *file;
  try {
    const Reading reading = read_titled_case(read_input(file));
    if (reading.title_line != 0) {
      print_error_line(fmt::format("{}:{}: note: skipped a title line", name, reading.title_line));
    }
    return reading.game;
  } catch (const ReadError& error) {
    if (find_language(name) != nullptr)
      throw InputError(name + " is a solution, but an input is needed here");
    throw PlacedError(fmt::format("{}:{}: {}", name, error.line(), error.what()));
  }
}

}  // namespace snakecheck::cli
