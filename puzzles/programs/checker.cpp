#include "puzzles/programs/checker.h"

namespace snakecheck::programs {

PuzzleChecker::PuzzleChecker(const Definition& definition)
    : programs_(definition.checkers),
      leniency_(definition.leniency),
      has_flags_(definition.checker_flags.has_value()),
      flags_(definition.checker_flags.value_or(os::Arguments())),
      objective_(definition.objective),
      has_reference_(!definition.references.empty()) {
  running_with(flags_);
}

// The tests of a package have flags of their own. Those of --tests have none.
const os::Arguments& PuzzleChecker::flags_for(const search::Input& input) const {
  const search::TestFile* test = input.test();
  return has_flags_ && test != nullptr && test->flags ? *test->flags : flags_;
}

search::TokenChecker PuzzleChecker::tokens_for(const search::Input& input) const {
  return search::TokenChecker(has_flags_ ? kattis_leniency(flags_for(input)) : leniency_);
}

const std::list<RunningChecker>& PuzzleChecker::running_with(const os::Arguments& flags) const {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = running_.try_emplace(flags);
  if (is_new) {
    for (const CheckerProgram& program : programs_)
      entry->second.emplace_back(program, flags, objective_);
  }
  return entry->second;
}

std::optional<search::Objection> PuzzleChecker::objection(const search::Input& input,
                                                          const RunResult& run,
                                                          const std::string& answer) const {
  if (programs_.empty()) {
    const bool has_answer = has_reference_ || !answer.empty();
    return has_answer ? tokens_for(input).objection(input, run, answer) : std::nullopt;
  }
  for (const RunningChecker& checker : running_with(flags_for(input))) {
    if (auto objection = checker.objection(input.text(), run, answer)) return objection;
  }
  return std::nullopt;
}

// With a checker program, an output may differ from the answer long before it goes wrong.
std::optional<search::Difference> PuzzleChecker::difference(const search::Input& input,
                                                            const std::string& answer,
                                                            const std::string& output) const {
  return programs_.empty() ? tokens_for(input).difference(input, answer, output) : std::nullopt;
}

void PuzzleChecker::await_builds() const {
  for (const RunningChecker& checker : running_with(flags_)) checker.await_build();
}

std::string PuzzleChecker::title() const {
  return "the checker" +
         (programs_.size() == 1 ? " " + programs_.front().source.path.string() : "");
}

}  // namespace snakecheck::programs
