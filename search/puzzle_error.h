// The trouble of a puzzle's own programs or files. It is never a verdict on a solution.
#pragma once

#include <string>
#include <string_view>

#include "os/errors.h"

namespace snakecheck::search {

class PuzzleError : public InputError {
 public:
  using InputError::InputError;
};

// Throws PuzzleError: `who`, such as "the oracle a.py", has done `what`. Its own message and the
// input follow, unless they are empty.
[[noreturn]] void blame_puzzle(const std::string& who, const std::string& what,
                               const std::string& message, std::string_view input);

}  // namespace snakecheck::search
