// getrs, gesv and getri.
#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Getrs);
HYLA_TYPED_SUITE(Gesv);
HYLA_TYPED_SUITE(Getri);

TYPED_TEST(Getrs, SolvesWithReferenceFactorsAndEveryTranspose) {
  using T = TypeParam;
  for (const auto& [n, nrhs] :
       std::vector<std::pair<Int, Int>>{{1, 1}, {5, 3}, {33, 1}, {128, 9}, {37, 1101}, {301, 17}}) {
    const Dense<T> a = random_matrix<T>(n, n, n);
    const Dense<T> b = random_matrix<T>(n, nrhs, 1);
    const Factors<T> f = reference::getrf(a);
    for (const char trans : {'N', 'T', 'C'}) {
      SCOPED_TRACE(text(trans, ' ', n, " x ", nrhs));
      for_each_way([&](Way way) {
        EXPECT_LT(solution_residual(operated(trans, a), getrs(way, trans, f, b), b), residual_threshold);
      });
    }
  }
}

// getrf's pivots never point upwards, but laswp takes any.
TYPED_TEST(Getrs, TakesAnyValidPivots) {
  using T = TypeParam;
  for (const Int n : {50, 200, 700}) {
    const Factors<T> f{identity<T>(n),
                       Dense<Int>::from(n, 1, [&](Index i, Index) { return 1 + (i * i + 3) % n; })};
    const Dense<T> b = random_matrix<T>(n, 11, 2);
    for (const char trans : {'n', 't'}) {
      for_each_way([&](Way way) { EXPECT_EQ(getrs(way, trans, f, b), reference::getrs(trans, f, b)); });
    }
  }
}

TYPED_TEST(Gesv, SolvesAndLeavesFactorsThatReferenceCanUse) {
  using T = TypeParam;
  for (const auto& [n, nrhs] : std::vector<std::pair<Int, Int>>{{1, 2}, {4, 1}, {130, 40}, {450, 3}}) {
    const Dense<T> a = random_matrix<T>(n, n, 3);
    const Dense<T> b = random_matrix<T>(n, nrhs, 4);
    for_each_way([&](Way way) {
      const Solved<T> solved = gesv(way, a, b);
      expect_solution(a, b, solved);
      EXPECT_LT(solution_residual(a, reference::getrs('N', solved.factors, b), b), residual_threshold);
    });
  }
}

TYPED_TEST(Gesv, PassesWhenIllConditionedOrBadlyScaled) {
  using T = TypeParam;
  const Dense<T> b = random_matrix<T>(160, 2, 5);
  const Dense<T> hard = ill_conditioned<T>(160, 160, 0.1 / unit_roundoff<T>);
  const Dense<T> plain = random_matrix<T>(160, 160, 6);
  for_each_way([&](Way way) {
    expect_solution(hard, b, gesv(way, hard, b));
    for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
      EXPECT_LT(solution_residual(plain, gesv(way, scaled(plain, exponent), scaled(b, exponent)).x, b),
                residual_threshold);
    }
  });
}

TYPED_TEST(Gesv, SubnormalSystemIsSolvedAlsoWhereAutoStaysOnTheCpu) {
  using T = TypeParam;
  const int exponent = std::numeric_limits<Real<T>>::min_exponent - 8;
  const Dense<T> a = scaled(by_rows<T>({{1, 3}, {2, 2}}), exponent);
  const Dense<T> b = scaled(by_rows<T>({{7}, {6}}), exponent);
  const auto check = [&](Way way) {
    const Solved<T> solved = gesv(way, a, b);
    EXPECT_EQ(solved.x, by_rows<T>({{1}, {2}}));
    EXPECT_EQ(getrf(way, a).lu(1, 0), T(0.5));
  };
  if (runs_own_algorithms()) for_each_way(check);
  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  check(Way::row_major);
  EXPECT_STREQ(hyla_last_route(), "host");
}

TYPED_TEST(Gesv, SingularMatrixLeavesTheRightHandSides) {
  using T = TypeParam;
  const Undo in_pieces = with_tuning("workspace_bytes=4096");
  Dense<T> a = random_matrix<T>(150, 150, 7);
  for (Index i = 0; i < 150; i++) a(i, 140) = 0;
  const Dense<T> b = random_matrix<T>(150, 20, 8);
  for_each_way([&](Way way) {
    const Solved<T> solved = gesv(way, a, b);
    EXPECT_EQ(solved.factors.info, 141);
    expect_factorization(a, solved.factors);
    EXPECT_EQ(solved.x, b);
  });
}

TYPED_TEST(Gesv, FactorsEvenWithoutRightHandSides) {
  const Dense<TypeParam> a = random_matrix<TypeParam>(20, 20, 9);
  for_each_way([&](Way way) { expect_factorization(a, gesv(way, a, Dense<TypeParam>(20, 0)).factors); });
}

TYPED_TEST(Getri, InvertsReferenceFactors) {
  using T = TypeParam;
  const Undo several_blocks = with_tuning("inverse_block=150");
  for (const Int n : {1, 2, 33, 128, 333}) {
    for (const Dense<T>& a : {random_matrix<T>(n, n, n), ill_conditioned<T>(n, n, 1e-3 / unit_roundoff<T>)}) {
      const Factors<T> f = reference::getrf(a);
      for_each_way([&](Way way) {
        const Factors<T> inverse = getri(way, f);
        EXPECT_EQ(inverse.info, 0);
        EXPECT_LT(inverse_residual(a, inverse.lu), residual_threshold) << n;
      });
    }
  }
}

TYPED_TEST(Getri, AgreesWithReference) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(90, 90, 2);
  const Factors<T> f = reference::getrf(a);
  const Dense<T> expected = reference::getri(f);
  const double bound = one_norm(a) * one_norm(expected) * one_norm(expected) * unit_roundoff<T>;
  for_each_way([&](Way way) {
    const Dense<T> difference = add_product(getri(way, f).lu, T{-1}, expected, identity<T>(90));
    EXPECT_LT(one_norm(difference) / bound, residual_threshold);
  });
}

TYPED_TEST(Getri, ZeroOnTheDiagonalIsReportedAndNothingChanges) {
  Factors<TypeParam> f = reference::getrf(random_matrix<TypeParam>(300, 300, 1));
  f.lu(270, 270) = f.lu(290, 290) = 0;
  for_each_way([&](Way way) {
    const Factors<TypeParam> result = getri(way, f);
    EXPECT_EQ(result.info, 271);
    EXPECT_EQ(result.lu, f.lu);
  });
}

}  // namespace
}  // namespace hyla::test
