#pragma once

#include <string>

#include "search/trial.h"

namespace snakecheck::fuzz {

// What the failures of one finding have in common: "wrong-answer: lives past the bite". The cause
// is a run's or a judgement's, which no translation and no rewording of a report changes.
inline std::string signature_of(Verdict verdict, const std::string& cause) {
  return std::string(name_of(verdict)) + (cause.empty() ? "" : ": ") + cause;
}

inline std::string signature_of(const search::Trial& trial) {
  return signature_of(trial.final_verdict(), trial.cause);
}

}  // namespace snakecheck::fuzz
