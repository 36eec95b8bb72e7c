#include "puzzles/snake/own_claims.h"

#include "core/text.h"
#include "generators/mutate.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "puzzles/snake/rapid.h"

namespace snakecheck {
namespace {

Judgement require(bool holds, const char* otherwise) {
  return holds ? Judgement{} : Judgement{Verdict::wrong_answer, "", otherwise};
}

Case draw_by_any_profile(const Case& /*game*/, Random& random) {
  return profiles()[random.below(profiles().size())].draw(random);
}

Case mutate_and_cross(const Case& parent, Random& random) {
  const Case mutant = mutate(parent, random);
  return is_valid(mutant) ? cross_over(parent, mutant, random) : mutant;
}

Case shrink_briefly(const Case& failing, const Shrinker::Predicate& fails) {
  Shrinker shrinker(failing, fails);
  shrinker.descend(100);
  return shrinker.best();
}

}  // namespace

Judgement reads_back(const Case& game, Case (*read)(std::string_view)) {
  const std::string strict = write_case(game);
  Random random(fingerprint(game));
  std::string typed = random.pick({"", "\xEF\xBB\xBF", "Case 1\n", "# 2 0 1\r\n"});
  for (const char c : strict) {
    if (c == ' ' || c == '\n') {
      typed += random.pick({" ", "\t", ", ", "\xC2\xA0", "\n", "\r", "\r\n\r\n", " # 7 D\n"});
    } else {
      typed += c > '9' && random.chance(50) ? static_cast<char>(c - 'A' + 'a') : c;
    }
  }
  return require(read_strict_case(strict) == game && read(typed) == game,
                 "it reads back as another case");
}

Judgement makes_valid_cases(const Case& game, Case (*make)(const Case&, Random&)) {
  Random random(fingerprint(game));
  return require(is_valid(game) && is_valid(make(game, random)), "a case that it makes is invalid");
}

Judgement shrinks_soundly(const Case& game,
                          Case (*shrink)(const Case&, const Shrinker::Predicate&)) {
  bool sound = true;
  Case last = game;
  const Case best = shrink(game, [&](const Case& candidate) {
    sound = sound && is_valid(candidate) && rank_of(candidate) < rank_of(last);
    const bool fails = fingerprint(candidate) % 8 == 0;
    if (fails) last = candidate;
    return fails;
  });
  return require(sound && best == last, "a candidate is invalid or not smaller");
}

const HarnessParts& our_parts() {
  static constexpr HarnessParts kParts{read_case, draw_by_any_profile, mutate_and_cross,
                                       shrink_briefly, check_grid_model};
  return kParts;
}

}  // namespace snakecheck
