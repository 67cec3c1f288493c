// Where calls go, and what happens when the device cannot take them.

#include <sys/wait.h>

#include <atomic>
#include <thread>

#include "testing/interfaces/lapack/support.hpp"

namespace {

// Counted from 1; 0 for none.
std::atomic<int> failing_product = 0;

}  // namespace

// The host executor's products come through here, so that a test can make the device fail at any point.
extern "C" void cblas_dgemm(int layout, int a_op, int b_op, int m, int n, int k, double alpha,
                            const double* a, int lda, const double* b, int ldb, double beta, double* c,
                            int ldc) {
  if (--failing_product == 0) throw std::runtime_error("a product failed");
  static const auto real =
      reinterpret_cast<decltype(&cblas_dgemm)>(dlsym(dlopen("libblas.so.3", RTLD_LAZY), __func__));
  real(layout, a_op, b_op, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

namespace drop_in_test {
namespace {

using testing::ContainsRegex;
using testing::MatchesRegex;

constexpr int large = 400;
constexpr const char* one_warning = "hyla: dgesv_ finishes on the CPU [^\n]*\n";
constexpr const char* no_gpu = "hyla: large calls stay on the CPU .[^\n]*no GPU: [^\n]+\n";

TEST(Routing, SmallCallsLoadNeitherHylaNorCuda) {
  const auto at_most_no_gpu = MatchesRegex(std::string("(") + no_gpu + ")?");
  expect_in_new_process({{"HYLA_BACKEND", "auto"}, {"HYLA_LOG", "0"}}, at_most_no_gpu, [] {
    for (const int order : {4, 100, 4}) EXPECT_TRUE(solves(order));
    EXPECT_TRUE(is_loaded("libhyla_lapack.so"));
    EXPECT_FALSE(is_loaded("libhyla.so") || is_loaded("libcublas") || is_loaded("libcuda"));
    EXPECT_TRUE(solves(large));
    EXPECT_TRUE(is_loaded("libhyla.so"));
  });
}

TEST(Routing, AForwardedCallIsLoggedOnceWithItsReason) {
  const auto log = MatchesRegex(
      std::string("LAPACKE_dgels m=4 n=4 nrhs=1 on lapack .too small to gain from a GPU.[^\n]*\n") + no_gpu +
      "LAPACKE_dgels m=400 n=400 nrhs=1 on lapack .no GPU[^\n]*\n");
  expect_in_new_process({{"HYLA_BACKEND", "auto"}, {"CUDA_VISIBLE_DEVICES", "-1"}}, log, [] {
    for (const int n : {4, large}) {
      System s(n);
      EXPECT_EQ(LAPACKE_dgels(LAPACK_COL_MAJOR, 'N', n, n, 1, s.factors.data(), n, s.x.data(), n), 0);
      EXPECT_TRUE(s.solved());
    }
  });
}

TEST(Routing, TheFirstLargeCallSaysThatThereIsNoGpu) {
  const Variables variables{{"HYLA_BACKEND", "auto"}, {"CUDA_VISIBLE_DEVICES", "-1"}, {"HYLA_LOG", "0"}};
  const auto multiply = [] {
    setenv("HYLA_TUNING", "gpu_from_gemm=16", 1);
    constexpr int n = 64;
    const std::vector<double> ones(std::size_t{n} * n, 1);
    std::vector<double> product(ones.size());
    using Gemm =
        void(const char*, const char*, const int*, const int*, const int*, const double*, const double*,
             const int*, const double*, const int*, const double*, double*, const int*);
    const double zero = 0;
    reinterpret_cast<Gemm*>(dlsym(RTLD_DEFAULT, "dgemm_"))("N", "N", &n, &n, &n, ones.data(), ones.data(), &n,
                                                           ones.data(), &n, &zero, product.data(), &n);
    EXPECT_EQ(product.back(), n);
  };
  expect_in_new_process(variables, testing::IsEmpty(), [] { EXPECT_TRUE(solves(4)); });
  expect_in_new_process(variables, MatchesRegex(no_gpu), [] { EXPECT_TRUE(solves(large) && solves(large)); });
  expect_in_new_process(variables, MatchesRegex(no_gpu), multiply);
  // As in a program that is linked with the drop-in.
  expect_in_new_process(variables, testing::IsEmpty(), [] {
    unsetenv("HYLA_EXPECTS_GPU");
    EXPECT_TRUE(solves(large));
  });
}

TEST(Routing, RoutinesThatHylaLacksMayUseThoseThatItHas) {
  expect_in_new_process({}, HasSubstr("dgetrs_ n=30 nrhs=1" + on_backend()), [] {
    System s(30);
    std::vector<double> scales(30);
    std::array<double, 4> estimates{};
    char equilibrated = 'N';
    EXPECT_EQ(LAPACKE_dgesvx(LAPACK_COL_MAJOR, 'N', 'N', 30, 1, s.a.data(), 30, s.factors.data(), 30,
                             s.ipiv.data(), &equilibrated, scales.data(), scales.data(), s.b.data(), 30,
                             s.x.data(), 30, &estimates[0], &estimates[1], &estimates[2], &estimates[3]),
              0);
    EXPECT_TRUE(s.solved());
  });
}

TEST(Routing, ThreadsMayMakeTheFirstCallTogether) {
  expect_in_new_process({}, Not(HasSubstr("on lapack")), [] {
    std::vector<std::jthread> threads;
    threads.reserve(8);
    for (int i = 0; i < 8; i++) threads.emplace_back([i] { EXPECT_TRUE(solves(60 + i)); });
  });
}

TEST(Routing, AForkedChildCarriesOnWithTheCpu) {
  const auto log = AllOf(HasSubstr("on the CPU (the GPU does not survive a fork)"),
                         HasSubstr("n=401 nrhs=1 on lapack (the GPU does not survive a fork)"),
                         HasSubstr("n=402 nrhs=1" + on_backend()));
  expect_in_new_process({}, log, [] {
    EXPECT_TRUE(solves(400));
    const pid_t child = fork();
    if (child == 0) {
      alarm(30);
      _exit(int(!solves(401)));
    }
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
    EXPECT_TRUE(solves(402));
  });
}

TEST(Faults, EarlyOnesFinishOnTheCpuWithOneWarning) {
  const auto twice = [] { EXPECT_TRUE(solves(large) && solves(large)); };
  expect_in_new_process({{"HYLA_MEMORY_LIMIT", "1K"}, {"HYLA_LOG", "0"}}, MatchesRegex(one_warning), twice);
  expect_in_new_process({{"HYLA_BACKEND", "cuda"}, {"CUDA_VISIBLE_DEVICES", "-1"}, {"HYLA_LOG", "0"}},
                        MatchesRegex(one_warning), twice);
  expect_in_new_process({{"HYLA_BACKEND", "gpu"}, {"HYLA_LOG", "0"}},
                        MatchesRegex("hyla: HYLA_BACKEND is 'gpu'[^\n]*\n"), twice);
}

TEST(Faults, AnUnwritableLogGoesToStandardError) {
  expect_in_new_process({{"HYLA_LOG", "/dev/null/log"}},
                        MatchesRegex("hyla: cannot write the log[^\n]*\ndgesv_ n=4 [^\n]*\n"),
                        [] { EXPECT_TRUE(solves(4)); });
}

TEST(Faults, AFailureAtAnyPointGivesTheRightAnswerOrAnErrorAndNan) {
  const Variables variables{{"HYLA_BACKEND", "host"},
                            {"HYLA_LOG", "0"},
                            {"HYLA_TUNING", "lu_block=16,first_panel=16,copy_tile_bytes=4000"}};
  expect_in_new_process(variables, ContainsRegex("finishes on the CPU.*its result is not valid"), [] {
    for (int k = 1; failing_product <= 0; k++) {
      System s(96);
      failing_product = k;
      const int info = s.solve();
      EXPECT_TRUE(info == 0 ? s.solved() : info < -1000 && std::isnan(s.x[0]) && std::isnan(s.factors[0]))
          << k;
      EXPECT_THAT(s.ipiv, testing::Each(testing::AllOf(testing::Ge(1), testing::Le(96)))) << k;
    }
  });
}

}  // namespace
}  // namespace drop_in_test
