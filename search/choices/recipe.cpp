#include "search/choices/recipe.h"

#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace snakecheck::search {
namespace {

constexpr const char* kFirstLine = "snakecheck choices";

}  // namespace

std::string write_recipe(const CaseRecipe& recipe) {
  const Distribution& distribution = recipe.steering.distribution;
  return fmt::format("{}\n{}\n{} {} {} {} {} {} {} {}\n{}\n{}\n{}", kFirstLine, recipe.writer,
                     recipe.steering.seed, distribution.leading_small, distribution.reach,
                     distribution.fraction_reach, distribution.small_percent,
                     distribution.repeating_percent, distribution.ends_percent,
                     distribution.strength_percent, fmt::join(recipe.steering.given, " "),
                     recipe.text ? std::ssize(*recipe.text) : -1, recipe.text.value_or(""));
}

bool is_meant_as_recipe(std::string_view bytes) { return bytes.starts_with(kFirstLine); }

std::optional<CaseRecipe> read_recipe(std::string_view bytes) {
  std::istringstream lines{std::string(bytes)};
  CaseRecipe recipe;
  Distribution& distribution = recipe.steering.distribution;
  std::string first;
  std::string given;
  std::int64_t length = 0;
  std::getline(lines, first);
  std::getline(lines, recipe.writer);
  lines >> recipe.steering.seed >> distribution.leading_small >> distribution.reach >>
      distribution.fraction_reach >> distribution.small_percent >> distribution.repeating_percent >>
      distribution.ends_percent >> distribution.strength_percent;
  std::getline(lines.ignore(), given);
  lines >> length;
  if (first != kFirstLine || lines.get() != '\n' || recipe.steering.seed < 0) return std::nullopt;

  std::istringstream values(given);
  recipe.steering.given.assign(std::istream_iterator<std::int64_t>(values), {});
  if (length < 0) return recipe;
  recipe.text = bytes.substr(lines.tellg());
  return std::ssize(*recipe.text) == length ? std::optional(recipe) : std::nullopt;
}

}  // namespace snakecheck::search
