#include "cli/options.h"

#include "snake/engines.h"
#include "subjects/program.h"

namespace snakecheck::cli {

Crew crew_of(const Arguments& arguments) { return workers_of(arguments); }

Contender contender_of(const Arguments& arguments, const std::optional<std::string>& file) {
  const ProgramOptions options = program_options_of(arguments, file);
  if (file) return program_contender(*file, options);
  if (const auto command = arguments.text("cmd")) return command_contender(*command, options);
  if (const Fault* fault = fault_of(arguments)) return snakecheck::contender_of(*fault);
  return snakecheck::contender_of(default_subject());
}

}  // namespace snakecheck::cli
