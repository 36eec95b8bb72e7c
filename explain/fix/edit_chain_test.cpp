#include "explain/fix/edit_chain.h"

#include <gtest/gtest.h>

namespace snakecheck::fix {
namespace {

TEST(EditChain, LeavesOutOneLinkUnlessALaterOneBuildsOnIt) {
  const EditChain chain = EditChain("a b c")
                              .with({{{0, 1, "first"}}, {}})
                              .with({{{8, 9, "third"}}, {}})
                              .with({{{6, 7, ""}}, {}});
  EXPECT_EQ(chain.text(), "first  third");
  EXPECT_EQ(chain.without(0)->text(), "a  third");
  EXPECT_EQ(chain.without(1)->text(), "first  c");
  EXPECT_FALSE(chain.with({{{1, 2, "I"}}, {}}).without(0));
}

}  // namespace
}  // namespace snakecheck::fix
