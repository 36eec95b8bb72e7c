#include "puzzles/programs/writers/scaled_writer.h"

#include <array>

#include "search/choices/distributions.h"
#include "search/choices/mutator.h"

namespace snakecheck::programs {
namespace {

using search::kOutlineChoices;

constexpr std::array<std::int64_t, kOutlineChoices> kMostOfOutline{100, search::kLargestVariant,
                                                                   100};

}  // namespace

search::Input ScaledWriter::case_of(const Outline& outline, Steering steering, Attempt made) const {
  const auto form = std::make_shared<search::GeneratedCase>(
      std::move(made.text.value()), search::GeneratedCase::Provenance::steered);
  form->writer = this;
  form->reach = std::move(made.reach);
  steering.given.insert(steering.given.begin(), {outline.scale, outline.variant, outline.room});
  for (int i = 0; i < kOutlineChoices; ++i) {
    form->draws.recorded.push_back({steering.given[i], 0, kMostOfOutline.at(i)});
  }
  form->draws.recorded.insert(form->draws.recorded.end(), made.draws.recorded.begin(),
                              made.draws.recorded.end());
  form->draws.count = made.draws.count + kOutlineChoices;
  form->steering = std::move(steering);
  return search::Input(form);
}

std::optional<search::Input> ScaledWriter::small_case(Steering steering,
                                                      std::int64_t& draws) const {
  constexpr int kRounds = 5;
  constexpr int kTriesInARound = 8;
  Random random(steering.seed);
  const std::int64_t mix = search::any_mix(random);
  Outline outline{
      .variant = random.pick({Outline::kUsual, Outline::kUsual, Outline::kFree, mix, mix}),
      .room = steering.distribution.leading_small > 0
                  ? std::min<std::int64_t>(steering.distribution.reach, 100)
                  : random.pick({5, 12, 40})};
  if (can_vary() && random.chance(15)) outline.variant = Outline::kVaried;
  // The first draws are made small for the sake of sizes, which the outline sees to.
  if (steering.distribution.leading_small < kMostOfOutline[2])
    steering.distribution.leading_small = 0;
  for (int round = 0; round < kRounds; ++round) {
    steering.given.clear();
    for (int tries = 0; tries < kTriesInARound; ++tries) {
      Attempt made = attempt(outline, steering);
      if (made.text) return case_of(outline, steering, std::move(made));
      draws += made.draws.count;
      if (made.draws.count > outline.most_items() / 4) break;
      // A condition mostly fails on what has just been drawn, so that is drawn again.
      steering.given = search::values_of(made.draws.recorded);
      steering.given.resize(
          std::max<std::int64_t>(std::ssize(steering.given) - random.spread(1, 12), 0));
      steering.seed = search::seed_from(random);
    }
    outline = {.variant = round > 0 && can_vary() ? Outline::kVaried : Outline::kUsual,
               .room = round == 0 ? outline.room : random.between(1, 8)};
    if (round > 0)
      steering.distribution = round % 2 == 0 ? Distribution{} : search::all_small(10, random);
  }
  return std::nullopt;
}

std::optional<search::Input> ScaledWriter::large_case(Outline outline,
                                                      const Steering& steering) const {
  std::call_once(fitted_, [this] {
    // Holding sizes low is no way to the limits if it leaves a case shorter than a modest one.
    const std::size_t modest = attempt({30, Outline::kUsual, 0}, {}).text.value_or("").size();
    for (const std::int64_t scale : {100, 90, 75, 60, 45}) {
      for (std::int64_t held = 0; held <= 2; ++held) {
        const Attempt made = attempt({scale, Outline::kUsual, held}, {});
        if (!made.text || (held > 0 && made.text->size() < modest)) continue;
        largest_ = {scale, Outline::kUsual, held};
        return;
      }
    }
  });
  if (largest_.scale == 0) return std::nullopt;
  outline.scale = std::min(outline.scale, largest_.scale);
  outline.room = largest_.room;
  if (Attempt made = attempt(outline, steering); made.text)
    return case_of(outline, steering, std::move(made));
  outline.variant = Outline::kUsual;
  const Steering plain{.seed = steering.seed, .most_draws = steering.most_draws};
  // A condition that holds only by luck holds more often on a smaller case.
  for (; outline.scale > 0; outline.scale -= 15) {
    if (Attempt made = attempt(outline, plain); made.text)
      return case_of(outline, plain, std::move(made));
  }
  return std::nullopt;
}

bool ScaledWriter::is_usable() const {
  std::call_once(tried_, [this] {
    constexpr int kSeeds = 40;
    constexpr std::int64_t kMostDraws = 5'000'000;
    std::int64_t draws = 0;
    for (int seed = 0; seed < kSeeds && !known_good_ && draws < kMostDraws; ++seed) {
      known_good_ = small_case({.seed = seed}, draws);
    }
  });
  return known_good_.has_value();
}

std::optional<search::Input> ScaledWriter::write(const Steering& steering) const {
  const std::int64_t given = std::min(std::ssize(steering.given), kOutlineChoices);
  std::array<std::int64_t, kOutlineChoices> first{};
  for (int i = 0; i < given; ++i)
    first.at(i) = std::clamp<std::int64_t>(steering.given[i], 0, kMostOfOutline.at(i));
  const Outline outline{first[0], first[1], first[2]};
  Steering rest = steering;
  rest.given.erase(rest.given.begin(), rest.given.begin() + given);
  if (given == kOutlineChoices) {
    Attempt made = attempt(outline, rest);
    return made.text ? std::optional(case_of(outline, rest, std::move(made))) : std::nullopt;
  }
  if (outline.scale > 0) return large_case(outline, rest);
  std::int64_t draws = 0;
  std::optional<search::Input> small = small_case(rest, draws);
  return small || steering.distribution != Distribution{} || !is_usable() ? small : known_good_;
}

}  // namespace snakecheck::programs
