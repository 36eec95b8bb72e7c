#include "generators/order.h"

#include <utility>

#include "common/random.h"
#include "core/text.h"
#include "oracle/oracle.h"

namespace snakecheck {

Rank rank_of(const Case& game) {
  std::string text = write_case(game);
  return {size_of(game), oracle::play(game).end_time, text.size(), std::move(text)};
}

bool ranks_below(const Case& game, const Rank& rank) {
  const int size = std::get<0>(rank);
  return size_of(game) != size ? size_of(game) < size : rank_of(game) < rank;
}

std::uint64_t fingerprint(const Case& game) {
  std::uint64_t hash = Random::mix(game.board_side * 128 + apple_count(game));
  for (const Cell apple : game.apples) hash = Random::mix(hash ^ (apple.row * 128 + apple.column));
  for (const Turn turn : game.turns) {
    hash = Random::mix(hash ^ (turn.time * 2 + static_cast<int>(turn.side)));
  }
  return hash;
}

}  // namespace snakecheck
