#include "search/choices/generated_cases.h"

#include <fmt/format.h>

#include "common/encoding.h"
#include "os/clock.h"
#include "os/messages.h"
#include "runner/excerpt.h"
#include "search/choices/distributions.h"
#include "search/choices/mutator.h"
#include "search/choices/recipe.h"
#include "search/choices/shrinker.h"
#include "search/puzzle_error.h"
#include "search/tokens.h"

namespace snakecheck::search {
namespace {

// A recipe with more given values would be too long for a corpus. The rest are drawn again.
constexpr std::size_t kMostGiven = 2500;

CaseRecipe recipe_for(const GeneratedCase& input, bool with_text) {
  CaseRecipe recipe{input.writer != nullptr ? input.writer->name() : "", input.steering, {}};
  if (with_text || !input.has_choices()) recipe.text = input.text();
  return recipe;
}

bool can_change(const Input& input) {
  return generated(input).has_choices() && !generated(input).draws.recorded.empty();
}

[[noreturn]] void blame_for_rejecting(const Rejection& rejection, const GeneratedCase& input) {
  const std::string whose =
      input.writer == nullptr ? "a given input" : "what " + input.writer->name() + " has written";
  blame_puzzle(rejection.validator, "rejects " + whose, rejection.message, input.text());
}

}  // namespace

const Writers& GeneratedCases::writers() const {
  std::call_once(writers_tried_, [this] {
    std::ranges::copy_if(sources_.writers, std::back_inserter(usable_writers_), &Writer::is_usable);
  });
  if (usable_writers_.empty() && !sources_.writers.empty() && fixed_count() == 0) {
    const Writer& writer = *sources_.writers.front();
    throw PuzzleError(
        fmt::format("no valid case could be written from the {} {}. --generator would give cases",
                    writer.kind(), writer.name()));
  }
  return usable_writers_;
}

Writers GeneratedCases::scaling_writers() const {
  Writers scaling;
  std::ranges::copy_if(writers(), std::back_inserter(scaling), &Writer::can_scale);
  return scaling;
}

std::int64_t GeneratedCases::large_count() const {
  constexpr int kForEachWriter = 10;
  return kForEachWriter * std::ssize(scaling_writers());
}

Input GeneratedCases::draw_large(std::uint64_t seed, std::int64_t index, int scale) const {
  constexpr int kNamedVariants = 4;
  const Writers scaling = scaling_writers();
  Random random(seed, index);
  const std::int64_t number = index / std::ssize(scaling);
  const std::int64_t variant = number < kNamedVariants ? number : any_mix(random);
  return scaling[index % scaling.size()]
      ->write({.seed = seed_from(random), .given = {scale, variant}})
      .value_or(Input());
}

Input GeneratedCases::at_scale(const Input& input, int scale) const {
  const GeneratedCase& form = generated(input);
  if (form.scale() == 0) return {};
  const std::int64_t variant = form.steering.given.at(1);
  const std::optional<Input> scaled =
      form.writer->write({.seed = form.steering.seed,
                          .distribution = form.steering.distribution,
                          .given = {scale, variant}});
  // A writer falls back on its usual shape.
  return scaled && generated(*scaled).steering.given.at(1) == variant ? *scaled : Input();
}

Input GeneratedCases::reshaped(const Input& parent, Random& random) const {
  const GeneratedCase& form = generated(parent);
  if (form.scale() == 0) return mutate(parent, random);
  const int group = random.below(kShapeGroups);
  const std::int64_t variant = form.steering.given.at(1) ^ std::int64_t{random.between(1, 15)}
                                                               << 4 * group;
  return form.writer->write({.seed = form.steering.seed, .given = {form.scale(), variant}})
      .value_or(parent);
}

std::vector<Reach> GeneratedCases::measured_reach_of(const Input& input) const {
  for (const auto& writer : scaling_writers()) {
    if (writer->legality() != Legality::guessed) return writer->reach_in(input.text());
  }
  return {};
}

std::vector<std::string> GeneratedCases::sources() const {
  std::vector<std::string> names;
  if (fixed_count() > 0) names.emplace_back("tests");
  for (const auto& writer : writers()) {
    if (std::ranges::count(names, writer->kind()) == 0) names.push_back(writer->kind());
  }
  return names;
}

std::int64_t GeneratedCases::fixed_count() const {
  return std::ssize(sources_.tests) + std::ssize(sources_.fixed_generators);
}

std::int64_t GeneratedCases::count() const { return writers().empty() ? fixed_count() : kEndless; }

Input GeneratedCases::fixed_case(std::int64_t index) const {
  constexpr auto kGiven = GeneratedCase::Provenance::given;
  if (index >= std::ssize(sources_.tests)) {
    const FixedGenerator& generator = sources_.fixed_generators[index - std::ssize(sources_.tests)];
    return input_of(generator.write(), kGiven).from_test(generator.test);
  }
  const TestFile& test = sources_.tests[index];
  std::string text = os::read_file(test.input, kMostBytes + 1);
  if (std::ssize(text) > kMostBytes) {
    throw PuzzleError(fmt::format("{} is over {} MiB", test.input.string(), kMostBytes >> 20));
  }
  return input_of(plain_text(text), kGiven).from_test(test);
}

std::vector<Input> GeneratedCases::suite() const {
  std::vector<Input> cases;
  for (std::int64_t i = 0; i < fixed_count(); ++i) cases.push_back(draw(0, i));
  return cases;
}

bool GeneratedCases::may_be_drawn(const Input& input) const {
  // A writer that follows a validator or a format is asked again only before a verdict.
  const Writer* writer = generated(input).writer;
  if (writer != nullptr && writer->legality() != Legality::generated &&
      sources_.writers.size() == 1)
    return true;
  return !sources_.validates_every_case || legality_of(input) != Legality::invalid;
}

// Many a generator is right only on likely draws, as when it takes random numbers to differ. So an
// invalid case is the puzzle's fault only if the generator would write such ones by itself.
Legality GeneratedCases::legality_of(const Input& input) const {
  using enum GeneratedCase::Provenance;
  const GeneratedCase& form = generated(input);
  if (form.provenance == given && !sources_.validates_every_case) return Legality::given;
  if (sources_.validator) {
    const std::optional<Rejection> rejection = sources_.validator->rejection_of(input.text());
    if (!rejection) return Legality::validated;
    const bool is_generators =
        form.writer != nullptr && form.writer->legality() == Legality::generated;
    if (form.provenance == given || (is_generators && form.provenance != steered)) {
      blame_for_rejecting(*rejection, form);
    }
    if (is_generators) require_valid_plain_cases();
    return Legality::invalid;
  }
  if (form.writer != nullptr && form.writer->legality() != Legality::generated) {
    return form.writer->legality();
  }
  if (form.provenance == stale) return Legality::invalid;
  const bool is_forced = form.provenance == steered || form.provenance == recalled;
  return !is_forced || likelihood_.is_likely(form) ? Legality::generated : Legality::unlikely;
}

Input GeneratedCases::write(std::size_t number, Steering steering) const {
  const Writer& writer = *writers()[number % writers().size()];
  Random random(steering.seed);
  for (int tries = 0; tries < 3; ++tries) {
    const std::optional<Input> input = writer.write(steering);
    if (input && may_be_drawn(*input)) return *input;
    steering = {.seed = seed_from(random)};
    steering.distribution = small_sizes(random);
  }
  Input plain = writer.write({.seed = steering.seed}).value();
  may_be_drawn(plain);  // Throws if a generator is at fault.
  return plain;
}

Input GeneratedCases::draw(std::uint64_t seed, std::int64_t index) const {
  if (count() == 0) return ordinary_cases().front();
  if (index < fixed_count() || writers().empty()) {
    Input test = fixed_case(index % fixed_count());
    may_be_drawn(test);
    return test;
  }
  index -= fixed_count();
  Random random(seed, index);
  Steering steering{.seed = seed_from(random)};
  steering.distribution = distribution_for(index / std::ssize(writers()), random);
  return write(index, steering);
}

std::vector<Input> GeneratedCases::plain_cases() const {
  constexpr int kRounds = 200;
  constexpr double kSeconds = 1;
  std::vector<Input> cases;
  const os::Stopwatch watch;
  for (int seed = 0; seed < kRounds && watch.seconds() < kSeconds; ++seed) {
    for (const auto& writer : writers()) {
      if (writer->legality() == Legality::generated)
        cases.push_back(writer->write({.seed = seed}).value());
    }
  }
  return cases;
}

void GeneratedCases::require_valid_plain_cases() const {
  constexpr double kSeconds = 2;
  std::call_once(plain_cases_validated_, [this] {
    const os::Stopwatch watch;
    for (const Input& input : plain_cases()) {
      if (watch.seconds() < kSeconds) legality_of(input);
    }
  });
}

Input GeneratedCases::read(std::string_view text) const {
  if (std::ssize(text) > kMostBytes) {
    throw UnreadableInput(0, fmt::format("the input is over {} MiB", kMostBytes >> 20));
  }
  const std::string plain = plain_text(text);
  if (const auto rejection =
          sources_.validator ? sources_.validator->rejection_of(plain) : std::nullopt) {
    throw UnreadableInput(
        0, fmt::format("{} rejects it: {}", rejection->validator, abridged(rejection->message)));
  }
  return test_with(plain).value_or(input_of(plain, GeneratedCase::Provenance::given));
}

// A test has its own answer and flags, from wherever its text comes.
std::optional<Input> GeneratedCases::test_with(const std::string& text) const {
  for (std::int64_t i = 0; i < std::ssize(sources_.tests); ++i) {
    std::error_code ignored;
    if (std::filesystem::file_size(sources_.tests[i].input, ignored) != text.size()) continue;
    if (Input test = fixed_case(i); test.text() == text) return test;
  }
  return std::nullopt;
}

Input GeneratedCases::recall(std::string_view text, bool by_present_programs) const {
  using enum GeneratedCase::Provenance;
  const std::string clean = plain_text(text);
  return test_with(clean).value_or(input_of(clean, by_present_programs ? recalled : stale));
}

std::int64_t GeneratedCases::size_of(const Input& input) const {
  return token_count(generated(input).text());
}

std::unique_ptr<Reducer> GeneratedCases::reducer(const Input& failing, Reducer::Predicate fails,
                                                 Reducer::Preview preview) const {
  return reducer_of(failing, writers(), sources_.validator.get(), std::move(fails),
                    std::move(preview));
}

bool GeneratedCases::improves_on(const Input& candidate, const Input& best) const {
  return !is_shorter(best, candidate);
}

ShrinkingMethod GeneratedCases::shrinking_of(const Input& smallest) const {
  using enum GeneratedCase::Provenance;
  const GeneratedCase& form = generated(smallest);
  switch (form.provenance) {
    case plain:
    case steered:
      if (is_left_large(smallest) ||
          (form.scale() > 0 && std::ssize(form.steering.given) <= kOutlineChoices)) {
        return {
            "scale",
            tr("It is a large case that {} has written. Only its size was reduced, if anything.",
               form.writer->name())};
      }
      return {"choices", tr("It was shrunk through the random choices of {}, which wrote it.",
                            form.writer->name())};
    case edited:
      return {"text", tr("It was shrunk by editing its text, and the validator accepts it.")};
    case unsteered:
      return {"shortest", tr("The randomness of {} cannot be steered, so this is the shortest of "
                             "many failures.",
                             form.writer->name())};
    default:
      return {"none", sources_.validator
                          ? tr("It is a given input. No shorter one was found that fails.")
                          : tr("It is a given input. No shorter one that is known to be valid was "
                               "found to fail. Only with a validator is its text edited.")};
  }
}

std::vector<Input> GeneratedCases::ordinary_cases() const {
  if (!sources_.tests.empty()) return {fixed_case(0)};
  if (count() == 0) return {input_of("", GeneratedCase::Provenance::given)};
  if (writers().empty()) return {fixed_case(0)};
  Random random(0);
  return {write(0, {.seed = 1, .distribution = all_small(6, random)})};
}

std::vector<Input> GeneratedCases::quick_cases() const {
  constexpr std::int64_t kCases = 500;
  constexpr std::size_t kLongest = 4000;
  constexpr double kSeconds = 3;
  std::vector<Input> cases;
  const os::Stopwatch watch;
  for (std::int64_t i = 0; i < std::min(kCases, count()) && watch.seconds() < kSeconds; ++i) {
    const Input input = draw(0, i);
    const bool is_new = std::ranges::count(cases, input) == 0;
    if (is_new && generated(input).text().size() <= kLongest) cases.push_back(input);
  }
  std::ranges::stable_sort(cases, is_shorter);
  return cases;
}

Input GeneratedCases::invent(Random& random) const {
  const std::uint64_t seed = random.next();
  return draw(seed, fixed_count() + random.below(4000));
}

Input GeneratedCases::with_values(const Input& parent, Values values, Random& random) const {
  const GeneratedCase& form = generated(parent);
  values.resize(std::min(values.size(), kMostGiven));
  // The tail is drawn as the parent's was, or in a new distribution.
  Steering steering{
      .seed = form.steering.seed, .distribution = form.steering.distribution, .given = values};
  if (random.chance(30)) steering.distribution = small_sizes(random);
  const std::optional<Input> child = form.writer->write(steering);
  return child && may_be_drawn(*child) ? *child : invent(random);
}

Input GeneratedCases::mutate(const Input& parent, Random& random) const {
  if (!can_change(parent)) return invent(random);
  return with_values(parent, mutated(generated(parent).draws.recorded, random), random);
}

Input GeneratedCases::cross_over(const Input& first, const Input& second, Random& random) const {
  if (!can_change(first) || !can_change(second)) return mutate(first, random);
  Values values = values_of(generated(first).draws.recorded);
  const Values others = values_of(generated(second).draws.recorded);
  values.resize(1 + random.below(values.size()));
  values.insert(values.end(), others.begin() + random.below(others.size()), others.end());
  return with_values(first, values, random);
}

Input GeneratedCases::steer(const Input& parent, const Probe& operands, Random& random) const {
  if (!can_change(parent) || operands.left == operands.right) return mutate(parent, random);
  return with_values(parent, steered_towards(generated(parent).draws.recorded, operands, random),
                     random);
}

std::string GeneratedCases::recipe_of(const Input& input) const {
  return write_recipe(recipe_for(generated(input), false));
}

std::string GeneratedCases::recipe_with_text(const Input& input) const {
  return write_recipe(recipe_for(generated(input), true));
}

Input GeneratedCases::restore(std::string_view stored) const {
  const std::optional<CaseRecipe> recipe = read_recipe(stored);
  if (!recipe && !is_meant_as_recipe(stored) && token_count(stored) > 0) return read(stored);
  if (!recipe) throw UnreadableInput(0, "it is not a list of a generator's choices");
  const auto writer = std::ranges::find(writers(), recipe->writer, &Writer::name);
  if (writer != writers().end() && (!recipe->text || (*writer)->is_repeatable())) {
    const std::optional<Input> input = (*writer)->write(recipe->steering);
    if (input && generated(*input).text() == recipe->text.value_or(generated(*input).text()))
      return *input;
  }
  // The generator has been edited, or never writes the same twice.
  if (recipe->text) {
    const bool is_unsteered = writer != writers().end() && !(*writer)->is_repeatable();
    return recall(*recipe->text, is_unsteered || recipe->writer.empty());
  }
  throw UnreadableInput(0, "no generator writes a case from these choices");
}

}  // namespace snakecheck::search
