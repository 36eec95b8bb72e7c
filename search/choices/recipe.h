// A generator's case as a campaign stores it. It is text:
//
//     snakecheck choices
//     GENERATOR'S FILE NAME, or nothing for a case that no generator wrote
//     SEED, and the seven numbers of the Distribution
//     THE GIVEN VALUES
//     THE LENGTH OF THE TEXT, or -1 if the generator must write it again
//     THE TEXT
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runner/steering.h"

namespace snakecheck::search {

struct CaseRecipe {
  std::string writer;
  Steering steering;
  std::optional<std::string> text;
};

std::string write_recipe(const CaseRecipe& recipe);

// By its first line alone.
bool is_meant_as_recipe(std::string_view bytes);

// Nothing if the bytes are no recipe, or one that has been cut short.
std::optional<CaseRecipe> read_recipe(std::string_view bytes);

}  // namespace snakecheck::search
