// Glue between libFuzzer's bytes and generators/mutate.h. Corpus files stay plain input files.
#pragma once

#include <optional>
#include <string_view>

#include "common/random.h"
#include "core/case.h"

namespace snakecheck::fuzz {

// The differential target defines this: the next case, if it would rather not have a mutant.
std::optional<Case> suggest_case(Random& random);

// `try_read_case`, which is spared where the bytes are the mutator's last. Null if they are no
// case.
const Case* case_in(std::string_view bytes);

}  // namespace snakecheck::fuzz
