// What only a real GPU shows.
#include <cuda_runtime_api.h>

#include <deque>
#include <future>

#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"
#include "testing/support/spectral.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::test {
namespace {

class Cuda : public testing::Test {
  void SetUp() override {
    if (hyla_get_backend() != HYLA_BACKEND_CUDA) GTEST_SKIP() << "needs HYLA_BACKEND=cuda";
  }
};

// Calls queue(context, a, info) while the context's stream stands still, with `a` not yet filled. Returns a.
Dense<double> run_behind_a_gate(Dense<double> a,
                                const std::function<Int(hyla_context, double*, Int*)>& queue) {
  cudaStream_t stream = nullptr;
  EXPECT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, stream));
  const Undo gpu_panels = with_tuning("panel_strategy=0,cholesky_last_panel=100");
  const DeviceCopy<double> source(a);
  const DeviceCopy<double> target(a);
  const DeviceCopy<Int> info(Dense<Int>(1));
  // The first call loads kernels, for which CUDA may wait.
  checked(queue(context, target.data(), info.data()));
  checked(hyla_context_synchronize(context));

  std::promise<void> returned;
  std::future<void> gate = returned.get_future();
  cudaLaunchHostFunc(
      stream, [](void* g) { static_cast<std::future<void>*>(g)->wait_for(std::chrono::seconds(10)); }, &gate);
  cudaMemcpyAsync(target.data(), source.data(), a.size() * sizeof(double), cudaMemcpyDefault, stream);
  EXPECT_EQ(queue(context, target.data(), info.data()), 0);
  cudaMemcpyAsync(source.data(), target.data(), a.size() * sizeof(double), cudaMemcpyDefault, stream);
  EXPECT_EQ(cudaStreamQuery(stream), cudaErrorNotReady);
  returned.set_value();
  EXPECT_EQ(cudaStreamSynchronize(stream), cudaSuccess);

  source.get(a);
  hyla_context_destroy(context);
  EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
  return a;
}

TEST_F(Cuda, CallOnlyQueuesAndFollowsEarlierWorkOnItsStream) {
  constexpr Int n = 700;
  const Dense<double> a = positive_definite<double>(n, 1);
  const DeviceCopy<Int> ipiv((Dense<Int>(n)));
  const DeviceCopy<double> b(random_matrix<double>(n, 3, 2));

  Factors<double> f{a, Dense<Int>(n)};
  f.lu = run_behind_a_gate(a, [&](hyla_context context, double* matrix, Int* info) {
    return hyla_device_dgetrf(context, n, n, matrix, n, ipiv.data(), info);
  });
  ipiv.get(f.ipiv);
  expect_factorization(a, f);

  const Dense<double> l = run_behind_a_gate(a, [&](hyla_context context, double* matrix, Int* info) {
    return hyla_device_dposv(context, 'L', n, 3, matrix, n, b.data(), n, info);
  });
  expect_cholesky<double>('L', a, {triangle_of({'L'}, l), Dense<double>(), 0});

  const Dense<double> qr = run_behind_a_gate(a, [&](hyla_context context, double* matrix, Int* info) {
    return hyla_device_dgels(context, 'N', n, n, 3, matrix, n, b.data(), n, info);
  });
  EXPECT_LT(distance(qr, reference::geqrf(qr_form, a).a, n), residual_threshold);

  const Dense<double> unconstrained = run_behind_a_gate(a, [&](hyla_context context, double* matrix,
                                                               Int* info) {
    return hyla_device_dgglse(context, n, n, 0, matrix, n, nullptr, 1, b.data(), nullptr, b.data() + n, info);
  });
  EXPECT_LT(distance(unconstrained, qr, n), residual_threshold);
}

// Each solve needs the factor from the stream before. And Cholesky's kernels count in the context's scratch
// memory, so two that ran at once would go wrong.
TEST_F(Cuda, ContextMovesBetweenStreamsThatDieBehindIt) {
  constexpr Int n = 1500;
  const Dense<double> a = positive_definite<double>(n, 1);
  std::deque<DeviceCopy<double>> matrices;
  const Dense<double> b = random_matrix<double>(n, 9, 2);
  const DeviceCopy<double> rhs(b);
  for (Index i = 0; i < b.cols(); i++) matrices.emplace_back(a);
  const DeviceCopy<Int> info(Dense<Int>(1));
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, stream));
  for (std::size_t i = 0; i < matrices.size(); i++) {
    checked(hyla_device_dpotrf(context, 'L', n, matrices[i].data(), n, info.data()));
    const cudaStream_t old = std::exchange(stream, cudaStreamPerThread);
    if (i % 3 != 1) {
      ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
    }
    checked(hyla_context_set_stream(context, stream));
    if (old != cudaStreamPerThread) cudaStreamDestroy(old);
    checked(
        hyla_device_dpotrs(context, 'L', n, 1, matrices[i].data(), n, rhs.data() + i * n, n, info.data()));
  }
  hyla_context_destroy(context);
  ASSERT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  cudaStreamDestroy(stream);
  Dense<double> x = b;
  rhs.get(x);
  EXPECT_LT(solution_residual(a, x, b), residual_threshold);
  Dense<double> first = a;
  matrices[0].get(first);
  expect_cholesky<double>('L', a, {triangle_of({'L'}, first), Dense<double>(), 0});
  for (const DeviceCopy<double>& each : matrices) {
    Dense<double> factor = a;
    each.get(factor);
    EXPECT_EQ(factor, first);
  }
}

TEST_F(Cuda, ContextMovesIntoACaptureAndAllocatesOnItsStream) {
  constexpr Int n = 300;
  const Dense<double> a = positive_definite<double>(n, 1);
  Dense<double> x = random_matrix<double>(n, 1, 2);
  const Dense<double> b = x;
  const DeviceCopy<double> matrix(a);
  const DeviceCopy<double> rhs(b);
  const DeviceCopy<Int> info(Dense<Int>(1));
  checked(posv(Way::device, 'L', a, b).info);
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, nullptr));
  std::vector<cudaStream_t> allocated_on;
  const hyla_allocate_function allocate = [](std::size_t bytes, cudaStream_t on, void* user) {
    static_cast<std::vector<cudaStream_t>*>(user)->push_back(on);
    void* memory = nullptr;
    cudaMallocAsync(&memory, bytes, on);
    return memory;
  };
  const hyla_release_function release = [](void* memory, std::size_t, cudaStream_t on, void*) {
    cudaFreeAsync(memory, on);
  };
  checked(hyla_context_set_allocator(context, allocate, release, &allocated_on));
  checked(hyla_context_synchronize(context));

  cudaGraph_t graph = nullptr;
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  EXPECT_EQ(hyla_context_set_stream(context, stream), 0) << hyla_last_error();
  EXPECT_EQ(hyla_device_dposv(context, 'L', n, 1, matrix.data(), n, rhs.data(), n, info.data()), 0)
      << hyla_last_error();
  EXPECT_EQ(hyla_context_set_stream(context, nullptr), 0) << hyla_last_error();
  ASSERT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
  EXPECT_THAT(allocated_on, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(stream)));
  rhs.get(x);
  EXPECT_EQ(x, b);

  cudaGraphExec_t runnable = nullptr;
  ASSERT_EQ(cudaGraphInstantiate(&runnable, graph, 0), cudaSuccess);
  EXPECT_EQ(cudaGraphLaunch(runnable, stream), cudaSuccess);
  EXPECT_EQ(cudaStreamSynchronize(stream), cudaSuccess);
  rhs.get(x);
  EXPECT_LT(solution_residual(a, x, b), residual_threshold);
  cudaGraphExecDestroy(runnable);
  cudaGraphDestroy(graph);
  hyla_context_destroy(context);
  cudaStreamDestroy(stream);
}

// The guard decides when the graph runs, on the data that it then finds.
TEST_F(Cuda, CapturedEmulationGivesTheBitsOfAPlainCall) {
  constexpr Int n = 1200;
  const Undo forced = with_tuning("emulation=2");
  Dense<float> a = random_matrix<float>(n, n, 1);
  const DeviceCopy<float> matrix(a);
  const DeviceCopy<Int> integers{Dense<Int>(n + 1)};
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, stream));
  const auto factor = [&] {
    checked(hyla_device_sgetrf(context, n, n, matrix.data(), n, integers.data(), integers.data() + n));
  };
  const auto result_of = [&](auto queue) {
    matrix.set(a);
    queue();
    checked(hyla_context_synchronize(context));
    Dense<float> factors(n, n);
    matrix.get(factors);
    return factors;
  };
  result_of(factor);

  cudaGraph_t graph = nullptr;
  cudaGraphExec_t runnable = nullptr;
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  factor();
  ASSERT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
  ASSERT_EQ(cudaGraphInstantiate(&runnable, graph, 0), cudaSuccess);
  for (const bool sparse : {false, true}) {
    if (sparse)
      a = Dense<float>::from(
          n, n, [&](Index i, Index j) { return i == j ? n : a(i, j) * float((i + j) % 7 == 0); });
    EXPECT_TRUE(result_of([&] { EXPECT_EQ(cudaGraphLaunch(runnable, stream), cudaSuccess); }) ==
                result_of(factor));
  }
  cudaGraphExecDestroy(runnable);
  cudaGraphDestroy(graph);
  hyla_context_destroy(context);
  cudaStreamDestroy(stream);
}

TEST_F(Cuda, SvdAndEigenvaluesOnlyQueue) {
  constexpr Int n = 200;
  const Dense<double> a = positive_definite<double>(n, 1);
  Decomposed<double> d{Dense<double>(n), {}, Dense<double>(n, n)};
  const DeviceCopy<double> values(d.values);
  const DeviceCopy<double> vt(d.vt);
  d.u = run_behind_a_gate(a, [&](hyla_context context, double* matrix, Int* info) {
    return hyla_device_dgesdd(context, 'O', n, n, matrix, n, values.data(), nullptr, 1, vt.data(), n, info);
  });
  values.get(d.values);
  vt.get(d.vt);
  expect_svd(a, d, reference::singular_values(a));
  d.u = run_behind_a_gate(a, [&](hyla_context context, double* matrix, Int* info) {
    return hyla_device_dsyevd(context, 'V', 'U', n, matrix, n, values.data(), info);
  });
  values.get(d.values);
  expect_eigen(a, d, reference::eigenvalues(a));
}

// The limit refuses a call that takes more.
TEST_F(Cuda, SvdAndEigenvaluesStayWithinTheirMemory) {
  constexpr Int n = 8192;
  constexpr double matrix_bytes = double(n) * n * sizeof(float);
  const Dense<float> matrix = positive_definite<float>(n, 1);
  const DeviceCopy<float> a(matrix);
  const DeviceCopy<float> u(matrix);
  const DeviceCopy<float> vt(matrix);
  const DeviceCopy<float> s((Dense<float>(n)));
  for (const bool vectors : {false, true}) {
    const double bound = vectors ? 4 * matrix_bytes : 0.15 * matrix_bytes + 256e6;
    const Undo limit = with_spare_memory(std::size_t(bound));
    a.set(matrix);
    EXPECT_EQ(hyla_device_sgesdd(nullptr, vectors ? 'S' : 'N', n, n, a.data(), n, s.data(), u.data(), n,
                                 vt.data(), n, nullptr),
              0)
        << hyla_last_error();
    a.set(matrix);
    EXPECT_EQ(hyla_device_ssyevd(nullptr, vectors ? 'V' : 'N', 'L', n, a.data(), n, s.data(), nullptr), 0)
        << hyla_last_error();
  }
}

// Its workspace holds more than 2^32 bytes, and its chase has more stations than fit on the card.
TEST_F(Cuda, AnSvdOfOrderTwentyThousandPasses) {
  std::size_t free = 0;
  std::size_t total = 0;
  cudaMemGetInfo(&free, &total);
  if (total < std::size_t{30} << 30) GTEST_SKIP() << "needs a card with 30 GiB";
  const Undo release([] { hyla_release_memory(); });
  timing::Options options;
  options.values_only = true;
  const timing::Problem<double> problem(timing::routine_named("gesdd"), {20000, 20000}, options);
  timing::Data<double> data = problem.input();
  ASSERT_EQ(timing::call_routine(timing::Interface::host, problem.operands(data)), 0) << hyla_last_error();
  EXPECT_LT(problem.residual(data), residual_threshold);
  EXPECT_TRUE(std::is_sorted(data.values.data(), data.values.data() + 20000, std::greater()) &&
              data.values(19999) >= 0);
}

// Tall enough that a column passes through shared memory in halves.
TEST_F(Cuda, ManySwapsInVeryTallColumnsAreRight) {
  using T = std::complex<double>;
  constexpr Int n = 14700;
  void* memory = nullptr;
  checked(hyla_device_malloc(nullptr, &memory, sizeof(T) * n * n));
  const Undo release([&] { hyla_device_free(nullptr, memory); });
  const Dense<T> ones = all_ones<T>(1, n);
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

// One size for each kernel. The matrices are all the same, and so must their factors be.
TEST_F(Cuda, BatchMayHoldMoreThanTwoToThe31Entries) {
  constexpr Index entries = (Index{1} << 31) + (1 << 20);
  void* memory = nullptr;
  if (hyla_device_malloc(nullptr, &memory, entries * sizeof(float) * 3 / 2) != 0)
    GTEST_SKIP() << "needs 12 GiB";
  const Undo release([&] { hyla_device_free(nullptr, memory); });
  auto* const all = static_cast<float*>(memory);
  for (const auto& [m, n] : std::vector<std::array<Int, 2>>{{4, 4}, {16, 16}, {16, 8}}) {
    const Dense<float> a = random_matrix<float>(m, n, 1);
    const Index count = entries / a.size();
    auto* const ipiv = reinterpret_cast<Int*>(all + entries);
    cudaMemcpy(all, a.data(), a.size() * sizeof(float), cudaMemcpyDefault);
    for (Index done = a.size(); done < entries; done *= 2)
      cudaMemcpy(all + done, all, std::min(done, entries - done) * sizeof(float), cudaMemcpyDefault);
    checked(hyla_device_sgetrf_batch(nullptr, m, n, all, m, a.size(), ipiv, n, count, ipiv + n * count));
    for (const Index k : {Index{0}, count - 1}) {
      Factors<float> f{a, Dense<Int>(n), -1};
      cudaMemcpy(f.lu.data(), all + k * a.size(), a.size() * sizeof(float), cudaMemcpyDefault);
      cudaMemcpy(f.ipiv.data(), ipiv + k * n, n * sizeof(Int), cudaMemcpyDefault);
      cudaMemcpy(&f.info, ipiv + n * count + k, sizeof(Int), cudaMemcpyDefault);
      EXPECT_EQ(f.info, 0);
      expect_factorization(a, f);
    }
  }
}

TEST_F(Cuda, IterMayBeInDeviceMemory) {
  const DeviceCopy<double> data(by_rows<double>({{4, 2, 0}}));
  Dense<Int> iter(1);
  const DeviceCopy<Int> device_iter(iter);
  EXPECT_EQ(hyla_device_dsposv(nullptr, 'L', 1, 1, data.data(), 1, data.data() + 1, 1, data.data() + 2, 1,
                               device_iter.data(), nullptr),
            0);
  device_iter.get(iter);
  EXPECT_EQ(iter(0), -1);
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
  const Undo on_any_card = with_tuning("slow_double_factor=1");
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
  const Dense<double> a = positive_definite<double>(n, 1);
  const Dense<double> b = random_matrix<double>(n, 1, 2);
  checked(hyla_release_memory());
  const double before = free_bytes();
  double for_emulation = 0;
  const auto expect_solved_within_bound = [&](const char* routine, const Dense<double>& x) {
    EXPECT_LT(large_solution_residual(a, x, b), residual_threshold);
    const double matrix_bytes = double(a.size()) * sizeof(double);
    const double extra = before - free_bytes() - matrix_bytes;
    std::cout << "extra device memory of " << routine << ": " << extra / 0x1p20 << " MiB\n";
    EXPECT_LT(extra, 0.1 * matrix_bytes + 256e6 + for_emulation);
    checked(hyla_release_memory());
  };
  for (const char* tuning : {"emulation=0", "emulation=2"}) {
    const Undo tuned = with_tuning(tuning);
    expect_solved_within_bound("gesv", gesv(Way::row_major, a, b).x);
    expect_solved_within_bound("posv", posv(Way::row_major, 'U', a, b).x);
    expect_solved_within_bound("gels", gels(Way::row_major, 'N', a, b).x);
    for_emulation = 0x1p30;
  }
}

}  // namespace
}  // namespace hyla::test
