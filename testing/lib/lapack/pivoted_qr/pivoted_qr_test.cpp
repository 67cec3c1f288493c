// geqp3 and gelsy.
#include "testing/support/qr.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Geqp3);
HYLA_TYPED_SUITE(Gelsy);

template <Scalar T>
struct PivotedFactors : Householder<T> {
  std::vector<Int> jpvt;
};

Dense<Int> flags_for(Index cols, const std::vector<Index>& fixed) {
  Dense<Int> flags(cols);
  for (const Index j : fixed) flags(j) = -7;
  return flags;
}

template <Scalar T>
PivotedFactors<T> geqp3(Way way, const Dense<T>& matrix, const std::vector<Index>& fixed = {}) {
  Placed<T> a(way, matrix);
  Placed<Int> jpvt = place_vector(way, flags_for(matrix.cols(), fixed));
  Placed<T> tau = place_vector(way, Dense<T>(std::min(matrix.rows(), matrix.cols())));
  checked(
      HYLA_CALL(T, way, geqp3, matrix.rows(), matrix.cols(), a.data(), a.stride(), jpvt.data(), tau.data()));
  return {{a.read(), tau.read()}, entries(jpvt.read())};
}

// Calls a routine of the reference's whose complex version also takes rwork.
template <Scalar T, class... Arguments>
void reference_with_work(const char* routine, Index extent, Arguments... arguments) {
  Dense<T> work(80 * extent + 8192);
  Dense<Real<T>> rwork(2 * extent);
  const Int lwork = work.rows();
  Int info = 0;
  ComplexScalar<T> ? reference::call<T>(routine, arguments..., work.data(), &lwork, rwork.data(), &info)
                   : reference::call<T>(routine, arguments..., work.data(), &lwork, &info);
  ASSERT_EQ(info, 0);
}

// From column `first` on, each diagonal entry is the largest norm that remained, as closely as LAPACK's own
// norms can tell.
template <Scalar T>
void expect_greedy(const Dense<T>& r, Index first) {
  std::vector<long double> squares(r.cols());
  for (Index k = std::min(r.rows(), r.cols()) - 1; k >= first; k--) {
    for (Index j = k; j < r.cols(); j++) squares[j] += std::norm(std::complex<long double>(r(k, j)));
    const long double longest = std::sqrt(*std::max_element(squares.begin() + k, squares.end()));
    if (longest < std::numeric_limits<Real<T>>::min() / unit_roundoff<T>) continue;
    ASSERT_LT(longest / std::abs(r(k, k)) - 1, residual_threshold * std::sqrt(unit_roundoff<T>))
        << "step " << k;
  }
}

template <Scalar T>
void expect_pivoted_qr(const Dense<T>& a, const std::vector<Index>& fixed = {}) {
  SCOPED_TRACE(text(a.rows(), " x ", a.cols()));
  for_each_way([&](Way way) {
    const PivotedFactors<T> f = geqp3(way, a, fixed);
    std::vector<Int> sorted = f.jpvt;
    std::ranges::sort(sorted);
    for (Index j = 0; j < a.cols(); j++) ASSERT_EQ(sorted[j], j + 1);
    for (std::size_t j = 0; j < fixed.size(); j++) ASSERT_EQ(f.jpvt[j], fixed[j] + 1);
    expect_factorization(
        qr_form, Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) { return a(i, f.jpvt[j] - 1); }),
        f);
    expect_greedy(f.a, std::ssize(fixed));
  });
}

template <Scalar T, class Weight>
Dense<T> weighted(Index m, Index n, Weight weight) {
  const Dense<T> a = random_matrix<T>(m, n, 1);
  return Dense<T>::from(m, n, [&](Index i, Index j) { return a(i, j) * Real<T>(weight(i, j)); });
}

TYPED_TEST(Geqp3, PivotsAreLapacks) {
  using T = TypeParam;
  const Undo few = with_tuning("pivot_candidates=12");
  for (const auto& [m, n] : {std::pair<Int, Int>(30, 20), {20, 20}, {9, 70}, {1, 5}, {5, 1}}) {
    for (const std::vector<Index>& fixed : {std::vector<Index>{}, {n / 2}}) {
      const Dense<T> a = random_matrix<T>(m, n, 2);
      Dense<T> expected = a;
      Dense<Int> jpvt = flags_for(n, fixed);
      Dense<T> tau(n);
      reference_with_work<T>("geqp3", n, &m, &n, expected.data(), &m, jpvt.data(), tau.data());
      for_each_way([&](Way way) {
        EXPECT_EQ(geqp3(way, a, fixed).jpvt, entries(jpvt)) << a.rows() << " x " << a.cols();
      });
    }
  }
}

TYPED_TEST(Geqp3, SmallCasesHaveTheirKnownPivots) {
  using T = TypeParam;
  for_each_way([](Way way) {
    EXPECT_THAT(geqp3(way, identity<T>(5)).jpvt, testing::ElementsAre(1, 2, 3, 4, 5));
    EXPECT_THAT(geqp3(way, by_rows<T>({{1, 0, 0}, {0, 3, 0}, {0, 0, 2}})).jpvt,
                testing::ElementsAre(2, 3, 1));
    EXPECT_THAT(geqp3(way, Dense<T>(2, 3)).jpvt, testing::ElementsAre(1, 2, 3));
    EXPECT_THAT(geqp3(way, Dense<T>(0, 3), {1}).jpvt, testing::ElementsAre(2, 1, 3));
    EXPECT_TRUE(geqp3(way, Dense<T>(3, 0)).jpvt.empty());
  });
}

TYPED_TEST(Geqp3, EachPivotIsTheLongestColumnThatRemains) {
  using T = TypeParam;
  constexpr Index n = 140;
  constexpr double decades = sizeof(Real<T>) == 4 ? 25 : 200;
  expect_pivoted_qr(random_matrix<T>(n + 9, n, 1), {3, 4, 77});
  expect_pivoted_qr(random_matrix<T>(3, 9, 1), {0, 2, 3, 5, 8});
  expect_pivoted_qr(ill_conditioned<T>(n, n, 1 / unit_roundoff<T>));
  expect_pivoted_qr(product(random_matrix<T>(n, 7, 1), random_matrix<T>(7, n, 2)));
  expect_pivoted_qr(
      weighted<T>(n, n, [](Index, Index j) { return std::pow(10, -decades * double(j * 37 % n) / n); }));
  expect_pivoted_qr(
      weighted<T>(60, 60, [](Index i, Index) { return std::pow(10, -decades * double(i) / 60); }));
  expect_pivoted_qr(weighted<T>(40, 50, [](Index, Index j) { return j % 3; }));
  expect_pivoted_qr(all_ones<T>(70, 70));
  for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>})
    expect_pivoted_qr(scaled(random_matrix<T>(30, 30, 1), exponent));
  // Kahan's matrix, in which the remaining norms tie at every step.
  expect_pivoted_qr(Dense<T>::from(90, 90, [](Index i, Index j) {
    return Real<T>(std::pow(std::sin(1.2), i) * (i == j ? 1 : (i < j ? -std::cos(1.2) : 0)));
  }));
}

// Rounding leaves equal columns equal, so each step's errors have rank one again, down to underflow.
TYPED_TEST(Geqp3, EqualEntriesEndInZerosAndSubnormalDataIsKept) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "the system's LAPACK differs in underflow";
  const Dense<T> ones = all_ones<T>(150, 150);
  expect_pivoted_qr(ones);
  EXPECT_EQ(geqp3(ways().back(), ones).a(149, 149), T{0});
  const Real<T> subnormal = std::numeric_limits<Real<T>>::min() / 16;
  const Dense<T> a = weighted<T>(40, 40, [&](Index, Index j) { return j == 0 ? 1 : subnormal; });
  EXPECT_GT(std::abs(geqp3(ways().back(), a).a(38, 38)), subnormal / 100);
}

TYPED_TEST(Geqp3, SoItIsAmongMoreColumnsThanCanBeCandidates) {
  using T = TypeParam;
  const Undo few = with_tuning("pivot_candidates=30");
  expect_pivoted_qr(random_matrix<T>(25, 700, 1));
  // The longest columns are copies of one.
  const Dense<T> a = random_matrix<T>(12, 200, 1);
  expect_pivoted_qr(
      Dense<T>::from(12, 200, [&](Index i, Index j) { return j % 2 == 0 ? a(i, j) : Real<T>{5} * a(i, 0); }));
}

template <Scalar T>
struct Fit {
  Dense<T> a;
  Dense<T> x;
  Int rank;
};

template <Scalar T>
Fit<T> gelsy(Way way, const Dense<T>& matrix, const Dense<T>& rhs, Real<T> rcond) {
  Placed<T> a(way, matrix);
  Placed<T> b(way, room_for_gels(matrix, rhs));
  Placed<Int> jpvt = place_vector(way, Dense<Int>(matrix.cols()));
  Int rank = -1;
  checked(HYLA_CALL(T, way, gelsy, matrix.rows(), matrix.cols(), rhs.cols(), a.data(), a.stride(), b.data(),
                    b.stride(), jpvt.data(), rcond, &rank));
  return {a.read(), top_rows(b.read(), matrix.cols()), rank};
}

template <Scalar T>
Fit<T> reference_gelsy(Dense<T> a, const Dense<T>& rhs, Real<T> rcond) {
  Dense<T> b = room_for_gels(a, rhs);
  const Int m = a.rows();
  const Int n = a.cols();
  const Int nrhs = b.cols();
  const Int ldb = b.rows();
  Dense<Int> jpvt(n);
  Int rank = 0;
  reference_with_work<T>("gelsy", m + n, &m, &n, &nrhs, a.data(), &m, b.data(), &ldb, jpvt.data(), &rcond,
                         &rank);
  return {std::move(a), top_rows(b, n), rank};
}

TYPED_TEST(Gelsy, SolutionAndFactorsAreLapacksAtEveryRankAndScale) {
  using T = TypeParam;
  for (const auto& [m, n, rank] :
       std::vector<std::array<Int, 3>>{{1, 1, 1}, {50, 20, 20}, {20, 50, 20}, {170, 150, 40}, {30, 45, 9}}) {
    const Dense<T> a =
        with_values<T>(Dense<Real<T>>::from(rank, 1, [](Index i, Index) { return 1 + i % 3; }), m, n);
    const Dense<T> b = random_matrix<T>(m, 3, 2);
    const Fit<T> expected = reference_gelsy(a, b, Real<T>(1e-3));
    ASSERT_EQ(expected.rank, rank);
    for_each_way([&](Way way) {
      const Fit<T> found = gelsy(way, a, b, Real<T>(1e-3));
      ASSERT_EQ(found.rank, expected.rank);
      EXPECT_LT(distance(found.x, expected.x, a.rows() + a.cols()), residual_threshold) << a.cols();
      const auto triangle = [&](const Fit<T>& fit) {
        return upper_factor(block(fit.a, {0, fit.rank}, {0, fit.rank}));
      };
      EXPECT_LT(distance(triangle(found), triangle(expected), a.rows() + a.cols()), residual_threshold)
          << a.cols();
      for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
        const Dense<T> x = gelsy(way, scaled(a, exponent), scaled(b, exponent), Real<T>(1e-3)).x;
        EXPECT_LT(distance(x, expected.x, a.rows() + a.cols()), residual_threshold) << exponent;
      }
    });
  }
}

// Without a gap among the singular values, the rank depends on every step of the estimate.
TYPED_TEST(Gelsy, RankIsLapacksEstimate) {
  using T = TypeParam;
  const Undo blocks = with_tuning("solve_block=7");
  const Dense<T> a = ill_conditioned<T>(70, 60, 1e4);
  const Dense<T> b = random_matrix<T>(70, 1, 2);
  for (const Real<T> rcond : {2.0, 0.3, 0.1, 1e-2, 3e-3, 1e-3, 0.0})
    EXPECT_EQ(gelsy(Way::col_major, a, b, rcond).rank, reference_gelsy(a, b, rcond).rank) << rcond;
}

TYPED_TEST(Gelsy, WithoutUnknownsBStaysAsItIs) {
  using T = TypeParam;
  const Dense<T> rhs = random_matrix<T>(3, 2, 1);
  for_each_way([&](Way way) {
    Placed<T> a(way, Dense<T>(3, 0));
    Placed<T> b(way, rhs);
    Int rank = -1;
    checked(HYLA_CALL(T, way, gelsy, 3, 0, 2, a.data(), a.stride(), b.data(), b.stride(), nullptr, 0, &rank));
    EXPECT_EQ(b.read(), rhs);
  });
}

TYPED_TEST(Gelsy, ZerosGiveZerosAndInfinityGivesNan) {
  using T = TypeParam;
  for_each_way([](Way way) {
    for (const Int m : {0, 4}) {
      const Fit<T> fit = gelsy(way, Dense<T>(m, 3), random_matrix<T>(m, 2, 1), Real<T>(0.1));
      EXPECT_EQ(fit.rank, 0);
      EXPECT_EQ(fit.x, Dense<T>(3, 2));
    }
    if (!runs_own_algorithms()) return;
    Dense<T> a = random_matrix<T>(150, 140, 1);
    a(100, 100) = Real<T>(INFINITY);
    EXPECT_TRUE(std::isnan(one_norm(gelsy(way, a, random_matrix<T>(150, 1, 2), Real<T>(0.1)).x)));
    EXPECT_FALSE(std::isfinite(largest_entry(geqp3(way, a).a)));
  });
}

}  // namespace
}  // namespace hyla::test
