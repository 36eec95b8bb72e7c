// Small arithmetic expressions that take wanted values.
#pragma once

#include <string>
#include <vector>

namespace snakecheck::fix {

// With its value in each of some runs.
struct Expression {
  std::string text;
  std::vector<double> values;
  bool is_whole = true;  // Its type is an integer's.
};

// The smallest expressions of up to three operators over `operands`, 1 and 2, whose value in each
// run is one of those that are `wanted` there. `whole_division` is the sign that rounds down.
std::vector<std::string> expressions_giving(const std::vector<std::vector<double>>& wanted,
                                            std::vector<Expression> operands,
                                            const std::string& whole_division);

}  // namespace snakecheck::fix
