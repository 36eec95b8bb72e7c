#include "puzzles/snake/rapid.h"

#include "props/arbitrary.h"
#include "props/checking.h"
#include "props/rapid_sources.h"
#include "puzzles/snake/input.h"

namespace snakecheck {

void for_all_cases(std::uint64_t seed, int count, const Visitor& holds) {
  const rc::Gen<Case> cases = rc::gen::arbitrary<Case>();
  bool stopped = false;
  // RapidCheck would take an exception for a failure of its own, so it is carried past.
  std::exception_ptr error;
  const std::string failure = failure_of(seed, count, false, [&] {
    try {
      stopped = stopped || !holds(*cases);
    } catch (...) {
      error = std::current_exception();
      stopped = true;
    }
    return !stopped;
  });
  if (error) std::rethrow_exception(error);
  if (!failure.empty() && !stopped) throw std::runtime_error("RapidCheck: " + failure);
}

std::uint64_t seed_for(std::string_view property, std::uint64_t seed) {
  for (const char c : property) seed = Random::mix(seed + static_cast<unsigned char>(c));
  return seed;
}

search::CaseSource rapid_games(const search::Property& property, std::uint64_t seed,
                               std::int64_t count) {
  return in_batches(seed_for(property.name, seed), count, [](std::uint64_t own_seed, int size) {
    std::vector<search::Input> cases;
    for_all_cases(own_seed, size, [&](const Case& game) {
      cases.push_back(snake::input_of(game));
      return true;
    });
    return search::listed(std::move(cases));
  });
}

}  // namespace snakecheck
