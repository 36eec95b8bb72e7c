// A named claim about a subject, or about a puzzle's own parts. props/ searches for a case that
// breaks it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "search/trial.h"

namespace snakecheck::search {

class SystemUnderTest;

// What must hold of a subject on a case: agreement with the oracle, or a law. It runs the subject
// in the given mode, and depends on nothing else, so that a failure can be shrunk and replayed.
using Claim = std::function<Trial(SystemUnderTest&, const Input&, Mode)>;

struct Property {
  enum class Kind : std::uint8_t {
    agreement,  // With the reference. It is searched for as by `check`, and needs no claim.
    law,        // A case that breaks its claim is a counterexample.
    of_puzzle,  // Its claim throws PuzzleError, since that is no verdict on the subject.
    model,      // A model test, which has no cases.
  };

  std::string name;
  Kind kind = Kind::agreement;
  int cost = 1;  // It gets one case for this many of a cheap property.
  Claim claim{};
  // Why it does not apply to a subject. Empty if it does.
  std::function<std::string(const Runner&)> why_skipped = [](const Runner&) { return ""; };
  // Tries one batch of `count` sequences of commands. Returns the account of a failure, or nothing.
  std::function<std::string(std::uint64_t seed, int batch, int count)> model{};
};

// Every puzzle's first property has this name, so that one filter serves all.
inline constexpr const char* kAgreement = "simulator_equals_oracle";

}  // namespace snakecheck::search
