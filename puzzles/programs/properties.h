// What must hold of a puzzle's own programs.
#pragma once

#include <memory>
#include <vector>

#include "puzzles/programs/definition.h"
#include "puzzles/programs/reference.h"
#include "search/choices/writer.h"
#include "search/property.h"

namespace snakecheck::programs {

// Agreement with the reference comes first.
std::vector<search::Property> properties_of(
    const Definition& definition, const std::shared_ptr<const ProgramReference>& reference,
    const search::Writers& writers);

}  // namespace snakecheck::programs
