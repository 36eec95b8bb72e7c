// Cases from files that the user names.
#pragma once

#include <optional>
#include <string>

#include "os/errors.h"
#include "search/puzzle.h"

namespace snakecheck::cli {

// Its message starts with FILE:LINE, where editors look for it.
class PlacedError : public InputError {
 public:
  using InputError::InputError;
};

// No file, or "-", is standard input. It stops reading just past the size limit.
std::string read_input(const std::optional<std::string>& file);

// Throws PlacedError with "FILE:LINE: what was found, what the rule is".
search::Input load_input(const search::Puzzle& puzzle, const std::optional<std::string>& file);

}  // namespace snakecheck::cli
