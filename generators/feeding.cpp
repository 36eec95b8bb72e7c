#include "generators/feeding.h"

#include <algorithm>

namespace snakecheck {
namespace {

// The most apples that a snake can have eaten and still pass a crossing.
int grazing_count(int gap) { return gap - 2; }

// The apples that a live snake can have eaten when `second` is over, from those a second earlier.
int most_after(const Route& route, int second, int most) {
  const int gap = route.gap(second);
  return gap == 0 ? std::min(most + 1, kMaxApples) : std::min(most, grazing_count(gap));
}

// Which of `fresh` cells the apples would lie on, by index and in order, if nothing forbade it.
std::vector<int> wishes(int count, int fresh, Placement placement, Random& random) {
  const int spare = fresh - count;
  std::vector<int> indexes(count, placement == Placement::late ? spare : 0);
  if (placement == Placement::clustered) std::ranges::fill(indexes, random.between(0, spare));
  if (placement == Placement::scattered) {
    for (int& index : indexes) index = random.between(0, spare);
    std::ranges::sort(indexes);
  }
  for (int i = 0; i < count; ++i) indexes[i] += i;
  return indexes;
}

}  // namespace

std::vector<Diet> diets_for(const Route& route, Finish finish) {
  std::vector<Diet> diets;
  int most = 0;
  for (int second = 1; second < route.wall_time(); ++second) {
    if (route.gap(second) != 0) {
      const int grazing = grazing_count(route.gap(second));
      if (finish == Finish::bite_tail && most > grazing) diets.push_back({second, grazing + 1});
      if (finish == Finish::bite_body && most > grazing) diets.push_back({second, most});
      if (finish == Finish::graze) {
        // A graze must be survived, so one that is longer than this crossing allows is no use.
        while (!diets.empty() && diets.back().count > grazing) diets.pop_back();
        if (most >= grazing) diets.push_back({second, grazing});
      }
    }
    most = most_after(route, second, most);
  }
  if (finish == Finish::wall) diets.push_back({route.wall_time(), most});
  return diets;
}

std::vector<Cell> feed(const Route& route, Diet diet, Placement placement, Random& random) {
  std::vector<int> fresh;
  // earliest[k]: how many fresh cells must be passed before apple k, for some crossing's sake.
  std::vector<int> earliest(kMaxApples, 0);
  int most = 0;
  for (int second = 1; second < std::min(diet.before, route.wall_time()); ++second) {
    most = most_after(route, second, most);
    if (route.gap(second) == 0) {
      fresh.push_back(second);
    } else if (const int grazing = grazing_count(route.gap(second)); grazing < kMaxApples) {
      earliest[grazing] = static_cast<int>(fresh.size());
    }
  }
  const int count = std::clamp(diet.count, 0, most);
  const int spare = static_cast<int>(fresh.size()) - count;
  const std::vector<int> wished = wishes(count, spare + count, placement, random);
  std::vector<Cell> apples;
  for (int k = 0, index = -1; k < count; ++k) {
    index = std::min(std::max({wished[k], earliest[k], index + 1}), spare + k);
    apples.push_back(route.at(fresh[index]));
  }
  return apples;
}

}  // namespace snakecheck
