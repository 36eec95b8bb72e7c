#include "snake/mistakes.h"

#include "snake/advice.h"
#include "snake/answers.h"
#include "snake/input.h"

namespace snakecheck::snake {
namespace {

bool behaves_alike(const Response& fault, int right_answer, const search::Trial& seen) {
  if (fault.trouble != Verdict::pass) return fault.trouble == seen.verdict;
  if (fault.answer == right_answer) return !seen.failed();
  return answer_in(seen) == fault.answer;
}

Mistake mistake_of(const Fault& fault) {
  return {std::string(fault.name), std::string(fault.mistake), std::string(advice_on(fault.name))};
}

}  // namespace

std::vector<search::KnownMistake> planted_mistakes(const Puzzle& puzzle) {
  std::vector<search::KnownMistake> mistakes;
  for (const Fault& fault : faults()) {
    const auto explains = [&puzzle, &fault](const search::Input& input, const search::Trial& seen) {
      return behaves_alike(fault.run(game_of(input)), puzzle.likely_outcome(input).end_time, seen);
    };
    mistakes.push_back({fault.name, fault.mistake, explains, advice_on(fault.name)});
  }
  return mistakes;
}

std::optional<Diagnosis> diagnosis_of(const std::optional<Likeness>& likeness) {
  if (!likeness) return std::nullopt;
  std::vector<const Fault*> named;
  for (const Mistake& mistake : likeness->mistakes) named.push_back(find_fault(mistake.name));
  return Diagnosis{.fault = named.front(),
                   .cases = likeness->cases,
                   .failing = likeness->failing,
                   .alternatives = {named.begin() + 1, named.end()}};
}

std::optional<Likeness> likeness_of(const std::optional<Diagnosis>& diagnosis) {
  if (!diagnosis) return std::nullopt;
  Likeness likeness{.mistakes = {mistake_of(*diagnosis->fault)},
                    .cases = diagnosis->cases,
                    .failing = diagnosis->failing};
  for (const Fault* fault : diagnosis->alternatives) {
    likeness.mistakes.push_back(mistake_of(*fault));
  }
  return likeness;
}

}  // namespace snakecheck::snake
