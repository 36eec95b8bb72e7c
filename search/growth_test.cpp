#include "search/growth.h"

#include <cmath>

#include <gtest/gtest.h>

namespace snakecheck::search {
namespace {

std::optional<double> exponent_for(double (*cost)(double), std::initializer_list<double> sizes) {
  std::vector<Rung> rungs;
  for (const double size : sizes) rungs.push_back({size, cost(size)});
  return exponent_of(rungs);
}

TEST(Growth, LowerTermsDoNotHideThePower) {
  EXPECT_EQ(
      exponent_for([](double n) { return n * (n - 1) / 2 + 5 * n + 900; }, {10, 400, 640, 1024}),
      2);
  EXPECT_EQ(exponent_for([](double n) { return n * std::sqrt(n); }, {400, 640, 1024}), 1.5);
}

TEST(Growth, NothingIsSaidOfWhatIsNoPower) {
  EXPECT_EQ(exponent_for([](double n) { return std::exp2(n); }, {8, 13, 20}), std::nullopt);
  EXPECT_EQ(exponent_for([](double) { return 5000.0; }, {8, 13, 20}), std::nullopt);
  EXPECT_EQ(exponent_for([](double n) { return n * n; }, {8, 13}), std::nullopt);
}

}  // namespace
}  // namespace snakecheck::search
