#include "snake/puzzle.h"

#include <algorithm>

#include "core/simulator.h"
#include "generators/hints.h"
#include "generators/landmarks.h"
#include "generators/mutate.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "generators/shrink.h"
#include "generators/suite.h"
#include "oracle/judge.h"
#include "os/messages.h"
#include "snake/answers.h"
#include "snake/cases.h"
#include "snake/code_runner.h"
#include "snake/engines.h"
#include "snake/input.h"
#include "snake/mistakes.h"
#include "snake/picture.h"
#include "snake/watch/inspection.h"

namespace snakecheck::snake {
namespace {

using search::Input;

constexpr int kAuditOneIn = 64;

// A search can afford only a sample of an engine's states. Fresh runs and the shrinker's get all.
bool is_bulk(Mode mode) { return mode.start != Start::fresh && mode.time_limit == TimeLimit::full; }

class GameShrinker : public search::Reducer {
 public:
  GameShrinker(const Case& failing, const Predicate& fails, const Preview& preview)
      : shrinker_(
            failing, [fails](const Case& game) { return fails(input_of(game)); },
            [preview](const std::vector<Case>& games) { preview(inputs_of(games)); }) {}

  void descend(std::int64_t runs) override { shrinker_.descend(runs); }
  void start_over(std::int64_t runs) override { shrinker_.start_over(runs); }
  bool prove_smallest(std::int64_t runs) override { return shrinker_.prove_smallest(runs); }

 private:
  snakecheck::Shrinker shrinker_;
};

}  // namespace

Input Puzzle::draw(std::uint64_t seed, std::int64_t index) const {
  return input_of(case_number(seed, index));
}

Input Puzzle::read(std::string_view text) const {
  try {
    return input_of(read_case(text));
  } catch (const ReadError& error) {
    throw search::UnreadableInput(error.line(), error.what());
  }
}

std::int64_t Puzzle::size_of(const Input& input) const {
  return snakecheck::size_of(game_of(input));
}

std::unique_ptr<search::Reducer> Puzzle::shrinker(const Input& failing,
                                                  search::Reducer::Predicate fails,
                                                  search::Reducer::Preview preview) const {
  return std::make_unique<GameShrinker>(game_of(failing), fails, preview);
}

std::string Puzzle::answer(const Input& input) const {
  return std::to_string(true_outcome(input).end_time);
}

bool Puzzle::passes_screen(const Input& input, int answer) const {
  if (screen_ == nullptr) return false;
  const Case& game = game_of(input);
  const Outcome screened = screen_(game);
  if (answer == screened.end_time && fingerprint(game) % kAuditOneIn != 0) return true;
  if (true_outcome(input) == screened) return false;
  throw EnginesDiffer(
      "our simulator and our oracle differ, so there is no verdict. `check` with no subject gives "
      "the smallest case.\nsimulator " +
      describe(screened) + "\noracle    " + describe(true_outcome(input)) + "\non\n" +
      input.text());
}

search::Trial Puzzle::compare(const Input& input, const RunResult& run) const {
  const Response response = response_to(run);
  if (response.trouble == Verdict::pass && passes_screen(input, response.answer)) return {};
  search::Trial judgement = judgement_of(judge_answer(response, true_outcome(input)), input, run);
  if (judgement.verdict == Verdict::bad_output &&
      last_number_in(run.output) == true_outcome(input).end_time) {
    judgement.detail += tr("; the last token is the right answer, so remove the debug prints");
  }
  return judgement;
}

search::Trial Puzzle::judge(Runner& runner, const Input& input, Mode mode) const {
  const auto* code = dynamic_cast<const CodeRunner*>(&runner);
  if (code == nullptr) return search::Puzzle::judge(runner, input, mode);
  const Subject& subject = code->subject();
  const Case& game = game_of(input);
  if (!subject.state_at) {
    const Response response = subject.run(game);
    if (response.trouble == Verdict::pass && passes_screen(input, response.answer)) return {};
    return judgement_of(judge_answer(response, oracle::play(game)), input);
  }
  Judgement judgement = compare_with_variants(subject, game);
  if (!judgement.failed() && !is_bulk(mode)) judgement = agrees_in_every_second(subject, game);
  return judgement_of(judgement, input);
}

std::optional<search::UnreadableInput> Puzzle::format_error(std::string_view text) const {
  try {
    read_strict_case(text);
    return std::nullopt;
  } catch (const ReadError& error) {
    return search::UnreadableInput(error.line(), error.what());
  }
}

std::vector<Input> Puzzle::suite() const {
  std::vector<Input> cases;
  for (const NamedCase& named : snakecheck::suite()) cases.push_back(input_of(named.game));
  return cases;
}

Outcome Puzzle::likely_outcome(const Input& input) const {
  return screen_ != nullptr ? screen_(game_of(input)) : true_outcome(input);
}

// The low bits are the limits and endings. The five highest are the shortest answers.
std::uint64_t Puzzle::kinds_of(const Input& input) const {
  const Outcome outcome = likely_outcome(input);
  return landmarks_of(traits_of(game_of(input), outcome)) |
         std::uint64_t{1} << (64 - std::min(outcome.end_time, 5));
}

std::optional<RunResult> Puzzle::without_prints(const RunResult& run) const {
  const std::optional<int> last = last_number_in(run.output);
  if (!last || response_to(run).trouble != Verdict::bad_output) return std::nullopt;
  return RunResult{.output = std::to_string(*last), .origin = run.origin};
}

// The first sample, and a game that ends in a bite.
std::vector<Input> Puzzle::ordinary_cases() const {
  return {read("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D"),
          read("10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L")};
}

std::vector<search::KnownMistake> Puzzle::known_mistakes() const { return planted_mistakes(*this); }

search::Illustration Puzzle::illustrate(const search::Trial& failure) const {
  return illustration_of(game_of(failure.input), answer_in(failure));
}

search::Inspection Puzzle::inspect(Runner& runner, const Input& input,
                                   const search::Trial& judgement, int jobs) const {
  return inspect_variables(*this, runner, input, judgement, jobs);
}

search::Inspection Puzzle::inspect(std::string_view mistake, const Input& input) const {
  return inspect_fault(mistake, input);
}

std::vector<Input> Puzzle::quick_cases() const {
  constexpr int kSwarmCases = 240;
  constexpr int kTinyCases = 200;
  std::vector<Input> cases = suite();
  for (int i = 0; i < kSwarmCases; ++i) cases.push_back(input_of(swarm().draw(0, i)));
  for (int i = 0; i < kTinyCases; ++i) cases.push_back(input_of(find_profile("tiny")->draw(0, i)));
  std::ranges::stable_sort(cases, {}, [](const Input& one) { return true_outcome(one).end_time; });
  return cases;
}

// Enough for a loop that always counts to the last second, and an inner one over the body.
int Puzzle::loop_budget(const Input& input) const {
  return 12'000 + 250 * true_outcome(input).end_time;
}

search::Constants Puzzle::constants() const {
  return {.limits = {kMaxSide + 2, kMaxTime + 1, 2 * kMaxTime},
          .loop_bounds = {kMaxTime + 1, 2 * kMaxTime},
          .moduli = {4},
          .letters = "LD"};
}

Input Puzzle::invent(Random& random) const { return input_of(swarm().draw(random)); }

Input Puzzle::mutate(const Input& parent, Random& random) const {
  return input_of(snakecheck::mutate(game_of(parent), random));
}

Input Puzzle::cross_over(const Input& first, const Input& second, Random& random) const {
  return input_of(snakecheck::cross_over(game_of(first), game_of(second), random));
}

Input Puzzle::steer(const Input& parent, const Probe& operands, Random& random) const {
  return input_of(
      follow_hint(game_of(parent), {operands.second, operands.left, operands.right}, random));
}

std::shared_ptr<const Puzzle> puzzle_by_oracle() {
  static const auto puzzle = std::make_shared<const Puzzle>();
  return puzzle;
}

std::shared_ptr<const Puzzle> screened_puzzle() {
  static const auto puzzle = std::make_shared<const Puzzle>(simulate);
  return puzzle;
}

}  // namespace snakecheck::snake
