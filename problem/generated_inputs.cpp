#include "problem/generated_inputs.h"

#include <fmt/format.h>

#include "common/encoding.h"
#include "os/clock.h"
#include "problem/choice_mutator.h"
#include "problem/choice_shrinker.h"
#include "problem/distributions.h"
#include "problem/recipe.h"
#include "subjects/excerpt.h"

namespace snakecheck::problem {
namespace {

using search::Input;

// A recipe with more given values would be too long for a corpus. The rest are drawn again.
constexpr std::size_t kMostGiven = 2500;

CaseRecipe recipe_for(const GeneratedCase& input, bool with_text) {
  CaseRecipe recipe{input.generator != nullptr ? input.generator->name() : "", input.steering, {}};
  if (with_text || !input.has_choices()) recipe.text = input.bytes;
  return recipe;
}

bool can_change(const Input& input) {
  return generated(input).has_choices() && !generated(input).draws.recorded.empty();
}

}  // namespace

std::string origin_of(const GeneratedCase& input) {
  if (input.generator == nullptr) return "a given input";
  return fmt::format("what {} has written", input.generator->name());
}

GeneratedInputs::GeneratedInputs(const Definition& definition, const Validators& validators)
    : definition_(definition), validators_(validators) {
  for (const Source& source : definition.generators) generators_.emplace_back(source);
  for (const Source& source : definition.fixed_generators) {
    fixed_generators_.emplace_back(
        Tool::Setup{.job = "generator",
                    .source = source,
                    .task = {.limits = kToolLimits, .needs_whole_output = true},
                    .building = std::launch::deferred});
  }
}

std::int64_t GeneratedInputs::fixed_count() const {
  return std::ssize(definition_.tests) + std::ssize(fixed_generators_);
}

std::int64_t GeneratedInputs::case_count() const {
  return generators_.empty() ? fixed_count() : kEndless;
}

Input GeneratedInputs::fixed_case(std::int64_t index) const {
  if (index < std::ssize(definition_.tests)) {
    const std::string text = os::read_file(definition_.tests[index].input, kMostBytes + 1);
    if (std::ssize(text) > kMostBytes) {
      throw search::PuzzleError(fmt::format(
          "{} is over {} MiB", definition_.tests[index].input.string(), kMostBytes >> 20));
    }
    return input_of(text, GeneratedCase::Provenance::given);
  }
  const Tool& tool = *std::next(fixed_generators_.begin(), index - std::ssize(definition_.tests));
  RunResult run = tool.run({}, {.start = Start::fresh});
  if (run.trouble != Verdict::pass) tool.blame("has failed", run.detail, "");
  return input_of(std::move(run.output), GeneratedCase::Provenance::given);
}

Input GeneratedInputs::validated(const Input& input) const {
  if (!definition_.validates_every_case) return input;
  const GeneratedCase& form = generated(input);
  if (const auto rejection = validators_.reject(form.bytes))
    rejection->blame(origin_of(form), form.bytes);
  return input;
}

Input GeneratedInputs::write(std::size_t number, Steering steering) const {
  const Generator& generator = *std::next(generators_.begin(), number % generators_.size());
  Random random(steering.seed);
  for (int tries = 0; tries < 3; ++tries) {
    if (const std::optional<Input> input = generator.write(steering)) return validated(*input);
    steering = {.seed = seed_from(random)};
    steering.distribution = small_sizes(random);
  }
  return validated(generator.write({.seed = steering.seed}).value());
}

Input GeneratedInputs::draw(std::uint64_t seed, std::int64_t index) const {
  if (index < fixed_count() || generators_.empty())
    return validated(fixed_case(index % fixed_count()));
  index -= fixed_count();
  Random random(seed, index);
  Steering steering{.seed = seed_from(random)};
  steering.distribution = distribution_for(index / std::ssize(generators_), random);
  return write(index, steering);
}

void GeneratedInputs::require_valid_plain_cases() const {
  constexpr int kCases = 200;
  constexpr double kSeconds = 2;
  std::call_once(plain_cases_validated_, [this] {
    const os::Stopwatch watch;
    for (int seed = 0; seed < kCases && watch.seconds() < kSeconds; ++seed) {
      const Input input = write(seed, {.seed = seed});
      const GeneratedCase& form = generated(input);
      if (const auto rejection = validators_.reject(form.bytes))
        rejection->blame(origin_of(form), form.bytes);
    }
  });
}

Input GeneratedInputs::read(std::string_view text) const {
  if (std::ssize(text) > kMostBytes) {
    throw search::UnreadableInput(1, fmt::format("the input is over {} MiB", kMostBytes >> 20));
  }
  const std::string plain = plain_text(text);
  if (const auto rejection = validators_.reject(plain)) {
    throw search::UnreadableInput(
        1, fmt::format("the validator {} rejects it: {}", rejection->validator.path().string(),
                       abridged(rejection->message)));
  }
  return input_of(plain, GeneratedCase::Provenance::given);
}

std::int64_t GeneratedInputs::size_of(const Input& input) const {
  return token_count(generated(input).bytes);
}

std::unique_ptr<search::Reducer> GeneratedInputs::shrinker(const Input& failing,
                                                           search::Reducer::Predicate fails,
                                                           search::Reducer::Preview preview) const {
  return shrinker_of(failing, generators_, validators_, std::move(fails), std::move(preview));
}

bool GeneratedInputs::improves_on(const Input& candidate, const Input& best) const {
  return !is_shorter(best, candidate);
}

std::vector<Input> GeneratedInputs::ordinary_cases() const {
  if (!definition_.tests.empty() || generators_.empty()) return {fixed_case(0)};
  Random random(0);
  return {write(0, {.seed = 1, .distribution = all_small(6, random)})};
}

std::vector<Input> GeneratedInputs::quick_cases() const {
  constexpr std::int64_t kCases = 500;
  constexpr std::size_t kLongest = 4000;
  constexpr double kSeconds = 3;
  std::vector<Input> cases;
  const os::Stopwatch watch;
  for (std::int64_t i = 0; i < std::min(kCases, case_count()) && watch.seconds() < kSeconds; ++i) {
    const Input input = draw(0, i);
    const bool is_new = std::ranges::count(cases, input) == 0;
    if (is_new && generated(input).bytes.size() <= kLongest) cases.push_back(input);
  }
  std::ranges::stable_sort(cases, is_shorter);
  return cases;
}

Input GeneratedInputs::invent(Random& random) const {
  const std::uint64_t seed = random.next();
  return draw(seed, fixed_count() + random.below(4000));
}

Input GeneratedInputs::with_values(const Input& parent, Values values, Random& random) const {
  const GeneratedCase& form = generated(parent);
  values.resize(std::min(values.size(), kMostGiven));
  // The tail is drawn as the parent's was, or in a new distribution.
  Steering steering{
      .seed = form.steering.seed, .distribution = form.steering.distribution, .given = values};
  if (random.chance(30)) steering.distribution = small_sizes(random);
  const std::optional<Input> child = form.generator->write(steering);
  return child ? validated(*child) : invent(random);
}

Input GeneratedInputs::mutate(const Input& parent, Random& random) const {
  if (!can_change(parent)) return invent(random);
  return with_values(parent, mutated(generated(parent).draws.recorded, random), random);
}

Input GeneratedInputs::cross_over(const Input& first, const Input& second, Random& random) const {
  if (!can_change(first) || !can_change(second)) return mutate(first, random);
  Values values = values_of(generated(first).draws.recorded);
  const Values others = values_of(generated(second).draws.recorded);
  values.resize(1 + random.below(values.size()));
  values.insert(values.end(), others.begin() + random.below(others.size()), others.end());
  return with_values(first, values, random);
}

Input GeneratedInputs::steer(const Input& parent, const Probe& operands, Random& random) const {
  if (!can_change(parent) || operands.left == operands.right) return mutate(parent, random);
  return with_values(parent, steered_towards(generated(parent).draws.recorded, operands, random),
                     random);
}

std::string GeneratedInputs::recipe_of(const Input& input) const {
  return write_recipe(recipe_for(generated(input), false));
}

std::string GeneratedInputs::recipe_with_text(const Input& input) const {
  return write_recipe(recipe_for(generated(input), true));
}

Input GeneratedInputs::restore(std::string_view stored) const {
  const std::optional<CaseRecipe> recipe = read_recipe(stored);
  if (!recipe && !is_meant_as_recipe(stored) && token_count(stored) > 0) return read(stored);
  if (!recipe) throw search::UnreadableInput(1, "it is not a list of a generator's choices");
  const auto generator = std::ranges::find(generators_, recipe->generator, &Generator::name);
  if (generator != generators_.end() && (!recipe->text || generator->is_repeatable())) {
    const std::optional<Input> input = generator->write(recipe->steering);
    if (input && generated(*input).bytes == recipe->text.value_or(generated(*input).bytes))
      return *input;
  }
  // The generator has been edited, or never writes the same twice.
  if (recipe->text) return input_of(*recipe->text, GeneratedCase::Provenance::given);
  throw search::UnreadableInput(1, "no generator writes a case from these choices");
}

}  // namespace snakecheck::problem
