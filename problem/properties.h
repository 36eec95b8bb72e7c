// What must hold of a puzzle's own programs.
#pragma once

#include <memory>
#include <vector>

#include "problem/definition.h"
#include "problem/reference.h"
#include "search/choices/writer.h"
#include "search/property.h"

namespace snakecheck::problem {

// Agreement with the reference comes first.
std::vector<search::Property> properties_of(
    const Definition& definition, const std::shared_ptr<const ProgramReference>& reference,
    const search::Writers& writers);

}  // namespace snakecheck::problem
