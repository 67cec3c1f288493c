// Inf, NaN, and numbers at the ends of the range: no wrong answer passes for a success.
#include <random>

#include "runtime/host/host_device.hpp"
#include "testing/support/batch.hpp"
#include "testing/support/cholesky.hpp"
#include "testing/support/log.hpp"
#include "testing/support/qr.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Extremes);

template <Scalar T>
using Limits = std::numeric_limits<Real<T>>;

template <Scalar T>
T two_to(int exponent) {
  return std::ldexp(Real<T>{1}, exponent);
}

template <Scalar T>
bool is_finite(const Dense<T>& a) {
  return std::all_of(a.data(), a.data() + a.size(), [](T entry) { return std::isfinite(std::abs(entry)); });
}

template <Scalar T>
void expect_near(const Dense<T>& x, const Dense<T>& expected) {
  EXPECT_LT(distance(x, expected, x.rows()), residual_threshold);
}

// Through every interface, and then where `auto` leaves the call to the system's LAPACK.
template <class Check>
void on_both_routes(Check check) {
  if (runs_own_algorithms()) for_each_way(check);
  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  SCOPED_TRACE("auto");
  for (const Way way : {Way::col_major, Way::row_major}) check(way);
}

TYPED_TEST(Extremes, GglseTakesATinyModelWithAHugeResidual) {
  using T = TypeParam;
  const T tiny = two_to<T>(Limits<T>::min_exponent + 8) / Real<T>(3);
  const T huge = two_to<T>(Limits<T>::max_exponent - 24);
  const Constrained<T> problem{by_rows<T>({{tiny, 0}, {0, tiny}, {0, 0}}), by_rows<T>({{1, 1}}),
                               by_rows<T>({{tiny}, {0}, {huge}}), by_rows<T>({{1}})};
  on_both_routes([&](Way way) {
    const Fitted<T> fit = gglse(way, problem);
    EXPECT_EQ(fit.info, 0);
    expect_near(fit.x, by_rows<T>({{1}, {0}}));
    EXPECT_EQ(std::abs(fit.rest(1)), std::abs(huge));
  });
}

TYPED_TEST(Extremes, GelsReportsInfinity) {
  using T = TypeParam;
  const Dense<T> a = by_rows<T>({{1, 0}, {0, 1}, {Limits<T>::infinity(), 1}});
  const Dense<T> b = by_rows<T>({{1}, {2}, {3}});
  ASSERT_GT(reference::gels('N', a, b).info, 0);
  on_both_routes([&](Way way) {
    EXPECT_GT(gels(way, 'N', a, b).info, 0);
    EXPECT_GT(gels(way, 'N', operated('T', a), top_rows(b, 2)).info, 0);
    EXPECT_GT(run_batch<T>(way, BatchRoutine::gels, {{a}, {b}}).info[0], 0);
  });
}

TEST(ExtremeCases, GelsReportsInfinityOutOfCore) {
  if (!runs_own_algorithms()) GTEST_SKIP() << "Only Hyla's own executors stream.";
  Dense<double> a = random_matrix<double>(600, 300, 1);
  const Dense<double> b = random_matrix<double>(600, 1, 2);
  const Undo tuned = with_tuning("stream_tile=64");
  ASSERT_EQ(gels(Way::col_major, 'N', a, b).info, 0);
  a(599, 0) = INFINITY;
  const Undo limited = with_spare_memory_in_host_call(1 << 20);
  EXPECT_THAT(log_of([&] { EXPECT_GT(gels(Way::col_major, 'N', a, b).info, 0); }),
              testing::HasSubstr("out of core"));
}

// The triangle's entries times the unknowns overflow, although neither does.
TYPED_TEST(Extremes, BatchedGelsSubstitutesWithoutOverflow) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "LAPACK overflows here.";
  const T huge = two_to<T>(Limits<T>::max_exponent * 3 / 4);
  const T large = two_to<T>(Limits<T>::max_exponent / 2);
  const Dense<T> a = by_rows<T>({{huge, huge}, {0, 1}, {0, 0}});
  const Dense<T> b = by_rows<T>({{0, huge}, {large, 1}, {0, 0}});
  const Dense<T> wide = by_rows<T>({{1, 0, 0}, {huge, huge, 0}});
  for_each_way([&](Way way) {
    EXPECT_EQ(run_batch<T>(way, BatchRoutine::gels, {{a}, {b}}).b[0],
              by_rows<T>({{-large, 0}, {large, 1}, {0, 0}}));
    EXPECT_EQ(run_batch<T>(way, BatchRoutine::gels, {{wide}, {by_rows<T>({{large}, {0}, {0}})}}).b[0],
              by_rows<T>({{large}, {-large}, {0}}));
  });
}

// Without row pivoting, rounding errors make some of these solutions huge, in LAPACK too.
TYPED_TEST(Extremes, BatchedGelsTakesRowsOfAllScales) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "LAPACK overflows on a few.";
  constexpr Index m = 11;
  constexpr Index count = 1000;
  constexpr int furthest = Limits<T>::max_exponent * 3 / 4;
  std::vector<int> exponents(m);
  for (int i = 0; i < m; i++) exponents[i] = furthest * (i - 5) / 5;
  std::mt19937 random(1);
  BatchData<T> in{Many<T>(count, Dense<T>(m, 5)), Many<T>(count, Dense<T>(m, 1))};
  for (Index k = 0; k < count; k++) {
    const Dense<T> plain = random_matrix<T>(m, 6, k);
    for (Index i = 0; i < m; i++) {
      for (Index j = 0; j < 6; j++)
        (j < 5 ? in.a[k](i, j) : in.b[k](i)) = plain(i, j) * two_to<T>(exponents[i]);
    }
    std::shuffle(exponents.begin(), exponents.end(), random);
  }
  for_each_way([&](Way way) {
    const BatchData<T> out = run_batch(way, BatchRoutine::gels, in);
    EXPECT_GT(std::count(out.info.begin(), out.info.end(), 0), count * 9 / 10);
    for (Index k = 0; k < count; k++) EXPECT_TRUE(out.info[k] != 0 || is_finite(top_rows(out.b[k], 5))) << k;
  });
}

TYPED_TEST(Extremes, LoneSubnormalPivotIsDividedBy) {
  using T = TypeParam;
  const T pivot = two_to<T>(Limits<T>::min_exponent - 8);
  const Dense<T> a = by_rows<T>({{pivot, 0}, {pivot / Real<T>(2), 1}});
  const Dense<T> diagonal = by_rows<T>({{pivot, 0}, {0, 1}});
  const Dense<T> b = by_rows<T>({{pivot, pivot}, {pivot / Real<T>(2), pivot / Real<T>(2)}});
  const Dense<T> x = by_rows<T>({{1, 1}, {0, 0}});
  const Dense<T> root = by_rows<T>({{1, 0}, {0, pivot}});
  on_both_routes([&](Way way) {
    const Factors<T> factors = getrf(way, a);
    EXPECT_EQ(factors.lu(1, 0), T(0.5));
    expect_near(getrs(way, 'N', factors, b), x);
    expect_near(gesv(way, a, b).x, x);
    expect_near(gels(way, 'N', diagonal, b).x, x);
    const auto trtrs = [&](T* t, Int ldt, T* rhs, Int ldb) {
      return HYLA_CALL(T, way, trtrs, 'L', 'N', 'N', 2, 2, t, ldt, rhs, ldb);
    };
    expect_near(on_triangle(way, {'L'}, a, b, trtrs).x, x);
    const auto potrs = [&](T* t, Int ldt, T* rhs, Int ldb) {
      return HYLA_CALL(T, way, potrs, 'L', 2, 2, t, ldt, rhs, ldb);
    };
    expect_near(on_triangle(way, {'L'}, root, x, potrs).x, x);
    const Constrained<T> constrained{by_rows<T>({{pivot, 0, 0}, {0, 1, 0}}), by_rows<T>({{0, 0, 1}}),
                                     by_rows<T>({{pivot}, {2}}), by_rows<T>({{3}})};
    expect_near(gglse(way, constrained).x, by_rows<T>({{1}, {2}, {3}}));

    const BatchData<T> solved = run_batch<T>(way, BatchRoutine::gesv, {{identity<T>(2), a}, {x, b}});
    for (const Dense<T>& each : solved.b) expect_near(each, x);
    expect_near(run_batch<T>(way, BatchRoutine::getrs, {solved.a, {x, b}, solved.ipiv}).b[1], x);
    expect_near(run_batch<T>(way, BatchRoutine::gels, {{diagonal}, {b}}).b[0], x);
  });
}

TEST(ExtremeCases, SubnormalPivotMayComeFromOrdinaryEntries) {
  // Each step of the elimination makes the last column's entry 2^-103 times smaller.
  constexpr Index n = 11;
  Dense<double> a = identity<double>(n + 1);
  for (Index i = 1; i < n; i++) a(i, i - 1) = -0x1p-103;
  a(0, n - 1) = 1;
  a(n - 1, n - 1) = 0;
  const Dense<double> b = Dense<double>::from(n + 1, 2, [&](Index i, Index) { return a(i, n - 1); });
  const Dense<double> x =
      Dense<double>::from(n + 1, 2, [](Index i, Index) { return i == n - 1 ? 1.0 : 0.0; });
  on_both_routes([&](Way way) { EXPECT_EQ(gesv(way, a, b).x, x); });

  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  Dense<double> matrix = a;
  Dense<double> rhs = b;
  Dense<double> solution(n + 1, 2);
  Dense<Int> ipiv(n + 1);
  Int iter = 0;
  EXPECT_EQ(hyla_dsgesv(HYLA_COL_MAJOR, n + 1, 2, matrix.data(), n + 1, ipiv.data(), rhs.data(), n + 1,
                        solution.data(), n + 1, &iter),
            0);
  EXPECT_EQ(solution, x);
  EXPECT_STREQ(hyla_last_route(), "host");
  gesv(Way::col_major, identity<double>(n + 1), b);
  EXPECT_STREQ(hyla_last_route(), "lapack");
}

struct Observed {
  Int info;
  bool finite;
};

// info is not 0 where LAPACK's is not, and no result is finite where LAPACK's is not.
void expect_no_worse(const char* routine, Observed outcome, Observed lapacks) {
  EXPECT_TRUE(outcome.info != 0 || (lapacks.info == 0 && (!outcome.finite || lapacks.finite))) << routine;
}

template <Scalar T>
void expect_no_finite_garbage(const Dense<T>& a, const Dense<T>& b) {
  const Int n = a.rows();
  const Factors<T> lu = reference::getrf(a);
  const Observed solved{lu.info, is_finite(reference::getrs('N', lu, b))};
  Dense<T> root = a;
  Int minor = 0;
  reference::call<T>("potrf", "L", &n, root.data(), &n, &minor, reference::one_letter);
  const Observed rooted{minor, is_finite(triangle_of({'L'}, root))};
  const Observed reflected{0, is_finite(reference::geqrf(qr_form, a).a)};
  const Fitted<T> fit = reference::gels('N', a, b);
  const Observed fitted{fit.info, is_finite(fit.x)};
  const Constrained<T> problem{a, random_matrix<T>(1, n, 3), b, random_matrix<T>(1, 1, 4)};
  const Fitted<T> constrained = reference::gglse(problem);

  on_both_routes([&](Way way) {
    const Solved<T> by_lu = gesv(way, a, b);
    expect_no_worse("gesv", {by_lu.factors.info, is_finite(by_lu.x)}, solved);
    expect_no_worse("getrf", {by_lu.factors.info, is_finite(by_lu.factors.lu)}, {lu.info, is_finite(lu.lu)});
    const TriangleResult<T> by_cholesky = potrf(way, 'L', a);
    expect_no_worse("potrf", {by_cholesky.info, is_finite(by_cholesky.a)}, rooted);
    EXPECT_EQ(posv(way, 'L', a, b).info != 0, by_cholesky.info != 0);
    expect_no_worse("geqrf", {0, is_finite(geqrf(way, qr_form, a).a)}, reflected);
    const Fitted<T> by_gels = gels(way, 'N', a, b);
    expect_no_worse("gels", {by_gels.info, is_finite(by_gels.x)}, fitted);
    const Fitted<T> by_gglse = gglse(way, problem);
    expect_no_worse("gglse", {by_gglse.info, is_finite(by_gglse.x)},
                    {constrained.info, is_finite(constrained.x)});

    const auto batch = [&](BatchRoutine routine, char letter) {
      return run_batch<T>(way, routine, {{a}, {b}}, letter);
    };
    BatchData<T> out = batch(BatchRoutine::gesv, 'N');
    expect_no_worse("gesv_batch", {out.info[0], is_finite(out.b[0])}, solved);
    out = batch(BatchRoutine::potrf, 'L');
    expect_no_worse("potrf_batch", {out.info[0], is_finite(triangle_of({'L'}, out.a[0]))}, rooted);
    expect_no_worse("geqrf_batch", {0, is_finite(batch(BatchRoutine::geqrf, 'N').a[0])}, reflected);
    out = batch(BatchRoutine::gels, 'N');
    expect_no_worse("gels_batch", {out.info[0], is_finite(out.b[0])}, fitted);
  });
}

TYPED_TEST(Extremes, NanOrInfinityNeverGivesFiniteGarbage) {
  using T = TypeParam;
  const Undo unscreened = with_nan_check(false);
  for (const Index n : {3, 40}) {
    for (const Real<T> bad : {Limits<T>::quiet_NaN(), Limits<T>::infinity(), -Limits<T>::infinity()}) {
      // Column n is the right-hand side.
      for (const auto& [i, j] : std::vector<std::pair<Index, Index>>{
               {0, 0}, {n - 1, 0}, {0, n - 1}, {n / 2, n / 2}, {n - 1, n - 1}, {1, n}}) {
        SCOPED_TRACE(text(bad, " at ", i, ", ", j, " of ", n));
        Dense<T> a = positive_definite<T>(n, 1);
        Dense<T> b = random_matrix<T>(n, 1, 2);
        (j < n ? a(i, j) : b(i)) = bad;
        expect_no_finite_garbage(a, b);
      }
    }
  }
}

TEST(ExtremeCases, HostBatchWithoutMemoryGivesTheAnswerOrKeepsTheInput) {
  constexpr Int n = 24;
  constexpr Index count = 3;
  const Undo host = with_backend(HYLA_BACKEND_HOST);
  const Undo one_by_one = with_tuning("batch_kernel_entries=100");
  const Dense<double> a = random_matrix<double>(n, n * count, 1);
  const Dense<double> b = random_matrix<double>(n, count, 2);
  int finished_on_cpu = 0;
  for (std::int64_t k = 0, left = 0; left == 0; k++) {
    Dense<double> factors = a;
    Dense<double> x = b;
    Dense<Int> ipiv(n, count);
    Dense<Int> infos = Dense<Int>::from(count, 1, [](Index, Index) { return -9; });
    Int info = 0;
    fail_host_allocation(k);
    const std::string log = log_of([&] {
      info = hyla_dgesv_batch(HYLA_COL_MAJOR, n, 1, factors.data(), n, n * n, ipiv.data(), n, x.data(), n, n,
                              count, infos.data());
    });
    left = fail_host_allocation(0);
    if (info != 0) {
      EXPECT_TRUE(info == HYLA_ERROR_OUT_OF_MEMORY && factors == a && x == b) << k;
      continue;
    }
    finished_on_cpu += log.find("the CPU took") != std::string::npos ? 1 : 0;
    EXPECT_THAT(entries(infos), testing::Each(0));
    for (Index each = 0; each < count; each++) {
      const Range column{each, each + 1};
      EXPECT_LT(solution_residual(block(a, {0, n}, {each * n, each * n + n}), block(x, {0, n}, column),
                                  block(b, {0, n}, column)),
                residual_threshold);
    }
  }
  EXPECT_GT(finished_on_cpu, 0);
}

}  // namespace
}  // namespace hyla::test
