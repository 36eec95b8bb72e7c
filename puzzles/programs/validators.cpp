#include "puzzles/programs/validators.h"

#include <algorithm>

#include "puzzles/programs/format/reader.h"

namespace snakecheck::programs {
namespace {

bool accepts_input(const RunResult& run) {
  return run.trouble == Verdict::pass || run.exit_code == kKattisAccepts;
}

}  // namespace

Validators::Validators(const Definition& definition) {
  if (!definition.format.empty() && !definition.is_format_guessed)
    format_ = parse_format(definition.format);
  for (const Source& source : definition.validators) {
    tools_.emplace_back(Tool::Setup{
        .job = "validator",
        .source = source,
        .task = {.limits = kToolLimits, .arguments = definition.validator_flags},
        .building = definition.validates_every_case ? std::launch::async : std::launch::deferred});
  }
}

std::optional<search::Rejection> Validators::rejection_of(std::string_view input) const {
  if (const auto misfit = format_ ? misfit_of(*format_, input) : std::nullopt)
    return search::Rejection{"the format", *misfit};
  for (const Tool& tool : tools_) {
    const RunResult run = tool.run_trusted({input}, {}, Start::fresh, accepts_input);
    if (!accepts_input(run)) return search::Rejection{tool.title(), words_of(run)};
  }
  return std::nullopt;
}

bool Validators::seems_to_accept(std::string_view input) const {
  if (format_ && misfit_of(*format_, input)) return false;
  return std::ranges::all_of(tools_,
                             [&](const Tool& tool) { return accepts_input(tool.run({input})); });
}

}  // namespace snakecheck::programs
