#include "search/choices/passes.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "search/tokens.h"

namespace snakecheck::search {
namespace {

// Up to this many draws, a pass can afford to try every place.
constexpr int kFewDraws = 160;

int draw_count(const Descent& descent) { return static_cast<int>(descent.draws().size()); }

// So far from the value towards the simplest one, and no further.
std::int64_t lowered(const Draw& draw, std::uint64_t step) {
  const std::int64_t simplest = draw.simplest();
  if (draw.value >= simplest) {
    return draw.value -
           static_cast<std::int64_t>(std::min<std::uint64_t>(step, draw.value - simplest));
  }
  const std::uint64_t distance = static_cast<std::uint64_t>(simplest) - draw.value;
  return static_cast<std::int64_t>(draw.value + std::min(step, distance));
}

std::uint64_t distance_of(const Draw& draw) {
  const auto [low, high] = std::minmax({draw.value, draw.simplest()});
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

Values with_value(Values values, int place, std::int64_t value) {
  values[place] = value;
  return values;
}

// What lowering one draw does to a case, if nothing else is changed.
struct Effect {
  LowerCount lower;
  int fewer_draws;
  // The first number of the text that changes, before and after: most likely the count.
  std::int64_t old_count = 0;
  std::int64_t new_count = 0;

  bool is_of_a_count() const { return fewer_draws > 0 || (new_count > 0 && new_count < old_count); }
};

std::optional<Effect> effect_of(Descent& descent, LowerCount lower) {
  const std::optional<Input> after =
      descent.replay(with_value(descent.values(), lower.place, lower.value));
  if (!after || generated(*after).text() == descent.current().text()) return std::nullopt;
  Effect effect{lower, draw_count(descent) - static_cast<int>(generated(*after).draws.count)};
  if (const auto changed = first_difference(descent.current().text(), generated(*after).text())) {
    std::from_chars(changed->expected.begin(), changed->expected.end(), effect.old_count);
    std::from_chars(changed->actual.begin(), changed->actual.end(), effect.new_count);
  }
  return effect;
}

// A fraction is scaled before it is used, so it may take a long step to change the text at all.
std::optional<Effect> effect_of_least_step(Descent& descent, int place) {
  const Draw draw = descent.draws()[place];
  std::uint64_t too_short = 0;
  std::uint64_t step = 1;
  std::optional<Effect> effect = effect_of(descent, {place, lowered(draw, step)});
  if (effect || distance_of(draw) < (1 << 20)) return effect;
  step = distance_of(draw);
  effect = effect_of(descent, {place, draw.simplest()});
  for (int halvings = 0; effect && halvings < 12; ++halvings) {
    const std::uint64_t middle = too_short + (step - too_short) / 2;
    if (std::optional<Effect> nearer = effect_of(descent, {place, lowered(draw, middle)})) {
      effect = nearer;
      step = middle;
    } else {
      too_short = middle;
    }
  }
  return effect;
}

// In a long case, a count is among the first draws, or has a range that its neighbours lack.
bool may_be_count(const std::vector<Draw>& draws, int place) {
  if (distance_of(draws[place]) == 0) return false;
  if (place < 12 || std::ssize(draws) <= kFewDraws) return true;
  const auto first = draws.begin() + place - 6;
  const auto last = std::min(first + 13, draws.end());
  return std::count_if(first, last,
                       [&](const Draw& near) { return near.has_range_of(draws[place]); }) == 1 &&
         draws[place].least != draws[place - 1].least;
}

// `groups` runs of `width` draws each, `stride` apart.
struct Comb {
  int width;
  int groups = 1;
  int stride = 0;

  int span() const { return (groups - 1) * stride + width; }
};

Values without(const Values& values, int start, Comb comb) {
  Values rest(values.begin(), values.begin() + start);
  for (int offset = 0; start + offset < std::ssize(values); ++offset) {
    const bool is_cut =
        offset < comb.span() && (comb.groups == 1 || offset % comb.stride < comb.width);
    if (!is_cut) rest.push_back(values[start + offset]);
  }
  return rest;
}

// The items of one list lie together. Those of parallel lists, or a column of a table, lie a list's
// length apart.
std::vector<Comb> combs_for(const Effect& effect, int draws) {
  std::vector<Comb> combs{{effect.fewer_draws}};
  const std::int64_t fewer_items = effect.old_count - effect.new_count;
  if (fewer_items <= 0 || effect.old_count > draws) return combs;
  for (const int item_width : {1, 2, 3}) {
    const int width = item_width * static_cast<int>(fewer_items);
    if (effect.fewer_draws % width != 0 || effect.fewer_draws == width) continue;
    combs.push_back(
        {width, effect.fewer_draws / width, item_width * static_cast<int>(effect.old_count)});
  }
  return combs;
}

bool delete_items(Descent& descent, const Effect& effect) {
  const Values values = with_value(descent.values(), effect.lower.place, effect.lower.value);
  if (descent.attempt(values)) return true;
  if (effect.fewer_draws <= 0) return false;
  const int first = effect.lower.place + 1;
  for (const Comb comb : combs_for(effect, draw_count(descent))) {
    const int last = draw_count(descent) - comb.span();
    const int step =
        last - first <= kFewDraws ? 1 : std::max(comb.width, (last - first) / kFewDraws);
    // From the end, since what comes last is most often a whole item.
    for (int start = last; start >= first; start -= step) {
      if (descent.attempt(without(values, start, comb))) return true;
    }
    if (step > 1 && last >= first && descent.attempt(without(values, first, comb))) return true;
  }
  return false;
}

// A table of n by n draws loses a row and a column at once.
bool delete_row_and_column(Descent& descent, const Effect& effect) {
  const int side = static_cast<int>(std::min<std::int64_t>(effect.old_count, draw_count(descent)));
  if (side < 2 || effect.fewer_draws <= 0 || effect.fewer_draws % (2 * side - 1) != 0) return false;
  const int width = effect.fewer_draws / (2 * side - 1);
  const Values values = with_value(descent.values(), effect.lower.place, effect.lower.value);
  const int last = draw_count(descent) - side * side * width;
  std::vector<int> lines{side - 1, 0};
  for (int line = 1; line + 1 < side && side <= 12; ++line) lines.push_back(line);
  for (int start = last; start > std::max(effect.lower.place, last - 8); --start) {
    for (const int row : lines) {
      const Values fewer_rows = without(values, start + row * side * width, {side * width});
      for (const int column : lines) {
        const Comb comb{width, side - 1, side * width};
        if (descent.attempt(without(fewer_rows, start + column * width, comb))) return true;
      }
    }
  }
  return false;
}

// Draws whose range ends within the count are taken for numbers of items, as of a graph's vertices.
// When one item goes, those above it move down. The item may have draws of its own, which go too.
bool delete_and_renumber(Descent& descent, const Effect& effect) {
  if (effect.old_count != effect.new_count + 1 || draw_count(descent) > kFewDraws) return false;
  const std::vector<Draw> draws = descent.draws();
  const int first = effect.lower.place + 1;
  for (std::int64_t gone = std::min<std::int64_t>(effect.old_count - 1, 40); gone >= 0; --gone) {
    Values values = with_value(values_of(draws), effect.lower.place, effect.lower.value);
    bool has_moved = false;
    for (int i = first; i < std::ssize(draws); ++i) {
      const bool is_number = draws[i].least >= 0 && draws[i].most <= effect.old_count;
      if (!is_number || values[i] <= std::max(gone, draws[i].least)) continue;
      --values[i];
      has_moved = true;
    }
    if (!has_moved) continue;
    if (descent.attempt(values)) return true;
    const bool is_affordable =
        effect.fewer_draws > 0 && std::ssize(draws) * effect.old_count <= 600;
    for (int start = first; is_affordable && start + effect.fewer_draws <= std::ssize(draws);
         ++start) {
      if (descent.attempt(without(values, start, {effect.fewer_draws}))) return true;
    }
  }
  return false;
}

bool lower_count(Descent& descent, int place) {
  const Draw draw = descent.draws()[place];
  const std::optional<Effect> least = effect_of_least_step(descent, place);
  if (!least) return false;
  if (descent.attempt(with_value(descent.values(), place, draw.simplest()))) return true;
  if (!least->is_of_a_count()) return false;
  // Half of the items, a quarter, and so on.
  const std::uint64_t least_step =
      distance_of(draw) - distance_of({least->lower.value, draw.least, draw.most});
  for (std::uint64_t step = distance_of(draw) / 2; step > least_step && least->fewer_draws > 0;
       step /= 2) {
    const std::optional<Effect> effect = effect_of(descent, {place, lowered(draw, step)});
    if (effect && effect->fewer_draws > 0 && delete_items(descent, *effect)) return true;
  }
  const bool numbers_follow = place < 12 || least->fewer_draws > 0;
  return delete_items(descent, *least) || delete_row_and_column(descent, *least) ||
         (numbers_follow && delete_and_renumber(descent, *least));
}

// Deletes items together with their count.
void lower_counts(Descent& descent) {
  for (int place = 0; place < draw_count(descent) && !descent.is_spent(); ++place) {
    while (place < draw_count(descent) && may_be_count(descent.draws(), place) &&
           lower_count(descent, place)) {
    }
  }
}

// For lists that go on while a coin says so, and for draws that the generator has thrown away.
void delete_runs(Descent& descent) {
  std::vector<int> widths;
  for (int width = draw_count(descent) / 2; width > 4; width /= 2) widths.push_back(width);
  if (draw_count(descent) <= 4 * kFewDraws) widths.insert(widths.end(), {4, 3, 2, 1});
  for (const int width : widths) {
    if (draw_count(descent) / width > 4 * kFewDraws) return;
    for (int start = draw_count(descent) - width; start >= 0 && !descent.is_spent();
         start -= width > 4 ? width : 1) {
      if (start + width > draw_count(descent)) continue;
      const Values fewer = without(descent.values(), start, {width});
      // Otherwise the generator only draws again at the end, and nothing is gained.
      const std::optional<Input> after = descent.replay(fewer);
      if (after && generated(*after).draws.count < draw_count(descent)) descent.attempt(fewer);
    }
  }
}

// Makes whole runs of draws simplest at once.
void simplify_runs(Descent& descent) {
  for (int width = draw_count(descent) / 2; width >= 2; width /= 2) {
    if (draw_count(descent) / width > kFewDraws) return;
    for (int end = draw_count(descent); end > 0 && !descent.is_spent(); end -= width) {
      Values values = descent.values();
      for (int i = std::max(end - width, 0); i < std::min(end, draw_count(descent)); ++i) {
        values[i] = descent.draws()[i].simplest();
      }
      descent.attempt(values);
    }
  }
}

// Lowers some draws by one amount, as far as the case still fails.
void lower_together(Descent& descent, const std::vector<int>& places) {
  const auto lower_by = [&](std::uint64_t step) {
    if (places.back() >= draw_count(descent)) return false;
    Values values = descent.values();
    for (const int place : places) values[place] = lowered(descent.draws()[place], step);
    return descent.attempt(values);
  };
  const auto room = [&] {
    std::uint64_t least = places.back() < draw_count(descent) ? UINT64_MAX : 0;
    for (const int place : places) {
      if (least > 0) least = std::min(least, distance_of(descent.draws()[place]));
    }
    return least;
  };
  // The simplest few first, since a remainder does not fall with its number.
  for (std::uint64_t left = 0; left < std::min<std::uint64_t>(room(), 4); ++left) {
    if (lower_by(room() - left)) return;
  }
  int misses = 0;
  for (std::uint64_t step = room() / 2; step > 0 && misses < 40 && !descent.is_spent();) {
    if (!lower_by(step)) ++misses;
    step = std::min(step / 2, room());
  }
}

void lower_each_value(Descent& descent) {
  for (int place = 0; place < std::min(draw_count(descent), 4 * kFewDraws); ++place) {
    lower_together(descent, {place});
  }
}

// A failure may need equal values to stay equal, or a difference to stay the same.
void lower_related_values(Descent& descent) {
  if (draw_count(descent) > 4 * kFewDraws) return;
  std::map<std::int64_t, std::vector<int>> by_value;
  std::map<std::pair<std::int64_t, std::int64_t>, std::vector<int>> by_range;
  for (int place = 0; place < draw_count(descent); ++place) {
    const Draw& draw = descent.draws()[place];
    if (distance_of(draw) == 0) continue;
    by_value[draw.value].push_back(place);
    by_range[{draw.least, draw.most}].push_back(place);
  }
  for (const auto& [value, places] : by_value) {
    if (places.size() > 1) lower_together(descent, places);
  }
  for (const auto& [range, places] : by_range) {
    if (places.size() > 1) lower_together(descent, places);
    for (std::size_t i = 1; i < places.size() && places.size() <= 12; ++i) {
      lower_together(descent, {places[i - 1], places[i]});
    }
  }
}

// Where a sum matters, one item can take over another's share, which can then be deleted.
void move_amounts(Descent& descent) {
  for (int from = 0; from < draw_count(descent) && draw_count(descent) <= kFewDraws; ++from) {
    for (int to = from + 1; to < std::min(draw_count(descent), from + 8); ++to) {
      const Draw giver = descent.draws()[from];
      const Draw taker = descent.draws()[to];
      const bool can_move =
          giver.has_range_of(taker) && giver.value > giver.simplest() && taker.value >= 0;
      if (!can_move) continue;
      const std::int64_t amount =
          std::min(giver.value - giver.simplest(), taker.most - taker.value);
      descent.attempt(with_value(with_value(descent.values(), from, giver.value - amount), to,
                                 taker.value + amount));
    }
  }
}

constexpr std::array<ChoicePass, 6> kPasses{lower_counts,         delete_runs,      simplify_runs,
                                            lower_related_values, lower_each_value, move_amounts};

}  // namespace

std::span<const ChoicePass> choice_passes() { return kPasses; }

std::vector<LowerCount> counts_in(Descent& descent) {
  std::vector<LowerCount> counts;
  for (int place = 0; place < std::min(draw_count(descent), kFewDraws); ++place) {
    if (!may_be_count(descent.draws(), place)) continue;
    const std::optional<Effect> effect = effect_of_least_step(descent, place);
    if (effect && effect->fewer_draws > 0) counts.push_back(effect->lower);
  }
  return counts;
}

}  // namespace snakecheck::search
