// syev, syevd, syevr and their Hermitian twins.
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Eigen);

template <Scalar T>
Dense<T> indefinite(Index n, std::uint64_t seed) {
  Dense<T> a = positive_definite<T>(n, seed);
  for (Index i = 0; i < n; i++) a(i, i) = random_entry<Real<T>>(i, seed);
  return a;
}

TYPED_TEST(Eigen, EveryRoutineJobAndTrianglePasses) {
  using T = TypeParam;
  // At larger orders the vectors of LAPACK's own syevr are not orthogonal enough to pass.
  for (const Index n : {0, 1, 2, 7, runs_own_algorithms() ? 100 : 20}) {
    const Dense<T> a = indefinite<T>(n, 1);
    const auto values = reference::eigenvalues(a);
    for (const char* routine : {"ev", "evd", "evr", "evx"}) {
      for (const char* letters : {"NL", "NU", "VL", "VU"}) {
        SCOPED_TRACE(text(routine, ' ', letters, ' ', n));
        for_each_way(
            [&](Way way) { expect_eigen(a, eigen(way, routine, letters[0], letters[1], a), values); });
      }
    }
  }
}

TYPED_TEST(Eigen, PassesAroundEveryBandStripAndMerge) {
  using T = TypeParam;
  const Undo strips = with_tuning("hermitian_strip=128");
  for (const Index n : {3, 4, 5, 32, 33, 34, 64, 65, 66, 127, 128, 129, 130, 193, 300, 530}) {
    SCOPED_TRACE(n);
    const Dense<T> a = indefinite<T>(n, 2);
    const auto values = reference::eigenvalues(a);
    expect_eigen(a, eigen(ways().back(), "evd", 'V', 'L', a), values);
    expect_eigen(a, eigen(ways().back(), "evd", 'N', 'U', a), values);
  }
}

// The host interface aligns its copy, as the products with a whole triangle need.
TYPED_TEST(Eigen, PassesWithWholeTrianglesAndAnyPartOfQFormed) {
  using T = TypeParam;
  for (const auto& [n, formed] : {std::pair(68, 0), {200, 140}, {324, 1000}, {577, 400}}) {
    SCOPED_TRACE(n);
    const Undo tuned =
        with_tuning(text("hermitian_strip=1,band_look_ahead_from=150,formed_reflectors=", formed));
    const Dense<T> a = indefinite<T>(n, 7);
    const auto values = reference::eigenvalues(a);
    for (const char jobz : {'N', 'V'}) expect_eigen(a, eigen(ways().front(), "evd", jobz, 'L', a), values);
  }
}

TYPED_TEST(Eigen, GradedClusteredRepeatedAndZeroValuesPass) {
  using T = TypeParam;
  for (const Index n : {5, 150}) {
    for (Dense<Real<T>> values : hard_spectra<T>(n)) {
      for (Index i = 0; i < n; i += 3) values(i) = -values(i);
      std::sort(values.data(), values.data() + n);
      const Dense<T> a = with_values<T>(values);
      expect_eigen(a, eigen(ways().back(), "evd", 'V', 'U', a), values);
    }
  }
}

// These reach divide and conquer unchanged: glued Wilkinson matrices among them.
TYPED_TEST(Eigen, TridiagonalMatricesOfEveryKindPass) {
  using T = TypeParam;
  for (std::uint64_t seed = 0; seed < 42; seed++) {
    const Index n = 1 + Index(seed * 29 % 140);
    const Dense<T> a = Dense<T>::from(n, n, [&](Index i, Index j) {
      if (std::abs(i - j) > 1) return Real<T>{0};
      const auto random = random_entry<double>(i + j, seed);
      const Index place = std::min(i, j) % 21;
      const std::array kinds{std::pow(double(unit_roundoff<T>), 2 * std::abs(random)),
                             std::round(random),
                             i == j ? 2.0 : -1.0,
                             i == j ? 0.0 : 1.0,
                             i == j ? std::abs(double(place - 10)) : (place == 20 ? 1e-7 : 1),
                             i == j ? 1 : random * 1e-14,
                             std::pow(0.5, double(i + j))};
      return Real<T>(kinds.at(seed % kinds.size()));
    });
    SCOPED_TRACE(seed);
    expect_eigen(a, eigen(ways().back(), "ev", 'V', 'L', a), reference::eigenvalues(a));
  }
}

TYPED_TEST(Eigen, RangesAreCutFromTheWhole) {
  using T = TypeParam;
  const Dense<T> a = indefinite<T>(90, 3);
  const auto values = reference::eigenvalues(a);
  const auto middle = block(values, {10, 31}, {0, 1});
  for (const char jobz : {'N', 'V'}) {
    for_each_way([&](Way way) {
      expect_eigen(a, eigen(way, "evr", jobz, 'L', a, {'I', 11, 31}), middle);
      expect_eigen(
          a,
          eigen(way, "evx", jobz, 'U', a, {'V', (values(9) + values(10)) / 2, (values(30) + values(31)) / 2}),
          middle);
      expect_eigen(a, eigen(way, "evr", jobz, 'L', a, {'V', 100, 200}), Dense<Real<T>>(0));
    });
  }
}

TYPED_TEST(Eigen, DataNearOverflowAndUnderflowPasses) {
  using T = TypeParam;
  const Dense<T> a = indefinite<T>(80, 4);
  for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
    Decomposed<T> d = eigen(ways().back(), "evd", 'V', 'L', scaled(a, exponent));
    d.values = scaled(d.values, -exponent);
    expect_eigen(a, d, reference::eigenvalues(a));
  }
}

TEST(Hermitian, TheDiagonalsImaginaryPartsAreIgnored) {
  using T = std::complex<double>;
  const Dense<T> a = indefinite<T>(70, 5);
  Dense<T> stored = a;
  for (Index i = 0; i < 70; i++) stored(i, i).imag(1e300);
  for (const char* tuning : {"hermitian_strip=1000", "hermitian_strip=1,band_look_ahead_from=1"}) {
    const Undo tuned = with_tuning(tuning);
    for (const char* letters : {"NU", "VU", "NL", "VL"})
      expect_eigen(a, eigen(ways().back(), "evd", letters[0], letters[1], stored), reference::eigenvalues(a));
  }
}

TYPED_TEST(Eigen, NanAndInfEndWithAnError) {
  using T = TypeParam;
  Dense<T> a = indefinite<T>(70, 6);
  for_each_way([&](Way way) {
    a(50, 3) = std::numeric_limits<Real<T>>::infinity();
    for (const char* routine : {"ev", "evd", "evr", "evx"}) {
      const Decomposed<T> d = eigen(way, routine, 'V', 'L', a);
      expect_error(d.info, 1, "Inf or NaN");
      EXPECT_TRUE(std::isnan(d.values(69)) && std::isnan(std::real(d.u(0, 69))));
    }
    EXPECT_EQ(eigen(way, "evr", 'V', 'L', a, {'V', -1, 1}).values.rows(), 0);
    a(50, 3) = std::numeric_limits<Real<T>>::quiet_NaN();
    EXPECT_EQ(eigen(way, "evd", 'N', 'L', a).info, way == Way::device ? 1 : -5);
  });
}

}  // namespace
}  // namespace hyla::test
