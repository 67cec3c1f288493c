// The counts behind `hyla time`'s rates are the leading terms of LAPACK Working Note 41.
#include <gtest/gtest.h>

#include "timing/routines/routine.hpp"

namespace hyla::test {
namespace {

TEST(Flops, OnlyRoutinesThatSolveCountRightHandSides) {
  const timing::Extents extents{.m = 6, .n = 6, .p = 6, .nrhs = 2};
  const auto flops = [&](const char* name) { return timing::routine_named(name).flops<double>(extents); };
  EXPECT_EQ(flops("getrf"), 144);
  EXPECT_EQ(flops("getri"), 288);
  EXPECT_EQ(flops("potrf"), 72);
  EXPECT_EQ(flops("potri"), 144);
  EXPECT_EQ(flops("gesv"), 144 + 144);
  EXPECT_EQ(flops("posv"), 72 + 144);
}

}  // namespace
}  // namespace hyla::test
