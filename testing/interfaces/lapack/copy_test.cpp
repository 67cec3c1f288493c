// BLAS's copy, which the drop-in shares among threads in a run of long ones.

#include <sched.h>
#include <sys/wait.h>

#include <array>
#include <complex>
#include <filesystem>
#include <numeric>
#include <thread>

#include "testing/interfaces/lapack/support.hpp"

namespace drop_in_test {
namespace {

template <class T, class I>
void copy(const char* name, I n, const T* x, I incx, T* y, I incy) {
  using Copy = void (*)(const I*, const T*, const I*, T*, const I*);
  reinterpret_cast<Copy>(dlsym(RTLD_DEFAULT, name))(&n, x, &incx, y, &incy);
}

// There and back, a row at a time.
template <class T, class I>
bool transposes(const char* name, I rows, I cols) {
  std::vector<T> a(rows * cols);
  for (std::size_t i = 0; i < a.size(); i++) a[i] = T(float(i));
  std::vector<T> b(a.size());
  std::vector<T> back(a.size());
  for (I i = 0; i < rows; i++) copy<T, I>(name, cols, &a[i], rows, &b[i * cols], 1);
  for (I i = 0; i < rows; i++) copy<T, I>(name, cols, &b[i * cols], 1, &back[i], rows);
  return back == a && b[cols] == a[1];
}

std::ptrdiff_t thread_count() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

TEST(Copy, OnlyARunOfLongOnesStartsThreads) {
  expect_in_new_process({}, testing::IsEmpty(), [] {
    const auto before = thread_count();
    EXPECT_TRUE(transposes<double>("dcopy_", 300, 999) && transposes<double>("dcopy_", 15, 5000) &&
                transposes<double>("dcopy_", 30, 1000));
    EXPECT_EQ(thread_count(), before);
    EXPECT_TRUE(transposes<double>("dcopy_", 1000, 1001));
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    EXPECT_EQ(thread_count() > before, CPU_COUNT(&cores) > 1);
  });
  expect_in_new_process({{"HYLA_BACKEND", "lapack"}}, testing::IsEmpty(), [] {
    const auto before = thread_count();
    EXPECT_TRUE(transposes<double>("dcopy_", 300, 2049));
    EXPECT_EQ(thread_count(), before);
  });
}

TEST(Copy, IsRightFromManyThreadsAndAfterAFork) {
  expect_in_new_process({}, testing::IsEmpty(), [] {
    {
      const std::jthread first([] { EXPECT_TRUE(transposes<float>("scopy_", 300, 3001)); });
      const std::jthread second([] { EXPECT_TRUE(transposes<std::complex<double>>("zcopy_", 300, 2500)); });
      EXPECT_TRUE((transposes<std::complex<float>, std::int64_t>("scipy_ccopy_64_", 300, 2048)));
    }
    const pid_t child = fork();
    if (child == 0) {
      alarm(30);
      _exit(int(!transposes<double>("dcopy_", 300, 2049)));
    }
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
  });
}

TEST(Copy, ZeroAndNegativeStepsActAsInBlas) {
  constexpr int n = 3000;
  std::vector<double> x(n);
  std::iota(x.begin(), x.end(), 1);
  for (const int step : {0, -1}) {
    std::vector<double> with_fallback(n);
    std::vector<double> without(n);
    for (int i = 0; i < 50; i++) copy("dcopy_", n, x.data(), step, with_fallback.data(), 1);
    copy<double, std::int64_t>("dcopy_64_", n, x.data(), step, without.data(), 1);
    EXPECT_EQ(with_fallback, step == 0 ? std::vector(n, 1.0) : std::vector(x.rbegin(), x.rend()));
    EXPECT_EQ(without, with_fallback);
  }
}

// Compares whole arrays, so that a write between or beyond the entries shows.
template <class T>
void expect_right_at_any_length_and_step(const char* name) {
  const auto first = [](std::int64_t n, std::int64_t step) { return step < 0 ? (1 - n) * step : 0; };
  for (const std::int64_t n : {-1, 0, 1, 3, 16, 17, 64, 65, 1000, 2051}) {
    for (const auto [incx, incy] :
         {std::array<std::int64_t, 2>{1, 1}, {19, 1}, {1, 19}, {2, 3}, {0, 2}, {-2, 17}, {3, -1}}) {
      std::vector<T> x(19 * std::abs(n) + 1);
      for (std::size_t i = 0; i < x.size(); i++) x[i] = T(float(i + 1));
      std::vector<T> y(x.size());
      std::vector<T> expected(x.size());
      for (std::int64_t i = 0; i < n; i++) expected[first(n, incy) + i * incy] = x[first(n, incx) + i * incx];
      // A run that is long enough for the last copy to be shared.
      std::vector<T> earlier(x.size());
      for (int round = 0; round < 100; round++) copy(name, n, x.data(), incx, earlier.data(), incy);
      copy(name, n, x.data(), incx, y.data(), incy);
      EXPECT_TRUE(y == expected) << name << " of " << n << " with steps " << incx << " and " << incy;
    }
  }
}

TEST(Copy, WideNamesAreRightAtAnyLengthAndStep) {
  expect_in_new_process({}, testing::IsEmpty(), [] {
    expect_right_at_any_length_and_step<float>("scopy_64_");
    expect_right_at_any_length_and_step<double>("scipy_dcopy_64_");
    expect_right_at_any_length_and_step<std::complex<float>>("ccopy_64_");
    expect_right_at_any_length_and_step<std::complex<double>>("scipy_zcopy_64_");
  });
}

}  // namespace
}  // namespace drop_in_test
