#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Getrf);

template <Scalar T>
void expect_like_reference(const Dense<T>& a, const std::vector<Way>& through = ways()) {
  const Factors<T> expected = reference::getrf(a);
  for (const Way way : through) {
    SCOPED_TRACE(text(way, ' ', a.rows(), " x ", a.cols()));
    const Factors<T> f = getrf(way, a);
    ASSERT_EQ(f.info, expected.info) << hyla_last_error();
    expect_factorization(a, f);
    // In single precision, rounding decides between close candidates in all but small matrices.
    if (sizeof(Real<T>) == 8 || a.size() < 2000) {
      EXPECT_EQ(entries(f.ipiv), entries(expected.ipiv));
    }
  }
}

TYPED_TEST(Getrf, MatchesReferenceOnOddShapes) {
  const std::vector<std::pair<Int, Int>> shapes{
      {1, 1},   {1, 9},     {9, 1},     {2, 2},   {7, 5},     {5, 7},     {31, 33},   {33, 31},  {64, 64},
      {65, 65}, {129, 127}, {128, 128}, {3, 700}, {127, 300}, {300, 131}, {257, 257}, {391, 520}};
  for (const auto& [m, n] : shapes) expect_like_reference(random_matrix<TypeParam>(m, n, m + n));
}

// Each height has a panel kernel of its own on Hopper.
TYPED_TEST(Getrf, MatchesReferenceOnTallPanels) {
  for (const Int m : {500, 1000, 2047, 4001, 8191, 16001, 20001, 32003, 70001}) {
    expect_like_reference(random_matrix<TypeParam>(m, m < 10000 ? 131 : 37, m), {ways().back()});
  }
}

TYPED_TEST(Getrf, MatchesReferenceOnPanelsTallerThanAnyKernel) {
  expect_like_reference(random_matrix<TypeParam>(400001, 5, 1), {ways().back()});
}

TYPED_TEST(Getrf, PassesWhenIllConditioned) {
  const Dense<TypeParam> a = ill_conditioned<TypeParam>(200, 200, 0.1 / unit_roundoff<TypeParam>);
  for_each_way([&](Way way) { expect_factorization(a, getrf(way, a)); });
}

TYPED_TEST(Getrf, TiesGoToTheFirstRow) {
  using T = TypeParam;
  for_each_way([&](Way way) {
    const Factors<T> f = getrf(way, by_rows<T>({{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}));
    expect_error(f.info, 2, "U(2,2) is exactly zero");
    EXPECT_THAT(entries(f.ipiv), testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(f.lu, by_rows<T>({{1, 1, 1}, {1, 0, 0}, {1, 0, 0}}));
  });
}

// The first row in the order that the swaps so far have left, whichever warps and blocks hold the rows.
TYPED_TEST(Getrf, TiesAcrossATallPanelGoToTheFirstRow) {
  using T = TypeParam;
  constexpr Index cols = 40;
  const Dense<double> draw = random_matrix<double>(3000, 1, 5);
  // One nonzero in a row, so that elimination is exact.
  const Dense<T> a = Dense<T>::from(3000, cols, [&](Index i, Index j) {
    return Real<T>(Index((draw(i) + 1) / 2 * cols) == j ? 1 << i % 3 : 0);
  });
  for_each_way([&](Way way) { EXPECT_EQ(entries(getrf(way, a).ipiv), entries(reference::getrf(a).ipiv)); });
}

TYPED_TEST(Getrf, TheLastBitDecidesThePivot) {
  Dense<TypeParam> a = Dense<TypeParam>::from(3000, 1, [](Index, Index) { return 1.0F; });
  a(2345) = std::nextafter(Real<TypeParam>{1}, Real<TypeParam>{2});
  for_each_way([&](Way way) { EXPECT_EQ(getrf(way, a).ipiv(0), 2346); });
}

TYPED_TEST(Getrf, NilpotentMatrixIsLeftAsItIs) {
  const Dense<TypeParam> a = by_rows<TypeParam>({{0, 1}, {0, 0}});
  for_each_way([&](Way way) {
    const Factors<TypeParam> f = getrf(way, a);
    EXPECT_EQ(f.info, 1);
    EXPECT_THAT(entries(f.ipiv), testing::ElementsAre(1, 2));
    EXPECT_EQ(f.lu, a);
  });
}

TYPED_TEST(Getrf, ZeroColumnIsReportedAndFactorizationFinishes) {
  Dense<TypeParam> a = random_matrix<TypeParam>(600, 600, 6);
  for (Index i = 0; i < 600; i++) a(i, 299) = a(i, 500) = 0;
  for_each_way([&](Way way) {
    const Factors<TypeParam> f = getrf(way, a);
    EXPECT_EQ(f.info, 300);
    expect_factorization(a, f);
  });
}

TYPED_TEST(Getrf, ZeroMatrixStaysZero) { expect_like_reference(Dense<TypeParam>(300, 200)); }

template <Scalar T>
void expect_pivot_by_sum_of_parts() {
  for_each_way([&](Way way) { EXPECT_EQ(getrf(way, by_rows<T>({{5}, {T(3, 3)}})).ipiv(0), 2); });
}

TEST(ComplexGetrf, PivotsCompareTheSumOfTheParts) {
  expect_pivot_by_sum_of_parts<std::complex<float>>();
  expect_pivot_by_sum_of_parts<std::complex<double>>();
}

TYPED_TEST(Getrf, SubnormalPivotsGiveFiniteMultipliers) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "up to the system's LAPACK";
  const Dense<T> a = scaled(random_matrix<T>(300, 70, 7), std::numeric_limits<Real<T>>::min_exponent - 8);
  for_each_way([&](Way way) {
    const Factors<T> f = getrf(way, a);
    EXPECT_EQ(f.info, 0);
    EXPECT_LT(largest_entry(lower_factor(f.lu)), 1.5);
    EXPECT_NEAR(std::abs(f.lu(299, 0) - reference::getrf(a).lu(299, 0)), 0, 0.01);
  });
}

TYPED_TEST(Getrf, PassesNearOverflowAndUnderflow) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(150, 150, 8);
  for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
    for_each_way([&](Way way) {
      const Factors<T> f = getrf(way, scaled(a, exponent));
      EXPECT_EQ(f.info, 0);
      expect_factorization(a, lower_factor(f.lu), scaled(upper_factor(f.lu), -exponent), f.ipiv);
    });
  }
}

TYPED_TEST(Getrf, NanAndInfinityKeepPivotsInRange) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "up to the system's LAPACK";
  const Undo unchecked = with_nan_check(false);
  for (const Real<T> bad :
       {std::numeric_limits<Real<T>>::quiet_NaN(), std::numeric_limits<Real<T>>::infinity()}) {
    for (const Index every : {1, 97, 50021}) {
      Dense<T> a = random_matrix<T>(301, 301, 9);
      for (Index k = every - 1; k < a.size(); k += every) a.data()[k] = k % 2 == 0 ? bad : -bad;
      for_each_way([&](Way way) {
        const Factors<T> f = gesv(way, a, random_matrix<T>(301, 2, 1)).factors;
        EXPECT_GE(f.info, 0);
        EXPECT_TRUE(pivots_in_range(f.ipiv, 301));
        EXPECT_FALSE(std::isfinite(largest_entry(f.lu)));
      });
    }
  }
}

}  // namespace
}  // namespace hyla::test
