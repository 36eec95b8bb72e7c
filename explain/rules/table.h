// The table of edits that --fix tries. No rule knows any file or fault.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

struct Rule {
  int cost;
  std::string_view name;
  Changes (*changes_of)(const Program&);
  bool prevents_crash = false;
};

// The cheapest first.
std::span<const Rule> rules();

// The changes of all rules in their order, each text once.
std::vector<Candidate> candidates_for(
    const code::Outline& outline, const search::Constants& constants, const Lessons& lessons = {},
    const std::function<bool()>& has_time = [] { return true; });

}  // namespace snakecheck::fix
