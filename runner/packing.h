// How a solution and its options are packed; see os/packing.h.
#pragma once

#include "os/packing.h"
#include "runner/solution.h"

namespace cereal {

void serialize(auto& archive, snakecheck::Source& source) {
  archive(source.path, source.text, source.options.tool, source.options.testlib);
}

void serialize(auto& archive, snakecheck::ProgramOptions& options) {
  archive(options.seconds, options.memory_bytes, options.output_bytes, options.tool,
          options.neighbourhood.own, options.neighbourhood.withheld);
}

}  // namespace cereal
