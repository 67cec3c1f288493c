// What only a real GPU shows.
#include <cuda_runtime_api.h>

#include <future>

#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

class Cuda : public testing::Test {
  void SetUp() override {
    if (hyla_get_backend() != HYLA_BACKEND_CUDA) GTEST_SKIP() << "needs HYLA_BACKEND=cuda";
  }
};

TEST_F(Cuda, CallOnlyQueuesAndFollowsEarlierWorkOnItsStream) {
  constexpr Int n = 700;
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, stream));
  const Undo gpu_panels = with_tuning("panel_strategy=0");
  const Dense<double> a = random_matrix<double>(n, n, 1);
  Factors<double> f{Dense<double>(n, n), Dense<Int>(n)};
  const DeviceCopy<double> source(a);
  const DeviceCopy<double> target(a);
  const DeviceCopy<Int> ipiv(Dense<Int>(n + 1));
  const auto factor = [&] {
    return hyla_device_dgetrf(context, n, n, target.data(), n, ipiv.data(), ipiv.data() + n);
  };
  // The first call loads kernels, for which CUDA may wait.
  checked(factor());
  checked(hyla_context_synchronize(context));

  // The stream stands still until the call has returned.
  std::promise<void> returned;
  std::future<void> gate = returned.get_future();
  cudaLaunchHostFunc(
      stream, [](void* g) { static_cast<std::future<void>*>(g)->wait_for(std::chrono::seconds(10)); }, &gate);
  cudaMemcpyAsync(target.data(), source.data(), a.size() * sizeof(double), cudaMemcpyDefault, stream);
  EXPECT_EQ(factor(), 0);
  cudaMemcpyAsync(source.data(), target.data(), a.size() * sizeof(double), cudaMemcpyDefault, stream);
  EXPECT_EQ(cudaStreamQuery(stream), cudaErrorNotReady);
  returned.set_value();
  ASSERT_EQ(cudaStreamSynchronize(stream), cudaSuccess);

  source.get(f.lu);
  ipiv.get(f.ipiv);
  expect_factorization(a, f);
  hyla_context_destroy(context);
  EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
}

// Tall enough that a column passes through shared memory in halves.
TEST_F(Cuda, ManySwapsInVeryTallColumnsAreRight) {
  using T = std::complex<double>;
  constexpr Int n = 14700;
  void* memory = nullptr;
  checked(hyla_device_malloc(nullptr, &memory, sizeof(T) * n * n));
  const Undo release([&] { hyla_device_free(nullptr, memory); });
  const Dense<T> ones = Dense<T>::from(1, n, [](Index, Index) { return 1.0; });
  cudaMemset(memory, 0, sizeof(T) * n * n);
  checked(hyla_device_set_matrix(nullptr, 1, n, sizeof(T), ones.data(), 1, memory, n + 1));
  const auto pivots = Dense<Int>::from(n, 1, [](Index i, Index) { return 1 + i + i * i % (n - i); });
  Dense<T> expected = random_matrix<T>(n, 1, 1);
  const DeviceCopy<T> b(expected);
  const DeviceCopy<Int> ipiv(pivots);
  checked(
      hyla_device_zgetrs(nullptr, 'N', n, 1, static_cast<T*>(memory), n, ipiv.data(), b.data(), n, nullptr));
  for (Index i = 0; i < n; i++) std::swap(expected(i), expected(pivots(i) - 1));
  Dense<T> x(n);
  b.get(x);
  EXPECT_EQ(x, expected);
}

TEST_F(Cuda, PointersOnTheWrongSideAreRefused) {
  Dense<double> a = identity<double>(2);
  Dense<Int> ipiv(2);
  const DeviceCopy<double> device_a(a);
  const DeviceCopy<Int> device_ipiv(ipiv);
  expect_error(hyla_device_dgetrf(nullptr, 2, 2, a.data(), 2, device_ipiv.data(), nullptr),
               HYLA_ERROR_HOST_POINTER, "(a)");
  expect_error(hyla_device_dgetrf(nullptr, 2, 2, device_a.data(), 2, ipiv.data(), nullptr),
               HYLA_ERROR_HOST_POINTER, "(ipiv)");
  expect_error(hyla_device_dgetrf(nullptr, 2, 2, device_a.data(), 2, device_ipiv.data(), ipiv.data()),
               HYLA_ERROR_HOST_POINTER, "(info)");
  expect_error(hyla_device_free(nullptr, a.data()), HYLA_ERROR_HOST_POINTER, "(pointer)");
  expect_error(hyla_device_set_matrix(nullptr, 2, 2, 8, device_a.data(), 2, device_a.data(), 2), -5,
               "must be host memory");
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

TEST_F(Cuda, RcondMayBeInDeviceMemory) {
  const DeviceCopy<double> lu(by_rows<double>({{4, 0}, {0, 1}}));
  Dense<double> rcond(1);
  const DeviceCopy<double> device_rcond(rcond);
  EXPECT_EQ(hyla_device_dgecon(nullptr, '1', 2, lu.data(), 2, 4, device_rcond.data(), nullptr), 0);
  device_rcond.get(rcond);
  EXPECT_EQ(rcond(0), 0.25);
}

TEST_F(Cuda, CurrentDeviceIsLeftAsFound) {
  int count = 0;
  ASSERT_EQ(cudaGetDeviceCount(&count), cudaSuccess);
  const Undo restore([] { hyla_set_device(HYLA_CURRENT_DEVICE); });
  checked(hyla_set_device(count - 1));
  EXPECT_EQ(getrf(Way::col_major, identity<double>(9)).info, 0);
  EXPECT_EQ(hyla_last_route(), text("cuda:", count - 1));
  int current = -1;
  cudaGetDevice(&current);
  EXPECT_EQ(current, 0);
  checked(hyla_set_device(count));
  expect_error(getrf(Way::col_major, identity<double>(9)).info, HYLA_ERROR_NO_DEVICE, "HYLA_DEVICE");
}

TEST_F(Cuda, AutoTakesLargeCallsAndFallsBackWhenMemoryIsShort) {
  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  const Dense<double> a = random_matrix<double>(900, 900, 1);
  const Dense<double> b = random_matrix<double>(900, 1, 2);
  expect_solution(a, b, gesv(Way::col_major, a, b));
  EXPECT_STREQ(hyla_last_route(), "cuda:0");
  const Undo limited = with_memory_limit(1000);
  expect_solution(a, b, gesv(Way::col_major, a, b));
  EXPECT_STREQ(hyla_last_route(), "lapack");
}

TEST_F(Cuda, ForkedChildCarriesOnWithTheCpu) {
  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  const Dense<double> a = random_matrix<double>(900, 900, 1);
  ASSERT_EQ(getrf(Way::col_major, a).info, 0);
  EXPECT_TRUE(holds_in_child(
      [&] { return getrf(Way::col_major, a).info == 0 && hyla_last_route() == std::string("lapack"); }));
}

TEST_F(Cuda, ExtraDeviceMemoryStaysWithinItsBound) {
  constexpr Int n = 4096;
  const auto free_bytes = [] {
    std::size_t free = 0;
    std::size_t total = 0;
    cudaMemGetInfo(&free, &total);
    return double(free);
  };
  const Dense<double> a = random_matrix<double>(n, n, 1);
  const Dense<double> b = random_matrix<double>(n, 1, 2);
  checked(hyla_release_memory());
  const double before = free_bytes();
  EXPECT_LT(large_solution_residual(a, gesv(Way::row_major, a, b).x, b), residual_threshold);
  const double matrix_bytes = double(a.size()) * sizeof(double);
  const double extra = before - free_bytes() - matrix_bytes;
  std::cout << "extra device memory: " << extra / 0x1p20 << " MiB\n";
  EXPECT_LT(extra, 0.1 * matrix_bytes + 256e6);
}

}  // namespace
}  // namespace hyla::test
