// What a program sees of LAPACK stays the same.
#include <cfenv>
#include <complex>
#include <csetjmp>

#include "testing/interfaces/lapack/support.hpp"

namespace {

std::string complaints;
void (*after_complaint)() = nullptr;

}  // namespace

extern "C" void xerbla_(const char* name, const int* position, std::size_t length) {
  const std::string padded(name, strnlen(name, length));
  complaints += padded.substr(0, padded.find(' ')) + std::to_string(*position);
  if (after_complaint != nullptr) after_complaint();
}

namespace drop_in_test {
namespace {

template <class Function>
Function* system_function(const char* name) {
  return reinterpret_cast<Function*>(dlsym(dlopen("liblapack.so.3", RTLD_LAZY), name));
}

TEST(Conventions, WorkspaceQueriesGetTheAnswerOfTheProgramsLapack) {
  expect_in_new_process({}, HasSubstr("dgeqrf_ m=40 n=40" + on_backend()), [] {
    System s(40);
    const int query = -1;
    int info = 1;
    double best = 0;
    std::vector<double> work(40);
    system_function<decltype(dgeqrf_)>("dgeqrf_")(&s.n, &s.n, nullptr, &s.n, nullptr, &best, &query, &info);
    dgeqrf_(&s.n, &s.n, s.factors.data(), &s.n, s.x.data(), work.data(), &query, &info);
    EXPECT_EQ(work[0], best);
    work[0] = 0;
    EXPECT_EQ(
        LAPACKE_dgeqrf_work(LAPACK_ROW_MAJOR, 40, 40, s.factors.data(), 40, s.x.data(), work.data(), -1), 0);
    EXPECT_EQ(work[0], best);
    EXPECT_EQ(s.factors, s.a);

    work[0] = 0;
    dgeqrf_(&s.n, &s.n, s.factors.data(), &s.n, s.x.data(), work.data(), &s.n, &info);
    EXPECT_EQ(info, 0);
    EXPECT_EQ(work[0], best);
  });
}

// The double-precision query is exact.
TEST(Conventions, ASizeInAFloatIsNotRoundedDown) {
  for (int n = 5001; n <= 5010; n++) {
    float in_float = 0;
    double exact = 0;
    int iwork = 0;
    LAPACKE_sgesdd_work(LAPACK_COL_MAJOR, 'S', n, n, nullptr, n, nullptr, nullptr, n, nullptr, n, &in_float,
                        -1, &iwork);
    LAPACKE_dgesdd_work(LAPACK_COL_MAJOR, 'S', n, n, nullptr, n, nullptr, nullptr, n, nullptr, n, &exact, -1,
                        &iwork);
    EXPECT_GE(in_float, exact);
    LAPACKE_ssyevd_work(LAPACK_COL_MAJOR, 'V', 'L', n, nullptr, n, nullptr, &in_float, 1, &iwork, -1);
    EXPECT_GE(in_float, 1 + 6.0 * n + 2.0 * n * n);
    EXPECT_EQ(iwork, 3 + 5 * n);
  }
}

TEST(Conventions, InfEndsTheSvdAtOnceEvenWithoutAGpu) {
  expect_in_new_process({{"HYLA_BACKEND", "auto"}, {"CUDA_VISIBLE_DEVICES", "-1"}}, HasSubstr("info=1"), [] {
    System s(200);
    s.factors[0] = HUGE_VAL;
    EXPECT_EQ(LAPACKE_dgesdd(LAPACK_COL_MAJOR, 'O', 200, 200, s.factors.data(), 200, s.x.data(), nullptr, 1,
                             s.a.data(), 200),
              1);
    EXPECT_TRUE(std::isnan(s.x[199]));
  });
}

TEST(Names, WideIntegersGetCountsAndSupports) {
  expect_in_new_process({}, HasSubstr("dsyevr_64_ n=2" + on_backend()), [] {
    using Wide = std::int64_t;
    const auto syevr = reinterpret_cast<void (*)(
        const char*, const char*, const char*, const Wide*, double*, const Wide*, const double*,
        const double*, const Wide*, const Wide*, const double*, Wide*, double*, double*, const Wide*, Wide*,
        double*, const Wide*, Wide*, const Wide*, Wide*)>(dlsym(RTLD_DEFAULT, "dsyevr_64_"));
    for (const char* range : {"A", "I"}) {
      const Wide two = 2;
      const Wide length = 52;
      std::array<double, 4> a{2, 1, 1, 2};
      std::array<double, 4> z{};
      std::array<double, 2> w{};
      std::array<double, 52> work{};
      std::array<Wide, 52> iwork{};
      std::array<Wide, 4> isuppz{-1, -1, -1, -1};
      Wide m = -1;
      Wide info = -1;
      syevr("V", range, "L", &two, a.data(), &two, work.data(), work.data(), &two, &two, work.data(), &m,
            w.data(), z.data(), &two, isuppz.data(), work.data(), &length, iwork.data(), &length, &info);
      EXPECT_EQ(info, 0);
      ASSERT_EQ(m, *range == 'A' ? 2 : 1);
      EXPECT_DOUBLE_EQ(w.at(m - 1), 3);
      EXPECT_EQ(isuppz, (m == 2 ? std::array<Wide, 4>{1, 2, 1, 2} : std::array<Wide, 4>{-1, -1, -1, -1}));
    }
  });
}

TEST(Conventions, GeconLeavesTheVectorThatLatdfReadsFromItsWorkspace) {
  expect_in_new_process({}, HasSubstr("latdf reads the workspace"), [] {
    const System s(8);
    const auto workspace_after = [&](decltype(dgecon_)* gecon) {
      const double norm = 1;
      double rcond = 0;
      int info = 0;
      std::array<double, 32> work{};
      std::array<int, 8> iwork{};
      gecon("I", &s.n, s.a.data(), &s.n, &norm, &rcond, work.data(), iwork.data(), &info, 1);
      return work;
    };
    EXPECT_EQ(workspace_after(dgecon_), workspace_after(system_function<decltype(dgecon_)>("dgecon_")));
  });
}

TEST(Conventions, BadArgumentsReachXerblaOnce) {
  expect_in_new_process({}, HasSubstr("info=-4"), [] {
    System s(5);
    const int four = 4;
    int info = 0;
    dgetrf_(&s.n, &s.n, s.factors.data(), &four, s.ipiv.data(), &info);
    EXPECT_EQ(info, -4);
    dgeqrf_(&s.n, &s.n, s.factors.data(), &s.n, s.x.data(), s.b.data(), &four, &info);
    EXPECT_EQ(info, -7);
    EXPECT_EQ(LAPACKE_dpotrf(LAPACK_COL_MAJOR, 'x', 5, s.factors.data(), 5), -2);
    EXPECT_EQ(LAPACKE_dgetrf(7, 5, 5, s.factors.data(), 5, s.ipiv.data()), -1);
    EXPECT_EQ(complaints, "DGETRF4DGEQRF7DPOTRF1");
    EXPECT_EQ(s.factors, s.a);
  });
}

TEST(Conventions, SingularInputSpringsNoFloatingPointTrap) {
  expect_in_new_process({}, Not(HasSubstr("on lapack")), [] {
    constexpr int traps = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
    feenableexcept(traps);
    const int enabled = fegetexcept();
    System s(40);
    std::fill_n(&s.factors[6UL * 40], 40, 0);
    EXPECT_EQ(s.solve(), 7);
    double rcond = 1;
    EXPECT_EQ(LAPACKE_dgecon(LAPACK_COL_MAJOR, '1', 40, s.factors.data(), 40, 1, &rcond), 0);
    EXPECT_EQ(rcond, 0);
    EXPECT_EQ(LAPACKE_dtrtrs(LAPACK_COL_MAJOR, 'U', 'N', 'N', 40, 1, s.factors.data(), 40, s.x.data(), 40),
              7);
    EXPECT_EQ(fegetexcept(), enabled);
  });
}

// As Octave's and R's do.
TEST(Conventions, XerblaMayThrowOrJump) {
  expect_in_new_process(
      {}, AllOf(HasSubstr("n=6 nrhs=1" + on_backend()), HasSubstr("n=7 nrhs=1" + on_backend())), [] {
        static std::jmp_buf back;
        const auto refused = [] { LAPACKE_dgetrf_work(LAPACK_COL_MAJOR, -1, 1, nullptr, 1, nullptr); };
        after_complaint = [] { throw std::invalid_argument("xerbla"); };
        EXPECT_THROW(refused(), std::invalid_argument);
        EXPECT_TRUE(solves(6));
        after_complaint = [] { std::longjmp(back, 1); };
        if (setjmp(back) == 0) refused();
        EXPECT_TRUE(solves(7));
      });
}

// As SciPy's does on an exception.
TEST(Conventions, ASelectorMayJumpAndMayCallLapack) {
  // Room for one such call at a time, beside the context.
  expect_in_new_process(
      {{"HYLA_MEMORY_LIMIT", "60M"}}, AllOf(HasSubstr("n=6 nrhs=1" + on_backend()), Not(HasSubstr("memory"))),
      [] {
        static std::jmp_buf back;
        static bool jumps = true;
        constexpr int n = 30;
        static const System given(n);
        static std::vector<double> t;
        static std::array<double, 5 * n> reals{};
        static std::array<int, n> flags{};
        int chosen = -1;
        const auto sort = [&] {
          const auto select = [](const double* real, const double* /*imaginary*/) {
            if (jumps) std::longjmp(back, 1);
            return int(solves(6) && *real < 0);
          };
          t = given.a;
          return LAPACKE_dgees_work(LAPACK_COL_MAJOR, 'N', 'S', select, n, t.data(), n, &chosen, reals.data(),
                                    &reals[n], nullptr, 1, &reals[2 * n], 3 * n, flags.data());
        };
        static int tries = 0;
        setjmp(back);
        jumps = ++tries < 5;
        EXPECT_EQ(sort(), 0);
        EXPECT_EQ(chosen,
                  std::count_if(reals.begin(), reals.begin() + n, [](double real) { return real < 0; }));
        EXPECT_TRUE(reals[0] < 0 && reals[n - 1] > 0);
      });
}

// The left vectors of a triangular matrix, and then the right ones. A complex routine takes `rwork` too.
template <class T, class... RealWorkspace>
std::vector<T> vectors_by(void* symbol, RealWorkspace... rwork) {
  const auto trevc3 = reinterpret_cast<void (*)(
      const char*, const char*, int*, const int*, T*, const int*, T*, const int*, T*, const int*, const int*,
      int*, T*, const int*, RealWorkspace..., int*, std::size_t, std::size_t)>(symbol);
  constexpr int n = 20;
  constexpr int lwork = 3 * n;
  const System given(n);
  std::vector<T> t(n * n);
  for (int j = 0; j < n; j++) {
    for (int i = 0; i <= j; i++) t[j * n + i] = float(i == j ? 4 * j : given.a[j * n + i]);
  }
  std::vector<T> vectors(2 * n * n);
  std::vector<T> work(lwork);
  int count = 0;
  int info = 1;
  trevc3("B", "A", nullptr, &n, t.data(), &n, vectors.data(), &n, &vectors[n * n], &n, &n, &count,
         work.data(), &lwork, rwork..., &info, 1, 1);
  EXPECT_EQ(info, 0);
  EXPECT_EQ(count, n);
  return vectors;
}

template <class T, class... RealWorkspace>
void expect_lapacks_vectors(const char* name, RealWorkspace... rwork) {
  const std::vector<T> found = vectors_by<T>(dlsym(RTLD_DEFAULT, name), rwork...);
  const std::vector<T> expected = vectors_by<T>(system_function<void>(name), rwork...);
  const auto epsilon = std::numeric_limits<decltype(std::abs(T{}))>::epsilon();
  for (std::size_t i = 0; i < found.size(); i++)
    EXPECT_LT(std::abs(found[i] - expected[i]), 15 * epsilon) << name;
}

// Netlib's programs try only its error exits.
TEST(Conventions, Trevc3GivesLapacksVectors) {
  const auto taken = [](const std::string& letter) {
    return HasSubstr(letter + "trevc3_ n=20 mm=20" + on_backend());
  };
  expect_in_new_process({}, AllOf(taken("s"), taken("d"), taken("c"), taken("z")), [] {
    constexpr int lrwork = 20;
    expect_lapacks_vectors<float>("strevc3_");
    expect_lapacks_vectors<double>("dtrevc3_");
    expect_lapacks_vectors<std::complex<float>>("ctrevc3_", std::vector<float>(lrwork).data(), &lrwork);
    expect_lapacks_vectors<std::complex<double>>("ztrevc3_", std::vector<double>(lrwork).data(), &lrwork);
  });
}

TEST(Conventions, OnlyLapackesHighLevelLooksForNan) {
  const auto log = AllOf(HasSubstr("LAPACKE_dgesv_work n=5 nrhs=1" + on_backend()),
                         HasSubstr("LAPACKE_dgesv n=5 nrhs=1" + on_backend()));
  expect_in_new_process({}, log, [] {
    System s(5);
    s.x[2] = NAN;
    const auto solve = [&](auto routine) {
      return routine(LAPACK_COL_MAJOR, 5, 1, s.factors.data(), 5, s.ipiv.data(), s.x.data(), 5);
    };
    EXPECT_EQ(solve(LAPACKE_dgesv), -7);
    EXPECT_EQ(s.factors, s.a);
    EXPECT_EQ(solve(LAPACKE_dgesv_work), 0);
    EXPECT_TRUE(std::isnan(s.x[0]));
    EXPECT_EQ(s.solve(), 0);
    LAPACKE_set_nancheck(0);
    EXPECT_EQ(solve(LAPACKE_dgesv), 0);
  });
}

TEST(Conventions, OptionsAreReadByTheirFirstLetterWhateverTheHiddenLength) {
  expect_in_new_process({}, HasSubstr("dgetrs_ n=9 nrhs=1" + on_backend()), [] {
    for (const std::size_t length : {0UL, 1UL, 0xdeadbeefcafeUL}) {
      System s(9);
      const int one = 1;
      int info = 1;
      dgetrf_(&s.n, &s.n, s.factors.data(), &s.n, s.ipiv.data(), &info);
      dgetrs_("no transpose", &s.n, &one, s.factors.data(), &s.n, s.ipiv.data(), s.x.data(), &s.n, &info,
              length);
      EXPECT_TRUE(info == 0 && s.solved());
    }
  });
}

// Factors by `prefix`dgetrf`suffix` and solves by its dgetrs.
template <class I>
System solved_by_name(const std::string& prefix, const std::string& suffix, I lda = 9) {
  using Getrf = void(const I*, const I*, double*, const I*, I*, I*);
  using Getrs =
      void(const char*, const I*, const I*, const double*, const I*, const I*, double*, const I*, I*, long);
  const auto find = [&](const char* routine) {
    return dlsym(RTLD_DEFAULT, (prefix + routine + suffix).c_str());
  };
  System s(9);
  const I n = 9;
  const I one = 1;
  I info = -1;
  std::vector<I> ipiv(n, -1);
  reinterpret_cast<Getrf*>(find("dgetrf"))(&n, &n, s.factors.data(), &n, ipiv.data(), &info);
  EXPECT_EQ(info, 0);
  EXPECT_THAT(ipiv, testing::Each(testing::AllOf(testing::Ge(1), testing::Le(n))));
  reinterpret_cast<Getrs*>(find("dgetrs"))("N", &n, &one, s.factors.data(), &lda, ipiv.data(), s.x.data(), &n,
                                           &info, 77);
  EXPECT_EQ(info, 0);
  return s;
}

void load_renamed_lapack() {
  ASSERT_NE(dlopen("librenamed_lapack.so", RTLD_LOCAL | RTLD_LAZY), nullptr) << dlerror();
}

TEST(Names, RenamedAndWideOnesReachHyla) {
  const auto log =
      AllOf(HasSubstr("scipy_dgetrs_64_ n=9 nrhs=1" + on_backend()), Not(HasSubstr("on lapack")));
  expect_in_new_process({}, log, [] {
    load_renamed_lapack();
    EXPECT_TRUE(solved_by_name<std::int32_t>("scipy_", "_").solved());
    EXPECT_TRUE(solved_by_name<std::int64_t>("scipy_", "_64_").solved());
    EXPECT_TRUE(solved_by_name<std::int64_t>("", "_64_").solved());
  });
}

TEST(Names, EachGoesToItsOwnFallbackEvenIfThatIsLoadedLateAndPrivately) {
  expect_in_new_process({{"HYLA_BACKEND", "auto"}, {"HYLA_LOG", "0"}}, testing::IsEmpty(), [] {
    EXPECT_TRUE(solved_by_name<std::int64_t>("", "_64_").solved());
    load_renamed_lapack();
    EXPECT_EQ(solved_by_name<std::int32_t>("scipy_", "_").x[0], 1001);
    EXPECT_EQ(solved_by_name<std::int64_t>("scipy_", "_64_").x[0], 1002);
    EXPECT_EQ(solved_by_name<std::int64_t>("", "_64_").x[0], 1003);
  });
}

TEST(Conventions, SyevrsResultsSurviveALapackWhoseQueryClearsThem) {
  expect_in_new_process({}, HasSubstr("scipy_dsyevr_ n=2" + on_backend()), [] {
    load_renamed_lapack();
    const auto syevr = reinterpret_cast<decltype(&dsyevr_)>(dlsym(RTLD_DEFAULT, "scipy_dsyevr_"));
    const int two = 2;
    const int length = 52;
    const double unused = 0;
    std::array<double, 4> a{2, 1, 1, 2};
    std::array<double, 4> z{};
    std::array<double, 2> w{};
    std::array<double, length> work{};
    std::array<int, length> iwork{};
    std::array<int, 4> isuppz{};
    int m = -1;
    int info = -1;
    syevr("V", "A", "L", &two, a.data(), &two, &unused, &unused, &two, &two, &unused, &m, w.data(), z.data(),
          &two, isuppz.data(), work.data(), &length, iwork.data(), &length, &info, 1, 1, 1);
    EXPECT_EQ(info, 0);
    EXPECT_EQ(m, 2);
    EXPECT_NEAR(w[0], 1, 1e-14);
    EXPECT_NEAR(std::abs(z[0]), std::sqrt(0.5), 1e-14);
    EXPECT_EQ(isuppz[0], 1);
    EXPECT_EQ(work[0], 1004);
    EXPECT_EQ(iwork[0], 1005);
  });
}

TEST(Conventions, GelsdsResultsSurviveALapackWhoseQueryClearsThem) {
  expect_in_new_process({}, HasSubstr("scipy_dgelsd_64_ m=2 n=2 nrhs=1" + on_backend()), [] {
    load_renamed_lapack();
    using Wide = std::int64_t;
    using Gelsd = void(const Wide*, const Wide*, const Wide*, double*, const Wide*, double*, const Wide*,
                       double*, const double*, Wide*, double*, const Wide*, Wide*, Wide*);
    const auto gelsd = reinterpret_cast<Gelsd*>(dlsym(RTLD_DEFAULT, "scipy_dgelsd_64_"));
    const Wide one = 1;
    const Wide two = 2;
    const Wide length = 1000;
    const double rcond = -1;
    std::array<double, 4> a{2, 1, 1, 2};
    std::array<double, 2> b{4, 5};
    std::array<double, 2> s{};
    std::array<double, length> work{};
    std::array<Wide, length> iwork{};
    Wide rank = -1;
    Wide info = -1;
    gelsd(&two, &two, &one, a.data(), &two, b.data(), &two, s.data(), &rcond, &rank, work.data(), &length,
          iwork.data(), &info);
    EXPECT_EQ(info, 0);
    EXPECT_EQ(rank, 2);
    EXPECT_NEAR(b[0], 1, 1e-14);
    EXPECT_NEAR(s[0], 3, 1e-14);
    EXPECT_EQ(work[0], 1006);
    EXPECT_EQ(iwork[0], 1007);
  });
}

TEST(Names, SizesPast32BitsGoToTheFallback) {
  expect_in_new_process({}, HasSubstr("(lda) is 4294967305, but must be at most"), [] {
    load_renamed_lapack();
    EXPECT_EQ(solved_by_name<std::int64_t>("", "_64_", (1LL << 32) + 9).x[0], 1003);
  });
}

}  // namespace
}  // namespace drop_in_test
