// The shrinker's moves. To add one, write a function in shrink_passes.cpp and list it there.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/case.h"
#include "generators/anatomy.h"

namespace snakecheck {

// Makes the candidates of one change, on demand. They need be neither valid nor smaller.
using Edit = std::function<std::vector<Case>()>;

// Lists the changes of one kind, boldest first. They may refer to the anatomy.
using ShrinkPass = std::vector<Edit> (*)(const Anatomy&);

std::span<const ShrinkPass> shrink_passes();

}  // namespace snakecheck
