// Hyla inside a program that uses CUDA itself. Each test has a new process.
#include <cublas_v2.h>

#include <barrier>
#include <future>

#include "runtime/cuda/driver.hpp"
#include "testing/support/checks.hpp"
#include "testing/support/hog.hpp"

namespace {

// At 1, the next launch or product runs out of memory, as CUDA does if it cannot load the kernel.
std::atomic<int> launches_to_failure = 0;
bool launch_fails() { return launches_to_failure > 0 && --launches_to_failure == 0; }

}  // namespace

// These stand before CUDA's own, since libhyla is linked into the tests.
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* func, void** args) {
  static const auto real = reinterpret_cast<decltype(&cudaLaunchKernelExC)>(dlsym(RTLD_NEXT, __func__));
  return launch_fails() ? cudaErrorMemoryAllocation : real(config, func, args);
}

cublasStatus_t cublasDgemm(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
                           int n, int k, const double* alpha, const double* A, int lda, const double* B,
                           int ldb, const double* beta, double* C, int ldc) {
  static const auto real = reinterpret_cast<decltype(&cublasDgemm)>(dlsym(RTLD_NEXT, __func__));
  return launch_fails() ? CUBLAS_STATUS_ALLOC_FAILED
                        : real(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

namespace hyla::test {
namespace {

using namespace std::chrono_literals;

class CudaProgram : public testing::Test {
  void SetUp() override {
    if (hyla_get_backend() != HYLA_BACKEND_CUDA) GTEST_SKIP() << "needs HYLA_BACKEND=cuda";
    GTEST_FLAG_SET(death_test_style, "threadsafe");
  }
};

// GoogleTest shows only the stderr of such a process.
[[noreturn]] void run_and_exit(const std::function<void()>& test) {
  test();
  const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
  for (int i = 0; i < result.total_part_count(); i++) std::cerr << result.GetTestPartResult(i);
  std::exit(result.Failed() ? 1 : 0);
}

void in_new_process(const std::function<void()>& test) {
  EXPECT_EXIT(run_and_exit(test), testing::ExitedWithCode(0), "");
}

// Diagonally dominant, and quick to make.
template <Scalar T>
Dense<T> dominant(Index n, std::uint64_t seed) {
  Dense<T> a = random_matrix<T>(n, n, seed);
  for (Index i = 0; i < n; i++) a(i, i) += Real<T>(n);
  return a;
}

void expect_solved_on_gpu(Way way, Index n = 1500) {
  const Dense<double> a = dominant<double>(n, 1);
  const Dense<double> b = random_matrix<double>(n, 1, 2);
  const Solved<double> solved = gesv(way, a, b);
  ASSERT_EQ(solved.factors.info, 0) << hyla_last_error();
  EXPECT_LT(large_solution_residual(a, solved.x, b), residual_threshold);
}

double mebibytes_taken() {
  std::size_t free = 0;
  std::size_t total = 0;
  EXPECT_EQ(cudaMemGetInfo(&free, &total), cudaSuccess);
  return double(total - free) / 0x1p20;
}

cudaStream_t new_stream(unsigned flags = cudaStreamNonBlocking) {
  cudaStream_t stream = nullptr;
  EXPECT_EQ(cudaStreamCreateWithFlags(&stream, flags), cudaSuccess);
  return stream;
}

template <Scalar T>
Dense<T> solution_by_cublas() {
  const Undo cublas = with_tuning("product_thinnest=1000000,solve_wide_from=1000000");
  return gesv(Way::device, random_matrix<T>(3000, 3000, 1), random_matrix<T>(3000, 1, 2)).x;
}

template <Scalar T>
void expect_usual_residual() {
  EXPECT_LT(large_solution_residual(random_matrix<T>(3000, 3000, 1), solution_by_cublas<T>(),
                                    random_matrix<T>(3000, 1, 2)),
            residual_threshold)
      << precision_letter<T>;
}

TEST_F(CudaProgram, CublasPrecisionVariablesChangeNothing) {
  for (const auto& variables : std::vector<std::vector<std::pair<const char*, const char*>>>{
           {{"NVIDIA_TF32_OVERRIDE", "1"}},
           {{"CUBLAS_EMULATE_SINGLE_PRECISION", "1"},
            {"CUBLAS_EMULATE_DOUBLE_PRECISION", "1"},
            {"CUBLAS_EMULATION_STRATEGY", "eager"},
            {"CUBLAS_FIXEDPOINT_EMULATION_MANTISSA_BIT_COUNT", "16"}}}) {
    in_new_process([&] {
      for (const auto& [name, value] : variables) setenv(name, value, 1);
#define CHECK(letter, T) expect_usual_residual<T>();
      HYLA_FOR_EACH_PRECISION(CHECK)
    });
  }
}

// From Hyla's start to its giving memory back.
TEST_F(CudaProgram, ACaptureOnAnotherStreamSurvivesHostCalls) {
  for (const unsigned flags : {cudaStreamNonBlocking, cudaStreamDefault}) {
    in_new_process([&] {
      cudaStream_t stream = new_stream(flags);
      void* memory = nullptr;
      ASSERT_EQ(cudaMalloc(&memory, 64), cudaSuccess);
      ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
      EXPECT_EQ(cudaMemsetAsync(memory, 0, 64, stream), cudaSuccess);
      expect_solved_on_gpu(Way::col_major);
      std::jthread([] { expect_solved_on_gpu(Way::row_major); }).join();
      std::this_thread::sleep_for(1500ms);
      cudaGraph_t graph = nullptr;
      EXPECT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
    });
  }
}

TEST_F(CudaProgram, IdleMemoryGoesBackWhileTheProgramsKernelRuns) {
  in_new_process([] {
    cudaStream_t stream = new_stream();
    ASSERT_EQ(hog_the_card(stream, 1, 1), cudaSuccess);
    ASSERT_EQ(cudaStreamSynchronize(stream), cudaSuccess);
    const double before = mebibytes_taken();
    {
      std::vector<std::jthread> threads(12);
      for (std::jthread& thread : threads)
        thread = std::jthread([] { expect_solved_on_gpu(Way::col_major, 2500); });
    }
    Dense<double> a = dominant<double>(12000, 1);
    Dense<Int> ipiv(a.rows());
    EXPECT_EQ(hyla_dgetrf(HYLA_COL_MAJOR, a.rows(), a.rows(), a.data(), a.rows(), ipiv.data()), 0);
    EXPECT_GT(mebibytes_taken() - before, 1000) << "the next call should find its memory mapped";
    ASSERT_EQ(hog_the_card(stream, 1, 3'000'000), cudaSuccess);
    std::this_thread::sleep_for(2s);
    EXPECT_LT(mebibytes_taken() - before, 256);
    EXPECT_EQ(cudaStreamQuery(stream), cudaErrorNotReady);
    expect_solved_on_gpu(Way::col_major);
  });
}

TEST_F(CudaProgram, WorksInTheCallersContextAndAgainOnceThatIsDestroyed) {
  in_new_process([] {
    int gpus = 0;
    ASSERT_EQ(cudaGetDeviceCount(&gpus), cudaSuccess);
    const cuda::Driver& driver = cuda::installed_driver();
    void* const library = dlopen("libcuda.so.1", RTLD_LAZY);
    const auto create =
        reinterpret_cast<CUresult (*)(CUcontext*, unsigned, CUdevice)>(dlsym(library, "cuCtxCreate_v2"));
    const auto destroy = reinterpret_cast<CUresult (*)(CUcontext)>(dlsym(library, "cuCtxDestroy_v2"));
    std::vector<double> taken;
    hyla_context orphan = nullptr;
    for (int round = 0; round < 4; round++) {
      CUcontext own = nullptr;
      ASSERT_EQ(create(&own, 0, 0), CUDA_SUCCESS);
      for_each_way([](Way way) { expect_solved_on_gpu(way); });
      if (orphan != nullptr)
        expect_error(hyla_context_synchronize(orphan), HYLA_ERROR_CUDA, "has been destroyed");
      hyla_context_destroy(orphan);
      checked(hyla_context_create(&orphan, nullptr));
      CUcontext current = nullptr;
      driver.current_context(&current);
      EXPECT_EQ(current, own);
      taken.push_back(mebibytes_taken());
      ASSERT_EQ(destroy(own), CUDA_SUCCESS);
      if (round == 1) std::this_thread::sleep_for(1500ms);
      if (round == 2) checked(hyla_release_memory());
    }
    EXPECT_LT(taken.back() - taken.front(), 40) << "dead contexts' memory was kept";
    unsigned flags = 0;
    int active = 0;
    driver.primary_context_state(0, &flags, &active);
    EXPECT_EQ(active, 0) << "Hyla started a context of its own";
    for_each_way([](Way way) { expect_solved_on_gpu(way); });
  });
}

// Least squares keeps Gram matrices and counters in the scratch memory.
TEST_F(CudaProgram, ThreadsMayShareAContextOnTheirOwnStreams) {
  in_new_process([] {
    constexpr Int m = 20000;
    constexpr Int n = 48;
    constexpr int threads = 6;
    hyla_context context = nullptr;
    checked(hyla_context_create(&context, cudaStreamPerThread));
    std::barrier start(threads);
    const auto factor_repeatedly = [&](int seed) {
      const Dense<double> a = random_matrix<double>(m, n, seed);
      const DeviceCopy<double> source(a);
      const DeviceCopy<double> factors(a);
      const DeviceCopy<double> tau{Dense<double>(n)};
      const DeviceCopy<Int> info{Dense<Int>(1)};
      checked(hyla_device_dgeqrf(nullptr, m, n, factors.data(), m, tau.data(), nullptr));
      Dense<double> alone(m, n);
      Dense<double> together(m, n);
      factors.get(alone);
      for (int round = 0; round < 20; round++) {
        start.arrive_and_wait();
        hog_the_card(cudaStreamPerThread, 1, 2000);
        cudaMemcpyAsync(factors.data(), source.data(), a.size() * sizeof(double), cudaMemcpyDefault,
                        cudaStreamPerThread);
        checked(hyla_device_dgeqrf(context, m, n, factors.data(), m, tau.data(), info.data()));
        checked(hyla_context_synchronize(context));
        factors.get(together);
        EXPECT_TRUE(together == alone);
      }
    };
    alarm(60);
    std::vector<std::jthread> team(threads);
    for (int i = 0; i < threads; i++) team[i] = std::jthread(factor_repeatedly, i);
  });
}

// The matrix is padded. A second try, or the code that promises an intact input, would start from a changed
// B.
TEST_F(CudaProgram, ALackOfMemoryInMidCallIsAnErrorAndNeverAWrongAnswer) {
  const Undo padded = with_tuning("pad_from=1,solve_chained_vectors=1");
  const Dense<double> a = random_matrix<double>(301, 301, 1);
  const Dense<double> b = random_matrix<double>(301, 4, 2);
  int failures = 0;
  for (;; failures++) {
    launches_to_failure = failures + 1;
    const Solved<double> solved = gesv(Way::device, a, b);
    if (launches_to_failure.exchange(0) > 0) break;
    expect_error(solved.factors.info, HYLA_ERROR_CUDA, "could not");
  }
  EXPECT_GT(failures, 10);
  expect_solution(a, b, gesv(Way::device, a, b));
}

}  // namespace
}  // namespace hyla::test
