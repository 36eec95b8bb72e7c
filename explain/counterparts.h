// Matches a solution's variables with the reference's, by the values that they take on the same
// inputs.
#pragma once

#include <memory>
#include <optional>

#include "explain/rules/lessons.h"
#include "search/explainer.h"
#include "search/system_under_test.h"

namespace snakecheck {

struct Comparison {
  std::shared_ptr<const fix::Model>
      model{};  // Null if the reference is no file that --fix can read.
  // The first place where a variable leaves a counterpart that it follows exactly on passing cases.
  std::optional<search::Divergence> divergence{};
};

// Where either program cannot be watched, the model has no counterparts.
Comparison compare_with_reference(search::SystemUnderTest& subject, const search::Input& failing,
                                  int jobs);

}  // namespace snakecheck
