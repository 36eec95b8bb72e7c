#include "snake/code_runner.h"

#include "core/text.h"
#include "snake/engines.h"
#include "snake/puzzle.h"

namespace snakecheck::snake {

CodeRunner::CodeRunner(Subject subject, Kind kind)
    : Runner(subject.name, kind, {}), subject_(std::move(subject)) {}

RunResult CodeRunner::run(const Request& request, Mode /*mode*/) {
  const Response response = subject_.run(read_case(request.input));
  if (response.trouble == Verdict::pass) return {.output = std::to_string(response.answer) + "\n"};
  return {.trouble = response.trouble, .detail = response.detail, .output = response.output};
}

search::SystemUnderTest subject_of(const Subject& simulator, Runner::Kind kind) {
  return {is_bitset_simulator(simulator) ? puzzle_by_oracle() : screened_puzzle(),
          std::make_shared<CodeRunner>(simulator, kind)};
}

search::SystemUnderTest subject_of(const Fault& fault) {
  return {puzzle_by_oracle(),
          std::make_shared<CodeRunner>(fault.subject(), Runner::Kind::harmless)};
}

}  // namespace snakecheck::snake
