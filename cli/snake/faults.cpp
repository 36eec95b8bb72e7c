#include "puzzles/snake/faults/faults.h"

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "report/json.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run_faults(const Arguments& arguments) {
  Json list = Json::array();
  for (const Fault& fault : faults()) {
    list.push_back(Json::object({{"name", fault.name}, {"mistake", fault.mistake}}));
    if (!arguments.has("json")) print_line(fmt::format("{:<23} {}", fault.name, fault.mistake));
  }
  if (arguments.has("json")) print_json(Json::object({{"format", 1}, {"faults", list}}));
  return kNothingFound;
}

}  // namespace

Command faults_command() {
  return {"faults", "",      "List the planted faults, one a line, name first.",
          "faults", {kJson}, run_faults};
}

}  // namespace snakecheck::cli
