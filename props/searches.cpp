#include "props/searches.h"

#include <algorithm>
#include <stdexcept>

#include "props/property_search.h"
#include "puzzles/snake/cases.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/input.h"
#include "search/check.h"

namespace snakecheck {
namespace {

SearchResult with_game(const search::Result& result) {
  SearchResult typed{.runs = result.runs, .notes = result.notes};
  if (const std::optional<search::Counterexample>& found = result.counterexample) {
    const search::Trial& failure = found->trial;
    typed.counterexample = {snake::game_of(failure.input),
                            failure.verdict,
                            failure.expected,
                            failure.actual,
                            failure.detail,
                            found->proved_smallest};
  }
  return typed;
}

}  // namespace

SearchResult check(const Subject& subject, const CheckOptions& options, const Workers& workers) {
  search::SystemUnderTest code = snake::subject_of(subject);
  return with_game(search::check(code, options.seed, options.runs,
                                 {workers, options.seconds, options.minimize}));
}

SearchResult exhaust(const Subject& subject, int size, Part shard, const MinimizeOptions& options,
                     const Workers& workers) {
  search::SystemUnderTest code = snake::subject_of(subject);
  return with_game(snake::exhaust(code, size, shard, {workers, kForever, options}));
}

SearchResult minimize(const Subject& subject, const Case& game, const MinimizeOptions& options,
                      const Workers& workers) {
  search::SystemUnderTest code = snake::subject_of(subject);
  return with_game(search::minimize(code, snake::input_of(game), {workers, kForever, options}));
}

SearchResult run_property(std::string_view name, const Subject& subject,
                          const PropertyOptions& options, const Workers& workers) {
  search::SystemUnderTest code = snake::subject_of(subject);
  const std::vector<search::Property>& properties = code.puzzle().properties;
  const auto property = std::ranges::find(properties, name, &search::Property::name);
  if (property == properties.end() || property->kind == search::Property::Kind::model) {
    throw std::invalid_argument("there is no property of a subject named " + std::string(name));
  }
  const PropertyRun run = search_property(*property, code, options.seed, options.cases, {workers});
  if (!run.skipped.empty()) throw std::invalid_argument(std::string(name) + ": " + run.skipped);
  return with_game(run.result);
}

}  // namespace snakecheck
