#include "cli/input.h"

#include <unistd.h>

#include <fmt/format.h>

#include "os/descriptor.h"
#include "os/files.h"
#include "report/terminal.h"
#include "runner/languages.h"
#include "search/choices/generated_cases.h"

namespace snakecheck::cli {

std::string read_input(const std::optional<std::string>& file) {
  if (file.value_or("-") != "-") return os::read_file(*file, search::kMostBytes + 1);
  return os::read_up_to(STDIN_FILENO, search::kMostBytes + 1, "standard input");
}

search::Input load_input(const search::Puzzle& puzzle, const std::optional<std::string>& file) {
  const std::string name = file.value_or("-") == "-" ? "<stdin>" : *file;
  const std::string text = read_input(file);
  try {
    search::Input input = puzzle.cases->read(text);
    if (const auto remark = puzzle.remark_on ? puzzle.remark_on(text) : std::nullopt) {
      print_error_line(fmt::format("{}: note: {}", remark->place_in(name), remark->what()));
    }
    return input;
  } catch (const search::UnreadableInput& error) {
    if (find_language(name) != nullptr)
      throw InputError(name + " is a solution, but an input is needed here");
    throw PlacedError(fmt::format("{}: {}", error.place_in(name), error.what()));
  }
}

}  // namespace snakecheck::cli
