#include "subjects/contender.h"

#include <utility>

#include "oracle/judge.h"
#include "snake/engines.h"
#include "subjects/response.h"

namespace snakecheck {

Contender trusted_contender(std::string name, const Trial& trial) {
  return {.name = std::move(name),
          .quick = trial,
          .hurried = trial,
          .fresh = trial,
          .bare = trial,
          .cheap = true};
}

Contender guarded_contender(std::string name, const Trial& trial) {
  const Trial patient = isolated(trial, kHangSeconds);
  return {std::move(name), patient, isolated(trial, kHangSeconds / 15), patient, trial};
}

Contender contender_of(const Subject& subject) {
  return guarded_contender(
      subject.name, [subject](const Case& game) { return compare_with_variants(subject, game); });
}

Contender contender_of(const Fault& fault) {
  return trusted_contender(std::string(fault.name), against_oracle(fault.subject()));
}

}  // namespace snakecheck
