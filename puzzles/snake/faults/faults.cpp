#include "puzzles/snake/faults/faults.h"

#include <algorithm>

namespace snakecheck {

const std::vector<Fault>& faults() {
  static const std::vector<Fault> all = [] {
    std::vector<Fault> joined;
    for (const auto& group : {faults_of_rules(), faults_of_scale(), faults_of_bitsets()}) {
      joined.insert(joined.end(), group.begin(), group.end());
    }
    return joined;
  }();
  return all;
}

const Fault* find_fault(std::string_view name) {
  if (name == canary_fault().name) return &canary_fault();
  const auto found = std::ranges::find(faults(), name, &Fault::name);
  return found == faults().end() ? nullptr : &*found;
}

}  // namespace snakecheck
