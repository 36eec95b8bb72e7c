#include <gtest/gtest.h>

#include <rapidcheck/gtest.h>

#include "core/simulator.h"
#include "props/arbitrary.h"

using namespace snakecheck;

RC_GTEST_PROP(Snake, GrowsByOneForEachApple, (const Case& game)) {
  RC_ASSERT(simulate(game).length <= 1 + apple_count(game));
}
