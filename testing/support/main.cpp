// The tests run on whatever HYLA_BACKEND and HYLA_TUNING select, so one set serves every executor.
#include <gtest/gtest.h>

#include "runtime/host/host_device.hpp"
#include "testing/support/scopes.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (!hyla::test::environment("HYLA_TEST_SHUFFLE").empty()) hyla::shuffle_host_device(1);
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  constexpr int skipped = 77;
  if (tests.test_to_run_count() == 0) return 1;
  return status == 0 && tests.successful_test_count() == 0 ? skipped : status;
}
