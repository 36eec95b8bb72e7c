#include "problem/puzzle.h"

#include <re2/re2.h>

#include "os/messages.h"
#include "search/helper_files.h"
#include "subjects/excerpt.h"

namespace snakecheck::problem {
namespace {

using search::Trial;
using Provenance = GeneratedCase::Provenance;

// A case costs three programs' runs, and may be of any size.
constexpr int kCostOfACase = 3;
constexpr double kDefaultSeconds = 20;

constexpr std::size_t kMostKeptOutput = 1 << 19;  // Of each end.

// A smaller case of another puzzle is proved smallest by that one's rules, which no longer hold.
class UnprovingShrinker : public search::Reducer {
 public:
  explicit UnprovingShrinker(std::unique_ptr<Reducer> inner) : inner_(std::move(inner)) {}

  void descend(std::int64_t runs) override { inner_->descend(runs); }
  void start_over(std::int64_t runs) override { inner_->start_over(runs); }

 private:
  std::unique_ptr<Reducer> inner_;
};

search::Marked marked(std::string_view text, std::string_view token) {
  const std::size_t begin = token.data() - text.data();
  return {std::string(text.substr(0, begin)), std::string(token),
          std::string(text.substr(begin + token.size()))};
}

search::ShrinkingMethod shrinking_of(const GeneratedCase& input, bool has_validator) {
  switch (input.provenance) {
    case Provenance::plain:
    case Provenance::steered:
      return {"choices", tr("It was shrunk through the random choices of {}, which wrote it.",
                            input.generator->name())};
    case Provenance::edited:
      return {"text", tr("It was shrunk by editing its text, and the validator accepts it.")};
    case Provenance::unsteered:
      return {"shortest", tr("The randomness of {} cannot be steered, so this is the shortest of "
                             "many failures.",
                             input.generator->name())};
    default:
      return {"none", has_validator
                          ? tr("It is a given input. No shorter one was found that fails.")
                          : tr("It is a given input, and no drawn one that fails is shorter. Only "
                               "with a validator is its text edited.")};
  }
}

search::Puzzle::Identity identity_of(Definition& definition) {
  std::string texts;
  for (const Source* source : definition.programs()) {
    texts += os::sha1(source->text) + search::digest_of_files_used_by(source->path);
  }
  return {definition.identity, os::sha1(texts)};
}

}  // namespace

Puzzle::Puzzle(Definition definition, std::shared_ptr<const search::InputSpace> borrowed)
    : definition_(std::move(definition)),
      identity_(identity_of(definition_)),
      validators_(definition_),
      own_(definition_.has_own_cases() ? std::make_shared<GeneratedInputs>(definition_, validators_)
                                       : nullptr),
      inputs_(own_ ? own_ : std::move(borrowed)),
      judge_(definition_, [inputs = inputs_] { return inputs->ordinary_cases().front().text(); }) {}

void Puzzle::await_builds() const {
  judge_.await_builds();
  if (!own_) return;
  for (const Generator& generator : own_->generators()) generator.is_steerable();
}

search::Input Puzzle::draw(std::uint64_t seed, std::int64_t index) const {
  Input input = inputs_->draw(seed, index);
  if (index < std::ssize(definition_.tests) && definition_.tests[index].answer) {
    judge_.add_known_answer(input.text(), *definition_.tests[index].answer);
  }
  return input;
}

std::vector<search::Input> Puzzle::suite() const {
  if (!own_) return inputs_->suite();
  std::vector<Input> cases;
  for (std::int64_t i = 0; i < own_->fixed_count(); ++i) cases.push_back(draw(0, i));
  return cases;
}

std::unique_ptr<search::Reducer> Puzzle::shrinker(const Input& failing,
                                                  search::Reducer::Predicate fails,
                                                  search::Reducer::Preview preview) const {
  return std::make_unique<UnprovingShrinker>(
      inputs_->shrinker(failing, std::move(fails), std::move(preview)));
}

// Many a generator is right only on likely draws, as when it takes random numbers to differ. So an
// invalid case is the problem's fault only if the generator would write such ones by itself.
bool Puzzle::is_invalid_by_our_doing(const Input& input) const {
  const std::string text = input.text();
  const std::optional<Validators::Rejection> rejection = validators_.reject(text);
  if (!rejection) return false;
  if (!own_) return true;
  if (generated(input).provenance != Provenance::steered)
    rejection->blame(origin_of(generated(input)), text);
  own_->require_valid_plain_cases();
  return true;
}

std::optional<Trial> Puzzle::without_answer(const Input& input, const Answer& answer) const {
  if (answer.kind == Answer::Kind::given) return std::nullopt;
  if (answer.kind == Answer::Kind::too_much) return Trial{.skipped = search::Skip::too_much};
  if (is_invalid_by_our_doing(input)) return Trial{.skipped = search::Skip::invalid};
  judge_.blame_oracle(answer.text, input.text());
}

bool Puzzle::admits(const Input& input) const {
  return !without_answer(input, judge_.answer(input.text())) && !is_invalid_by_our_doing(input);
}

std::string Puzzle::answer(const Input& input) const {
  const std::string text = input.text();
  Answer answer = judge_.answer(text);
  if (answer.kind == Answer::Kind::too_much) answer = judge_.confirmed_answer(text);
  if (without_answer(input, answer)) return "";
  return answer.text.substr(0, answer.text.find_last_not_of(kBlanks) + 1);
}

Trial Puzzle::failure_of(const Input& input, const RunResult& run, const Answer& answer) const {
  if (const std::optional<Trial> skipped = without_answer(input, answer)) return *skipped;
  Trial failure = search::judge_trouble(input, run);
  if (!failure.failed()) {
    const std::optional<std::string> objection =
        judge_.objection(input.text(), run.output, answer.text, run.origin.start);
    if (!objection) return {};
    failure = {.verdict = Verdict::wrong_answer,
               .input = input,
               .actual = abridged(run.output, kMostKeptOutput),
               .cause = judge_.has_checker() ? "the checker rejects its output"
                                             : "its output is not the oracle's",
               .detail = *objection,
               .origin = run.origin};
  }
  failure.expected = answer.text.substr(0, answer.text.find_last_not_of(kBlanks) + 1);
  return failure;
}

Trial Puzzle::compare(const Input& input, const RunResult& run) const {
  const std::string text = input.text();
  Trial failure = failure_of(input, run, judge_.answer(text));
  if (!failure.failed()) return failure;
  if (is_invalid_by_our_doing(input)) return {.skipped = search::Skip::invalid};
  if (run.origin.start != Start::fresh) return failure;

  // This may become a verdict, so the problem's own programs are made sure of first.
  const Answer confirmed = judge_.confirmed_answer(text);
  failure = failure_of(input, run, confirmed);
  if (failure.verdict != Verdict::wrong_answer) return failure;
  judge_.require_unhindered_oracle(text);
  if (judge_.has_checker()) judge_.require_accepted_answer(text);
  judge_.require_repeatable_answer(text);
  return failure;
}

Trial Puzzle::judge(Runner& runner, const Input& input, Mode mode) const {
  const std::string text = input.text();
  if (const std::optional<Trial> skipped = without_answer(input, judge_.answer(text)))
    return *skipped;
  return compare(input, runner.run({text}, mode));
}

Task Puzzle::task() const {
  Task task = search::Puzzle::task();
  // The solution is built beside the puzzle's programs, and then waits for them.
  task.sample = [this, sample = task.sample] {
    await_builds();
    return sample();
  };
  if (own_) task.limits = definition_.limits;
  task.needs_whole_output = true;
  task.puzzles_files = {definition_.identity};
  for (Definition copy = definition_; const Source* program : copy.programs()) {
    task.puzzles_files.push_back(program->path);
  }
  return task;
}

search::Puzzle::Extent Puzzle::default_extent(const Runner& runner) const {
  return {.cases = std::min(runner.effort().cases / kCostOfACase, case_count()),
          .seconds = case_count() == kEndless ? kDefaultSeconds : kForever};
}

std::vector<std::string> Puzzle::notes() const {
  std::vector<std::string> notes = definition_.notes;
  if (!own_) return notes;
  if (own_->generators().empty()) {
    notes.push_back(
        tr("The problem has no generator, so only its fixed tests are run. --generator adds one."));
  }
  for (const Generator& generator : own_->generators()) {
    if (generator.is_repeatable()) continue;
    notes.push_back(
        tr("{} seeds itself in a way that cannot be steered, so --seed does not repeat its cases.",
           generator.name()));
  }
  return notes;
}

void mark_difference(const Trial& failure, const Leniency& leniency,
                     search::Illustration& illustration) {
  if (failure.verdict != Verdict::wrong_answer) return;
  if (const auto difference = first_difference(failure.expected, failure.actual, leniency)) {
    illustration.difference = search::Difference{marked(failure.expected, difference->expected),
                                                 marked(failure.actual, difference->actual)};
  }
}

search::Illustration Puzzle::illustrate(const Trial& failure) const {
  search::Illustration illustration;
  // With a checker, an output may differ from the oracle's long before it goes wrong.
  if (!judge_.has_checker()) mark_difference(failure, judge_.leniency(), illustration);
  if (own_) illustration.shrinking = shrinking_of(generated(failure.input), validators_.exist());
  return illustration;
}

// The numbers and letters of its own programs are the best guess at its limits.
search::Constants Puzzle::constants() const {
  static const RE2 number(R"(\b(\d{1,10})\b)");
  static const RE2 letter(R"(['"]([A-Za-z])['"])");
  std::set<std::int64_t> numbers;
  search::Constants constants;
  Definition copy = definition_;
  for (const Source* source : copy.programs()) {
    re2::StringPiece rest(source->text);
    for (std::int64_t one = 0; RE2::FindAndConsume(&rest, number, &one);) numbers.insert(one);
    rest = source->text;
    for (char one = 0; RE2::FindAndConsume(&rest, letter, &one) && constants.letters.size() < 8;) {
      if (constants.letters.find(one) == std::string::npos) constants.letters += one;
    }
  }
  constexpr std::size_t kMostOfAKind = 5;
  for (auto one = numbers.rbegin(); one != numbers.rend() && *one >= 10; ++one) {
    if (*one >= INT32_MAX - 2) continue;
    const int limit = static_cast<int>(*one);
    if (constants.limits.size() < 2 * kMostOfAKind)
      constants.limits.insert(constants.limits.end(), {limit, limit + 2});
    if (limit <= 10'000'000 && constants.loop_bounds.size() < 2)
      constants.loop_bounds.push_back(limit + 1);
    const bool is_modulus = limit > 1000 && limit % 2 == 1 && limit % 10 != 1 && limit % 5 != 0;
    if (is_modulus && constants.moduli.size() < 2) constants.moduli.push_back(limit);
  }
  return constants;
}

}  // namespace snakecheck::problem
