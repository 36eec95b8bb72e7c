// Snake's properties, named as claims. To add one, write it in properties.cpp and list it there.
#pragma once

#include <vector>

#include "puzzles/snake/own_claims.h"
#include "search/property.h"

namespace snakecheck::snake {

// A test passes parts that are broken.
std::vector<search::Property> properties(const HarnessParts& parts = our_parts());

}  // namespace snakecheck::snake
