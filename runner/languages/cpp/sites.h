// Native programs that are traced with SanitizerCoverage.
#pragma once

#include "runner/build.h"

namespace snakecheck {

// The object file of probes.c.
os::Path native_probes(const std::string& compiler);

// Where a program calls those hooks. It must have its lines, its relocations and fixed addresses.
Sites native_sites(const os::Path& program);

}  // namespace snakecheck
