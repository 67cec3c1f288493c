// What netlib's BLAS testers leave out: large calls, the split, and faults.
#include <sys/mman.h>

#include "testing/drop_in/support.hpp"

extern "C" void dgemm_(const char*, const char*, const int*, const int*, const int*, const double*,
                       const double*, const int*, const double*, const int*, const double*, double*,
                       const int*);

namespace drop_in_test {
namespace {

using testing::MatchesRegex;

// c = 2 a a for a matrix of one value, in memory that is new each time and may well have the same address.
bool multiplies(int n, double value) {
  const std::size_t entries = std::size_t(n) * n;
  auto* a = static_cast<double*>(mmap(nullptr, 2 * entries * sizeof(double), PROT_READ | PROT_WRITE,
                                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  double* c = a + entries;
  std::fill_n(a, entries, value);
  std::fill_n(c, entries, std::numeric_limits<double>::quiet_NaN());
  const double alpha = 2;
  const double beta = 0;
  dgemm_("n", "t", &n, &n, &n, &alpha, a, &n, a, &n, &beta, c, &n);
  const bool right =
      std::all_of(c, c + entries, [&](double entry) { return entry == 2 * n * value * value; });
  munmap(a, 2 * entries * sizeof(double));
  return right;
}

TEST(Blas, SmallCallsDoNotLoadHyla) {
  expect_in_new_process({{"HYLA_BACKEND", "auto"}},
                        HasSubstr("dgemm_ m=100 n=100 k=100 on lapack (too small"), [] {
                          EXPECT_TRUE(multiplies(100, 1));
                          EXPECT_FALSE(is_loaded("libhyla.so"));
                        });
}

TEST(Blas, ReusedMemoryGivesFreshResultsWhileTheSplitAdapts) {
  expect_in_new_process({}, AllOf(HasSubstr("the CPU has"), Not(HasSubstr("on lapack"))), [] {
    for (int value = 1; value < 7; value++) EXPECT_TRUE(multiplies(1024, value));
  });
}

TEST(Blas, SmallCallsAreNeverSplitAndSoGiveTheSameBits) {
  expect_in_new_process({}, AllOf(HasSubstr(on_backend()), Not(HasSubstr("the CPU"))), [] {
    for (int call = 0; call < 40; call++) EXPECT_TRUE(multiplies(4 + call % 2 * 200, 3));
  });
}

TEST(Blas, AFixedSplitCoversSeveralDevicesAndTheCpu) {
  const Variables variables{
      {"HYLA_BACKEND", "host"}, {"HYLA_BLAS_DEVICES", "0,3"}, {"HYLA_TUNING", "blas_gpu_percent=80"}};
  expect_in_new_process(variables,
                        MatchesRegex("[^\n]*host has 40%, host:3 has 40%, the CPU has 20%[^\n]*\n"),
                        [] { EXPECT_TRUE(multiplies(300, 3)); });
}

TEST(Blas, OperandsMayExceedTheDevicesMemory) {
  expect_in_new_process({{"HYLA_MEMORY_LIMIT", "54M"}, {"HYLA_TUNING", "stream_tile=128"}},
                        HasSubstr(on_backend()), [] { EXPECT_TRUE(multiplies(2000, 3)); });
}

TEST(Blas, WithoutDeviceMemoryTheCpuDoesAllWithOneWarning) {
  const Variables variables{
      {"HYLA_MEMORY_LIMIT", "1K"}, {"HYLA_LOG", "0"}, {"HYLA_TUNING", "blas_gpu_percent=50"}};
  expect_in_new_process(variables, MatchesRegex("hyla: dgemm_ finishes on the CPU [^\n]*\n"),
                        [] { EXPECT_TRUE(multiplies(200, 3) && multiplies(200, 4)); });
}

TEST(Blas, OffloadCanBeSwitchedOff) {
  expect_in_new_process({{"HYLA_TUNING", "blas_offload=0"}}, testing::IsEmpty(), [] {
    EXPECT_TRUE(multiplies(600, 3));
    EXPECT_FALSE(is_loaded("libhyla.so"));
  });
}

}  // namespace
}  // namespace drop_in_test
