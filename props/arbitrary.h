// Cases for RapidCheck. With this header, `rc::check([](const Case& game) { ... })` and
// RC_GTEST_PROP draw valid cases, and shrink them with the passes that know the game.
#pragma once

#include <ostream>

#include <rapidcheck.h>

#include "core/case.h"

namespace snakecheck {

// Larger boards and more turns come with RapidCheck's size.
rc::Gen<Case> any_case();

// RapidCheck prints a failing case with this: as an input file.
void showValue(const Case& game, std::ostream& out);

}  // namespace snakecheck

template <>
struct rc::Arbitrary<snakecheck::Case> {
  static Gen<snakecheck::Case> arbitrary() { return snakecheck::any_case(); }
};
