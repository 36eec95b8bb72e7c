// Builds Java solutions, whatever their file, package and classes are called.
#pragma once

#include "subjects/build.h"

namespace snakecheck {

Executable build_java(const Source& source);

}  // namespace snakecheck
