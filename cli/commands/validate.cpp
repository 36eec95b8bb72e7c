#include <algorithm>

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/input.h"
#include "cli/puzzles.h"
#include "report/json.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run_validate(const Arguments& arguments) {
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  if (!puzzle->traits.can_validate)
    throw InputError("the puzzle has no validator: give --validator FILE or --format TEXT");
  ExitCode code = kNothingFound;
  Json files = Json::array();
  for (const std::string& file : arguments.operands()) {
    std::string complaint;
    try {
      const std::string text = read_input(file);
      if (const auto error = puzzle->cases->format_error(text))
        throw search::UnreadableInput(*error);
      puzzle->cases->read(text);
    } catch (const search::UnreadableInput& error) {
      complaint = error.place_in(file) + ": " + error.what();
      code = std::max(code, kFinding);
    } catch (const InputError& error) {
      print_error_line(arguments.program().name + ": " + error.what());
      code = kBadInput;
      continue;
    }
    files.push_back(
        Json::object({{"file", file}, {"valid", complaint.empty()}, {"error", complaint}}));
    if (!arguments.has("json")) print_line(complaint.empty() ? file + ": valid" : complaint);
  }
  if (arguments.has("json")) {
    print_json(Json::object({{"format", 1}, {"valid", code == kNothingFound}, {"files", files}}));
  }
  return code;
}

}  // namespace

Command validate_command() {
  return {"validate",
          "FILE...",
          "Hold files to the strict format and the limits, as a judge would.",
          "validate tests/*.in",
          with_puzzle_options({kJson}),
          run_validate};
}

}  // namespace snakecheck::cli
