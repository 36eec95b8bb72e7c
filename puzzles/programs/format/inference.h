// Guesses a format from tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace snakecheck::programs {

// The text of a format that reads all the inputs, if one is found. Its bounds are those that the
// inputs reach, rounded outwards.
std::optional<std::string> infer_format(const std::vector<std::string>& inputs);

}  // namespace snakecheck::programs
