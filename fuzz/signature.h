#pragma once

#include <string>

#include "oracle/verdict.h"

namespace snakecheck::fuzz {

// What failures of one kind have in common, whatever the input: "wrong-answer: lives past the
// bite".
std::string signature_of(const Judgement& judgement);

}  // namespace snakecheck::fuzz
