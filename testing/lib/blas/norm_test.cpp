// lange and gecon.
#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Lange);
HYLA_TYPED_SUITE(Gecon);

TYPED_TEST(Lange, MatchesReferenceAtEveryScale) {
  using T = TypeParam;
  for (const auto& [m, n] :
       std::vector<std::pair<Int, Int>>{{1, 1}, {7, 3}, {3, 1500}, {3000, 5}, {70, 101}}) {
    for (const int exponent : {0, extreme_exponent<T>, -extreme_exponent<T>}) {
      const Dense<T> a = scaled(random_matrix<T>(m, n, 1), exponent);
      for (const char norm : {'M', '1', 'o', 'I', 'F', 'e'}) {
        const double expected = reference::lange(norm, a);
        for_each_way([&](Way way) {
          const double error = std::abs(lange(way, norm, a) / expected - 1);
          EXPECT_LT(error / (std::sqrt(a.size()) * unit_roundoff<T>), residual_threshold)
              << norm << ' ' << a.rows() << " x " << a.cols();
        });
      }
    }
  }
}

TYPED_TEST(Lange, ZeroInfinityAndNanComeThrough) {
  using Limits = std::numeric_limits<Real<TypeParam>>;
  const Undo unchecked = with_nan_check(false);
  for (const char norm : {'M', '1', 'I', 'F'}) {
    for_each_way([&](Way way) {
      Dense<TypeParam> a(70, 40);
      EXPECT_EQ(lange(way, norm, a), 0);
      a(35, 20) = -Limits::infinity();
      EXPECT_EQ(lange(way, norm, a), Limits::infinity());
      a(3, 2) = Limits::quiet_NaN();
      EXPECT_TRUE(std::isnan(lange(way, norm, a))) << norm;
    });
  }
}

TYPED_TEST(Gecon, MatchesReference) {
  using T = TypeParam;
  for (const Int n : {1, 2, 50, 260}) {
    // Rows of unequal size, so that the two norms differ.
    Dense<T> a = random_matrix<T>(n, n, n);
    for (Index j = 0; j < n; j++) a(0, j) *= Real<T>(64);
    const Dense<T> lu = reference::getrf(a).lu;
    for (const char norm : {'1', 'O', 'i'}) {
      const Real<T> anorm = reference::lange(norm, a);
      const Real<T> expected = reference::gecon(norm, lu, anorm);
      for_each_way(
          [&](Way way) { EXPECT_NEAR(gecon(way, norm, lu, anorm) / expected, 1, 0.01) << norm << ' ' << n; });
    }
  }
}

TYPED_TEST(Gecon, DoesNotDependOnScale) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(40, 40, 3);
  const Real<T> expected = reference::gecon('1', reference::getrf(a).lu, reference::lange('1', a));
  for (const int exponent : {extreme_exponent<T> - 20, 20 - extreme_exponent<T>}) {
    const Dense<T> extreme = scaled(a, exponent);
    for_each_way([&](Way way) {
      EXPECT_NEAR(gecon(way, '1', reference::getrf(extreme).lu, reference::lange('1', extreme)) / expected, 1,
                  0.01);
    });
  }
}

TYPED_TEST(Gecon, SingularMatrixOrZeroNormGivesZero) {
  using T = TypeParam;
  Dense<T> singular = reference::getrf(random_matrix<T>(150, 150, 4)).lu;
  singular(77, 77) = 0;
  // Its inverse overflows.
  const Dense<T> growing =
      Dense<T>::from(150, 150, [](Index i, Index j) { return i == j ? 1e-3F : (j == i + 1 ? 1.0F : 0); });
  for_each_way([&](Way way) {
    EXPECT_EQ(gecon(way, '1', singular, 1), 0);
    EXPECT_EQ(gecon(way, 'I', growing, 1), 0);
    EXPECT_EQ(gecon(way, '1', identity<T>(3), 0), 0);
  });
}

}  // namespace
}  // namespace hyla::test
