// What netlib's BLAS testers leave out: large calls, the split, and faults.
#include <sys/mman.h>

#include <cfenv>
#include <set>

#include "testing/interfaces/lapack/support.hpp"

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

TEST(Blas, ReusedMemoryGivesFreshResults) {
  expect_in_new_process({}, AllOf(HasSubstr(on_backend()), Not(HasSubstr("on lapack"))), [] {
    for (int value = 1; value < 4; value++) EXPECT_TRUE(multiplies(1024, value));
  });
}

TEST(Blas, TheSameCallGivesTheSameBits) {
  expect_in_new_process({}, AllOf(HasSubstr(on_backend()), Not(HasSubstr("the CPU"))), [] {
    const System random(600);
    const int n = random.n;
    const double one = 1;
    const double zero = 0;
    std::set<std::vector<double>> results;
    std::vector<double> c(random.a.size());
    for (int call = 0; call < 30; call++) {
      dgemm_("n", "n", &n, &n, &n, &one, random.a.data(), &n, random.a.data(), &n, &zero, c.data(), &n);
      results.insert(c);
    }
    EXPECT_EQ(results.size(), 1U);
  });
}

TEST(Blas, AnOverflowSetsTheCallersFlagAndSpringsNoTrap) {
  expect_in_new_process({}, HasSubstr(on_backend()), [] {
    const int n = 300;
    const double one = 1;
    const double zero = 0;
    std::vector<double> a(std::size_t(n) * n, 1);
    std::vector<double> c(a.size());
    a.back() = 1e200;
    feenableexcept(FE_OVERFLOW | FE_INVALID);
    const int traps = fegetexcept();
    dgemm_("n", "n", &n, &n, &n, &one, a.data(), &n, a.data(), &n, &zero, c.data(), &n);
    EXPECT_EQ(std::fetestexcept(FE_OVERFLOW | FE_INVALID), FE_OVERFLOW);
    EXPECT_EQ(fegetexcept(), traps);
    // The x87 unit would trap at its next instruction.
    const volatile long double first = c.front();
    EXPECT_EQ(first + 1, n + 1);
  });
}

TEST(Blas, ANameThatNoLoadedBlasHasWorksWithoutAGpu) {
  const Variables no_gpu{{"HYLA_BACKEND", "auto"}, {"CUDA_VISIBLE_DEVICES", "-1"}};
  const Variables malformed{{"HYLA_BACKEND", "neither"}};
  for (const Variables& variables : {no_gpu, malformed}) {
    expect_in_new_process(
        variables, AllOf(HasSubstr("dgemm_64_ m=600 n=600 k=600 on lapack"), Not(HasSubstr("not valid"))),
        [] {
          using Size = const std::int64_t*;
          using Input = const double*;
          using Gemm = void (*)(const char*, const char*, Size, Size, Size, Input, Input, Size, Input, Size,
                                Input, double*, Size);
          const auto gemm = reinterpret_cast<Gemm>(dlsym(RTLD_DEFAULT, "dgemm_64_"));
          for (const auto& [n, k] : {std::pair<std::int64_t, std::int64_t>{600, 600}, {3, 3}, {3, 0}}) {
            const std::vector<double> a(n * n, 1);
            std::vector<double> c(n * n, 5);
            const double two = 2;
            gemm("n", "n", &n, &n, &k, &two, a.data(), &n, a.data(), &n, &two, c.data(), &n);
            EXPECT_EQ(std::ranges::count(c, double(2 * k + 10)), n * n);
          }
        });
  }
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
                        AllOf(HasSubstr(on_backend()), HasSubstr("for lack of device memory")),
                        [] { EXPECT_TRUE(multiplies(2000, 3)); });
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
