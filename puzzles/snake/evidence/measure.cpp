#include "puzzles/snake/evidence/measure.h"

#include <algorithm>

#include "fuzz/exposure.h"
#include "generators/profiles.h"
#include "puzzles/snake/cases.h"
#include "puzzles/snake/exposure.h"

namespace snakecheck {
namespace {

Figure runs_of(const std::optional<snake::Exposure>& found) {
  return found ? Figure(found->runs) : std::nullopt;
}

std::optional<snake::Exposure> drawn_failure(const Fault& fault, std::string_view profile, int seed,
                                             std::int64_t runs) {
  return snake::first_exposure(
      fault, [&](std::int64_t i) { return find_profile(profile)->draw(seed, i); }, runs);
}

}  // namespace

std::vector<Measure> measures(std::int64_t runs, const std::optional<fuzz::Programs>& programs,
                              bool compare) {
  std::vector<Measure> all;
  for (const char* profile : {"uniform", "swarm"}) {
    all.push_back({profile, [=](const Fault& fault, int seed) {
                     return runs_of(drawn_failure(fault, profile, seed, runs));
                   }});
  }
  all.push_back({"check", [=](const Fault& fault, int seed) {
                   return runs_of(snake::first_exposure(
                       fault, [&](std::int64_t i) { return snake::case_number(seed, i); }, runs));
                 }});
  for (const std::string guidance : {"bytes", "mutator", "state"}) {
    if (!programs || (guidance != "state" && !compare)) continue;
    all.push_back({guidance == "state" ? "fuzzing" : guidance, [=](const Fault& fault, int seed) {
                     return fuzz::executions_to_expose(*programs, std::string(fault.name), guidance,
                                                       seed, runs);
                   }});
  }
  // From swarm cases, which differ from seed to seed as the suite's do not.
  all.push_back({"minimized", [=](const Fault& fault, int seed) -> Figure {
                   const auto found = drawn_failure(fault, "swarm", seed, runs);
                   return found ? Figure(snake::shrunk_size(fault, found->game)) : std::nullopt;
                 }});
  return all;
}

Figure median_of(const Measure& measure, const Fault& fault, int seeds) {
  std::vector<std::int64_t> figures;
  int misses = 0;
  for (int seed = 1; seed <= seeds && misses < (seeds + 1) / 2; ++seed) {
    const Figure figure = measure.of(fault, seed);
    figure ? figures.push_back(*figure) : void(++misses);
  }
  std::ranges::sort(figures);
  return std::ssize(figures) > seeds / 2 ? Figure(figures[seeds / 2]) : std::nullopt;
}

}  // namespace snakecheck
