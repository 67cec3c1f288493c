// gesvd, gesdd, gelsd and gelss.
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Svd);
HYLA_TYPED_SUITE(LeastNorm);

using Shapes = std::vector<std::pair<Index, Index>>;

std::vector<std::string> all_jobs() {
  std::vector<std::string> jobs;
  for (const char first : std::string_view("ASON")) {
    jobs.push_back({first});
    for (const char second : std::string_view(first == 'O' ? "ASN" : "ASON")) jobs.push_back({first, second});
  }
  return jobs;
}

TYPED_TEST(Svd, EveryJobPassesOnEveryShape) {
  using T = TypeParam;
  for (const auto& [m, n] :
       Shapes{{1, 1}, {1, 3}, {3, 1}, {3, 4}, {2, 2}, {70, 70}, {90, 37}, {37, 90}, {50, 37}, {37, 50}}) {
    const Dense<T> a = random_matrix<T>(m, n, 1);
    const auto values = reference::singular_values(a);
    for (const std::string& jobs : all_jobs()) {
      SCOPED_TRACE(text(jobs, ' ', m, " x ", n));
      for_each_way([&](Way way) { expect_svd(a, svd(way, jobs, a), values); });
    }
  }
}

TYPED_TEST(Svd, PassesAroundEveryBandAndMerge) {
  using T = TypeParam;
  for (const Index n : {3, 4, 5, 31, 32, 33, 34, 63, 64, 65, 66, 127, 128, 129, 130, 193, 300, 530}) {
    SCOPED_TRACE(n);
    const Dense<T> a = random_matrix<T>(n, n, 2);
    expect_svd(a, svd(ways().back(), "S", a), reference::singular_values(a));
  }
}

TYPED_TEST(Svd, GradedClusteredRepeatedAndZeroValuesPass) {
  using T = TypeParam;
  for (const auto& [m, n] : Shapes{{5, 5}, {150, 150}, {100, 70}, {300, 150}}) {
    for (const auto& values : hard_spectra<T>(n)) {
      SCOPED_TRACE(text(m, " x ", n, ", ending in ", values(n - 1)));
      const Dense<T> a = with_values<T>(values, m, n);
      for (const char* jobs : {"SS", "NN"}) expect_svd(a, svd(ways().back(), jobs, a), values);
    }
  }
}

// These reach divide and conquer unchanged.
TYPED_TEST(Svd, BidiagonalMatricesOfEveryKindPass) {
  using T = TypeParam;
  using R = Real<T>;
  for (std::uint64_t seed = 0; seed < 48; seed++) {
    const Index n = 1 + Index(seed * 29 % 140);
    const Dense<T> a = Dense<T>::from(n, n, [&](Index i, Index j) {
      if (j != i && j != i + 1) return R{0};
      const auto random = random_entry<double>(i + j, seed);
      const std::array kinds{std::pow(double(unit_roundoff<T>), 2 * std::abs(random)),
                             std::round(random),
                             1.0,
                             i == j ? 0.0 : 1.0,
                             i == j ? std::abs(double(i % 21 - 10)) : (i % 21 == 20 ? 1e-7 : 1),
                             i == j ? 1 : random * 1e-14,
                             std::pow(0.25, double(i)),
                             std::pow(double(std::numeric_limits<R>::min()), std::abs(random))};
      return R(kinds.at(seed % kinds.size()));
    });
    SCOPED_TRACE(seed);
    expect_svd(a, svd(ways().back(), "AA", a), reference::singular_values(a));
  }
}

TYPED_TEST(Svd, ADiagonalKeepsItsSmallValues) {
  using T = TypeParam;
  const Dense<T> a = by_rows<T>({{0x1p-80, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0.5}});
  const auto values = svd(ways().back(), "N", a).values;
  for (Index i = 0; i < 4; i++) {
    const double expected = std::array{1.0, 0.5, 0x1p-80, 0.0}.at(i);
    EXPECT_NEAR(values(i), expected, 8 * expected * unit_roundoff<T>);
  }
}

TYPED_TEST(Svd, ZerosGiveZerosAndOrthogonalVectors) {
  using T = TypeParam;
  for (const auto& [m, n] : Shapes{{16, 4}, {23, 23}, {28, 40}, {50, 33}, {140, 140}}) {
    for_each_way([&, a = Dense<T>(m, n)](Way way) {
      expect_svd(a, svd(way, "A", a), Dense<Real<T>>(std::min(a.rows(), a.cols())));
    });
  }
}

TYPED_TEST(Svd, TallMatrixOfEqualEntriesHasOrthogonalVectors) {
  using T = TypeParam;
  constexpr Index m = 800;
  constexpr Index n = 400;
  const Dense<T> a = all_ones<T>(m, n);
  Dense<Real<T>> values(n);
  values(0) = Real<T>(std::sqrt(double(m * n)));
  expect_svd(a, svd(ways().back(), "S", a), values);
}

TYPED_TEST(Svd, DataNearOverflowAndUnderflowPasses) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(90, 70, 3);
  for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
    Decomposed<T> d = svd(ways().back(), "SS", scaled(a, exponent));
    d.values = scaled(d.values, -exponent);
    expect_svd(a, d, reference::singular_values(a));
  }
}

TYPED_TEST(Svd, UnwantedVectorsMayBeNull) {
  using T = TypeParam;
  for (const int layout : {HYLA_COL_MAJOR, HYLA_ROW_MAJOR}) {
    for (const bool by_gesdd : {false, true}) {
      Dense<T> a = by_rows<T>({{0, 3}, {4, 0}});
      Dense<Real<T>> s(2);
      EXPECT_EQ(by_gesdd ? HYLA_ROUTINE(T, hyla_, gesdd)(layout, 'n', 2, 2, a.data(), 2, s.data(), nullptr, 1,
                                                         nullptr, 1)
                         : HYLA_ROUTINE(T, hyla_, gesvd)(layout, 'n', 'n', 2, 2, a.data(), 2, s.data(),
                                                         nullptr, 1, nullptr, 1, nullptr),
                0);
      expect_values(s, by_rows<Real<T>>({{4}, {3}}), 1, 4);
    }
  }
}

// SciPy's tests of overwrite_a look for this.
TYPED_TEST(Svd, EmptyMatricesSucceed) {
  using T = TypeParam;
  for (const auto& [m, n] : Shapes{{0, 0}, {0, 3}, {3, 0}}) {
    for (const char* jobs : {"S", "AA"})
      for_each_way(
          [&, a = Dense<T>(m, n)](Way way) { EXPECT_EQ(svd(way, jobs, a).info, 0) << hyla_last_error(); });
  }
}

TYPED_TEST(Svd, NanAndInfEndWithAnError) {
  using T = TypeParam;
  constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
  const Dense<T> with_inf =
      by_rows<T>({{std::numeric_limits<Real<T>>::infinity(), 1, 1}, {1, 1, 1}, {1, 1, 1}});
  const Dense<T> with_nan = by_rows<T>({{1, 0, nan}, {0, 0, nan}, {0, 0, nan}});
  for_each_way([&](Way way) {
    for (const char* jobs : {"A", "AA", "N", "ON"}) {
      const Decomposed<T> d = svd(way, jobs, with_inf);
      expect_error(d.info, 1, "Inf or NaN");
      EXPECT_TRUE(std::isnan(d.values(2)) && (d.u.size() == 0 || std::isnan(std::real(d.u(2, 2)))));
    }
    EXPECT_EQ(svd(way, "AA", with_nan).info, way == Way::device ? 1 : -6);
    EXPECT_EQ(least_norm(way, "gelsd", with_inf, Dense<T>(3, 1), -1).info, 1);
    EXPECT_EQ(least_norm(way, "gelss", with_nan, Dense<T>(3, 1), -1).info, way == Way::device ? 1 : -5);
    EXPECT_TRUE(std::isnan(std::real(least_norm(way, "gelss", with_inf, Dense<T>(3, 1), -1).a(2, 2))));
    const Undo unchecked = with_nan_check(false);
    EXPECT_EQ(svd(way, "AA", with_nan).info, 1);
    EXPECT_EQ(svd(way, "A", with_nan).info, way == Way::device ? 1 : -5);
  });
}

TEST(SvdArguments, AreNamedAndNumberedAsInLapacke) {
  std::array<double, 16> x{};
  double* p = x.data();
  Int count = 0;
  constexpr int layout = HYLA_COL_MAJOR;
  expect_error(hyla_dgesvd(layout, 'X', 'N', 2, 2, p, 2, p, p, 2, p, 2, p), -2, "(jobu)");
  expect_error(hyla_dgesvd(layout, 'O', 'O', 2, 2, p, 2, p, p, 2, p, 2, p), -3, "so is jobu");
  expect_error(hyla_dgesvd(layout, 'A', 'N', 2, 2, p, 2, p, p, 1, p, 1, p), -10, "(ldu)");
  expect_error(hyla_dgesvd(layout, 'N', 'A', 1, 2, p, 2, p, p, 1, p, 1, p), -12, "(ldvt)");
  expect_error(hyla_dgesdd(layout, 'O', 2, 3, p, 2, p, nullptr, 2, p, 1), -8, "(u)");
  expect_error(hyla_dgesdd(layout, 'N', 2, -1, p, 2, p, p, 1, p, 1), -4, "(n)");
  expect_error(hyla_dgelsd(layout, 1, 2, 1, p, 1, p, 1, p, -1, &count), -8, "(ldb)");
  expect_error(hyla_dgelss(layout, 2, 2, 1, p, 2, p, 2, p, -1, nullptr), -11, "(rank)");
  expect_error(hyla_dsyevd(layout, 'A', 'L', 2, p, 2, p), -2, "(jobz)");
  expect_error(hyla_dsyevr(layout, 'N', 'V', 'L', 2, p, 2, 1, 1, 0, 0, 0, &count, p, p, 1, nullptr), -9,
               "(vu)");
  expect_error(hyla_dsyevr(layout, 'N', 'I', 'L', 2, p, 2, 0, 0, 2, 1, 0, &count, p, p, 1, nullptr), -11,
               "(iu)");
  expect_error(hyla_dsyevr(layout, 'V', 'A', 'L', 2, p, 2, 0, 0, 0, 0, 0, &count, p, p, 2, nullptr), -17,
               "(isuppz)");
}

TEST(SvdCases, VeryTallMatricesNeedNoSquareBuffer) {
  hyla_release_memory();
  const Undo limit = with_spare_memory(std::size_t{600} << 20);
  for (const auto& [m, n] : Shapes{{50000, 10}, {65536, 399}}) {
    const Dense<float> a = random_matrix<float>(m, n, 4);
    const Decomposed<float> d = svd(Way::col_major, "S", a);
    expect_svd(a, d, d.values);
  }
}

TEST(SvdCases, AWideComplexMatrixHasItsVectorsConjugated) {
  const auto a = random_matrix<std::complex<float>>(100, 2000, 5);
  const auto values = reference::singular_values(a);
  for (const char* jobs : {"SS", "OS", "SO", "NO", "AA", "O"})
    expect_svd(a, svd(ways().back(), jobs, a), values);
}

TEST(SvdCases, LargeClustersAndNullSpacesAreOrthogonal) {
  if (!runs_own_algorithms()) GTEST_SKIP() << "these are large enough for the GPU";
  const Dense<float> values = hard_spectra<float>(1500).at(6);
  const Dense<float> a = with_values<float>(values, 1500, 1500);
  expect_svd(a, svd(ways().back(), "S", a), values);
  const Dense<float> samples = random_matrix<float>(100, 1500, 6);
  const Dense<float> covariance = adjoint_product(samples, samples);
  const Dense<float> roots = reference::singular_values(samples);
  expect_svd(
      covariance, svd(ways().back(), "S", covariance),
      Dense<float>::from(1500, 1, [&](Index i, Index /*j*/) { return i < 100 ? roots(i) * roots(i) : 0; }));
}

TYPED_TEST(LeastNorm, ARankOfTwoGivesTheProjection) {
  using T = TypeParam;
  const Dense<T> a = by_rows<T>({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}});
  const Dense<T> sixfold = by_rows<T>({{5, 2, -1}, {2, 2, 2}, {-1, 2, 5}});
  for (const char* routine : {"gelsd", "gelss"}) {
    for_each_way([&](Way way) {
      const LeastNormFit<T> fit = least_norm(way, routine, a, a, 1e-5);
      EXPECT_EQ(fit.rank, 2);
      EXPECT_LT(distance(add_product(fit.x, T{5}, fit.x, identity<T>(3)), sixfold, 3), residual_threshold);
    });
  }
}

// A solution in the row space of A is the one of least norm.
TYPED_TEST(LeastNorm, FindsTheRankAndTheLeastNormAtEveryScale) {
  using T = TypeParam;
  for (const auto& [m, n] : Shapes{{1, 1}, {130, 130}, {200, 80}, {80, 200}}) {
    for (const Index rank : {std::min(m, n), std::min(m, n) / 3}) {
      const auto values = Dense<Real<T>>::from(std::min(m, n), 1, [&](Index i, Index /*j*/) {
        return i < rank ? 2 - double(i) / double(rank) : 0;
      });
      const Dense<T> a = with_values<T>(values, m, n);
      const Dense<T> x = adjoint_product(a, random_matrix<T>(m, 3, 1));
      for (const int exponent : {0, extreme_exponent<T>, -extreme_exponent<T> + 10}) {
        // LAPACK's own gelss loses digits near underflow.
        if (exponent < 0 && !runs_own_algorithms()) continue;
        SCOPED_TRACE(text(m, " x ", n, ", rank ", rank, ", exponent ", exponent));
        for_each_way([&](Way way) {
          const auto fit = least_norm(way, way == Way::row_major ? "gelss" : "gelsd", scaled(a, exponent),
                                      scaled(product(a, x), exponent), 1e-4);
          ASSERT_EQ(fit.info, 0) << hyla_last_error();
          EXPECT_EQ(fit.rank, rank);
          expect_values(scaled(fit.values, -exponent), values, a.rows() + a.cols(), 2);
          EXPECT_LT(distance(fit.x, x, a.rows() + a.cols()), residual_threshold);
        });
      }
    }
  }
}

TYPED_TEST(LeastNorm, LeavesTheResidualInBAndTheVectorsInA) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(120, 70, 1);
  const Dense<T> b = scaled(random_matrix<T>(120, 1, 2), 9);
  for_each_way([&](Way way) {
    const LeastNormFit<T> fit = least_norm(way, "gelss", a, b, -1);
    EXPECT_LT(least_squares_residual(a, fit.x, b), residual_threshold);
    EXPECT_NEAR(frobenius_norm(fit.rest, {0, 1}) / frobenius_norm(add_product(b, T{-1}, a, fit.x), {0, 1}), 1,
                120 * unit_roundoff<T>);
    expect_svd<T>(a, {fit.values, {}, top_rows(fit.a, 70), fit.info}, reference::singular_values(a));
  });
}

TYPED_TEST(LeastNorm, ASmallColumnSurvivesBesideALargeOne) {
  using T = TypeParam;
  using R = Real<T>;
  const R large = std::ldexp(R{1}, std::numeric_limits<R>::max_exponent * 5 / 8);
  const Dense<T> b = by_rows<T>({{3 * large, 3 / large}, {4 * large, 4 / large}});
  for_each_way([&](Way way) {
    const Dense<T> x = least_norm(way, "gelsd", by_rows<T>({{2, 1}, {1, 3}}), b, -1).x;
    for (Index i = 0; i < 2; i++) {
      EXPECT_LT(std::abs(x(i, 0) / large - T{1}), residual_threshold * unit_roundoff<T>);
      EXPECT_LT(std::abs(x(i, 1) * large - T{1}), residual_threshold * unit_roundoff<T>);
    }
  });
}

TYPED_TEST(LeastNorm, TheResidualKeepsAnExtremeScale) {
  using T = TypeParam;
  const auto check = [](Way way) {
    for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
      const auto fit =
          least_norm(way, "gelsd", by_rows<T>({{2}, {0}}), scaled(by_rows<T>({{1}, {1}}), exponent), -1);
      EXPECT_NEAR(std::abs(scaled(fit.x, -exponent)(0)), 0.5, 8 * unit_roundoff<T>);
      EXPECT_NEAR(std::abs(scaled(fit.rest, -exponent)(0)), 1, 8 * unit_roundoff<T>);
    }
  };
  if (runs_own_algorithms()) return for_each_way(check);
  // LAPACK would leave it scaled.
  const Undo backend = with_backend(HYLA_BACKEND_AUTO);
  for (const Way way : {Way::col_major, Way::row_major}) check(way);
}

TYPED_TEST(LeastNorm, EmptySidesSucceed) {
  using T = TypeParam;
  for_each_way([&](Way way) {
    const LeastNormFit<T> without_equations = least_norm(way, "gelsd", Dense<T>(0, 4), Dense<T>(0, 2), -1);
    EXPECT_EQ(without_equations.x, Dense<T>(4, 2));
    EXPECT_EQ(without_equations.rank, 0);
    EXPECT_EQ(least_norm(way, "gelsd", Dense<T>(3, 0), Dense<T>(3, 2), -1).rank, 0);
    EXPECT_EQ(least_norm(way, "gelsd", random_matrix<T>(5, 3, 1), Dense<T>(5, 0), -1).rank, 3);
  });
}

}  // namespace
}  // namespace hyla::test
