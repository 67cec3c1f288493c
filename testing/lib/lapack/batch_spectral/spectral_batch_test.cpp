#include <random>

#include "testing/support/batch.hpp"
#include "testing/support/jacobi.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(SpectralBatches);

#define CALL_SPECTRAL(PICK, name, ...)                                                               \
  checked(way == Way::device ? PICK(T, hyla_device_, name)(nullptr, __VA_ARGS__, count, info.data()) \
                             : PICK(T, hyla_, name)(layout_of(way), __VA_ARGS__, count, info.data()))

template <Scalar T>
std::vector<Decomposed<T>> gathered(const Many<Real<T>>& values, const Many<T>& u, const Many<T>& vt,
                                    const Dense<Int>& info) {
  return many(info.rows(), [&](Index k) { return Decomposed<T>{values[k], u[k], vt[k], info(k)}; });
}

// The other triangle holds NaN.
template <Scalar T>
std::vector<Decomposed<T>> eigen_batch(Way way, char jobz, char uplo, const Many<T>& all) {
  const auto count = Index(all.size());
  const Int n = all[0].rows();
  const auto with_others = [&](T other) {
    return many(count, [&](Index k) {
      return Dense<T>::from(
          n, n, [&](Index i, Index j) { return Shape{uplo}.stores(i, j) ? all[k](i, j) : other; });
    });
  };
  const Many<T> given = with_others(jobz == 'V' ? T(std::numeric_limits<Real<T>>::quiet_NaN()) : T{7});
  PlacedBatch<T> a(way, given);
  PlacedBatch<Real<T>> w(way, Many<Real<T>>(count, Dense<Real<T>>(n)), true);
  Placed<Int> info = place_vector(way, Dense<Int>(count));
  CALL_SPECTRAL(HYLA_H_ROUTINE, evd_batch, jobz, uplo, n, a.data(), a.ld(), a.stride(), w.data(), w.stride());
  EXPECT_TRUE(jobz == 'V' || a.read() == given);
  return gathered(w.read(), jobz == 'V' ? a.read() : Many<T>(count), Many<T>(count), info.read());
}

template <Scalar T>
std::vector<Decomposed<T>> svd_batch(Way way, char jobz, const Many<T>& all) {
  const auto count = Index(all.size());
  const Int m = all[0].rows();
  const Int n = all[0].cols();
  const Int k = std::min(m, n);
  const bool u_in_a = jobz == 'O' && m >= n;
  const bool vt_in_a = jobz == 'O' && m < n;
  const auto wanted = [&](bool in_a, Int whole) {
    return jobz == 'N' || in_a ? 0 : (jobz == 'A' ? whole : k);
  };
  PlacedBatch<T> a(way, all);
  PlacedBatch<Real<T>> s(way, Many<Real<T>>(count, Dense<Real<T>>(k)), true);
  PlacedBatch<T> u(way, Many<T>(count, Dense<T>(m, wanted(u_in_a, m))));
  PlacedBatch<T> vt(way, Many<T>(count, Dense<T>(wanted(vt_in_a, n), n)));
  Placed<Int> info = place_vector(way, Dense<Int>(count));
  CALL_SPECTRAL(HYLA_ROUTINE, gesdd_batch, jobz, m, n, a.data(), a.ld(), a.stride(), s.data(), s.stride(),
                u.data(), u.ld(), u.stride(), vt.data(), vt.ld(), vt.stride());
  auto results =
      gathered(s.read(), u_in_a ? a.read() : u.read(), vt_in_a ? a.read() : vt.read(), info.read());
  const bool all_finite = std::ranges::all_of(results, [](const auto& each) { return each.info == 0; });
  EXPECT_TRUE(jobz == 'O' || !all_finite || a.read() == all);
  return results;
}

template <Scalar T>
Dense<T> hermitian_part(Dense<T> a) {
  for (Index i = 0; i < a.rows(); i++) a(i, i) = std::real(a(i, i));
  return hermitian_of('L', a);
}

template <Scalar T>
void expect_eigen_batch(Way way, char jobz, char uplo, const Many<T>& all) {
  const auto results = eigen_batch(way, jobz, uplo, all);
  for (std::size_t k = 0; k < all.size(); k++) {
    SCOPED_TRACE(text("order ", all[k].rows(), ", ", jobz, uplo, ", problem ", k));
    expect_eigen(all[k], results[k], reference::eigenvalues(all[k]));
  }
}

template <Scalar T>
void expect_svd_batch(Way way, char jobz, const Many<T>& all, bool has_oracle = true) {
  const auto results = svd_batch(way, jobz, all);
  for (std::size_t k = 0; k < all.size(); k++) {
    SCOPED_TRACE(text(all[k].rows(), " x ", all[k].cols(), ", ", jobz, ", problem ", k));
    expect_svd(all[k], results[k], has_oracle ? reference::singular_values(all[k]) : results[k].values);
  }
}

template <Scalar T>
Many<T> random_hermitians(Index n, Index count) {
  return many(count, [&](Index k) { return hermitian_part(random_matrix<T>(n, n, k)); });
}

template <Scalar T>
Many<T> random_generals(Index m, Index n, Index count) {
  return many(count, [&](Index k) { return random_matrix<T>(m, n, k); });
}

// Enough for the kernels, and to leave a block of threads partly filled.
Index company_for(Index order) { return order <= 9 ? 67 : (order <= 33 ? 7 : order / 64 + 1); }

TYPED_TEST(SpectralBatches, EigenproblemsPassAtEveryOrder) {
  for_each_way([&](Way way) {
    for (const Index n : {1, 2, 3, 4, 7, 16, 17, 32, 33, 70}) {
      const Many<TypeParam> all = random_hermitians<TypeParam>(n, company_for(n));
      expect_eigen_batch(way, 'V', n % 2 == 0 ? 'L' : 'U', all);
      expect_eigen_batch(way, 'N', n % 2 == 0 ? 'U' : 'L', all);
    }
  });
}

TYPED_TEST(SpectralBatches, SvdsPassAtEveryShapeAndJob) {
  constexpr std::array<std::array<Index, 2>, 11> shapes{
      {{1, 1}, {1, 4}, {4, 1}, {2, 2}, {3, 3}, {5, 9}, {16, 16}, {17, 17}, {40, 12}, {20, 70}, {48, 48}}};
  for_each_way([&](Way way) {
    for (const auto& [m, n] : shapes) {
      for (const char jobz : {'A', 'S', 'O', 'N'})
        expect_svd_batch(way, jobz, random_generals<TypeParam>(m, n, company_for(std::max(m, n))));
    }
  });
}

TYPED_TEST(SpectralBatches, MatricesBeyondSharedMemoryPass) {
  const bool on_gpu = hyla_get_backend() == HYLA_BACKEND_CUDA;
  const Index n = on_gpu ? 257 : 131;
  const Way way = ways().back();
  expect_eigen_batch(way, 'V', 'U', random_hermitians<TypeParam>(n, company_for(n)));
  expect_svd_batch(way, 'S', random_generals<TypeParam>(n, n + 2, company_for(n)));
  expect_svd_batch(way, 'S', random_generals<TypeParam>(768, on_gpu ? 80 : 17, 2));
  if (on_gpu) expect_svd_batch(way, 'A', random_generals<TypeParam>(512, 512, 8));
}

// So it is no oracle for these either. The residual and the orthogonality bound the values' errors.
constexpr const char* lapack_is_coarser =
    "LAPACK's SVD drops entries of up to 100 eps, and so fails on close pairs.";

// Matrices on which an iteration stalls, underflows, or must part close values.
template <Scalar T>
Many<T> hard_matrices(Index n) {
  using R = Real<T>;
  const R eps = unit_roundoff<T>;
  const auto banded = [&](auto diagonal, auto beside) {
    return Dense<T>::from(n, n, [&](Index i, Index j) {
      return T(i == j ? R(diagonal(R(i))) : (std::abs(i - j) == 1 ? R(beside(R(std::min(i, j)))) : 0));
    });
  };
  const auto constant = [](R value) { return [value](R /*i*/) { return value; }; };
  const auto falling = [&](R i) { return std::pow(std::numeric_limits<R>::min(), i / R(n - 1)); };
  const auto valley = [&](R i) { return falling(2 * std::min(i, std::max<R>(0, R(n - 1) - i))); };
  const Dense<T> random = hermitian_part(random_matrix<T>(n, n, 1));
  Many<T> all{Dense<T>(n, n),
              identity<T>(n),
              Dense<T>::from(n, n, [](Index, Index) { return T{1}; }),
              banded(constant(0), constant(1)),
              banded(constant(2), constant(-1)),
              banded([&](R i) { return std::abs(i - R(n - 1) / 2); }, constant(1)),
              banded(falling, falling),
              banded(valley, valley),
              banded(constant(0), valley),
              scaled(random, extreme_exponent<T>),
              scaled(random, -extreme_exponent<T>),
              Dense<T>::from(n, n, [&](Index i, Index j) {
                return random(i, j) * std::sqrt(valley(R(i))) * std::sqrt(valley(R(j)));
              })};
  for (const R gap : {1, 3, 9, 17, 33, 70}) all.push_back(banded(constant(1), constant(gap * eps)));
  for (const auto& values : hard_spectra<T>(n)) all.push_back(with_values<T>(values));
  for (Dense<T>& each : all) each = hermitian_part(each);
  return all;
}

TYPED_TEST(SpectralBatches, HardMatricesPass) {
  if (!runs_own_algorithms()) GTEST_SKIP() << lapack_is_coarser;
  for (const Index n : {2, 3, 5, 21, 64}) {
    Many<TypeParam> all = hard_matrices<TypeParam>(n);
    expect_eigen_batch(ways().back(), 'V', 'L', all);
    expect_svd_batch(ways().back(), 'S', all, false);
    for (auto& each : all) each = upper_factor(each);
    expect_svd_batch(ways().back(), 'S', all, false);
  }
}

TYPED_TEST(SpectralBatches, SeededBandsOfWideRangePass) {
  if (!runs_own_algorithms()) GTEST_SKIP() << lapack_is_coarser;
  using R = Real<TypeParam>;
  std::mt19937 generator(19);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (const Index n : {3, 6, 12, 36}) {
    Many<TypeParam> all = many(1200 / n, [&](Index k) {
      const auto range = unsigned(std::numeric_limits<R>::max_exponent >> k % 8);
      return Dense<TypeParam>::from(n, n, [&](Index i, Index j) {
        const R size = std::ldexp(R(int(generator() % 9) - 4), -int(generator() % range));
        return i == j || j == i + 1 ? size : 0;
      });
    });
    expect_svd_batch(ways().back(), 'S', all, false);
    for (auto& each : all) each = hermitian_of('U', each);
    expect_eigen_batch(ways().back(), 'V', 'U', all);
  }
}

// On both sides of the gap from which vectors are found one by one, and of that within which they are mended.
TYPED_TEST(SpectralBatches, ValuesAtEveryDistancePass) {
  using R = Real<TypeParam>;
  if (!runs_own_algorithms()) GTEST_SKIP() << lapack_is_coarser;
  for (const Index n : {33, 100}) {
    Many<TypeParam> all;
    for (int bits = 4; bits < 28; bits += 2) {
      const double gap = std::ldexp(1.0, -bits);
      const std::array<std::function<double(double)>, 4> spectra{
          [=](double i) { return 1 + gap * i; }, [=](double i) { return i == 0 ? 1 : gap * i; },
          [=](double i) { return 1 + std::floor(i / 2) / double(n) + gap * std::fmod(i, 2); },
          [=](double i) { return (2 * i < double(n) ? 1 : 1 + 2.5 / double(n)) + gap * i; }};
      for (const auto& spectrum : spectra)
        all.push_back(with_values<TypeParam>(
            Dense<R>::from(n, 1, [&](Index i, Index /*j*/) { return spectrum(double(i)); })));
    }
    expect_eigen_batch(ways().back(), 'V', 'L', all);
    expect_svd_batch(ways().back(), 'S', all, false);
  }
}

TYPED_TEST(SpectralBatches, NanOrInfDisturbsNoOtherProblem) {
  using R = Real<TypeParam>;
  for_each_way([&](Way way) {
    Many<TypeParam> all = random_hermitians<TypeParam>(40, 4);
    all[1](30, 2) = std::numeric_limits<R>::quiet_NaN();
    all[2](0, 0) = std::numeric_limits<R>::infinity();
    const auto eigen = eigen_batch(way, 'V', 'L', all);
    const auto singular = svd_batch(way, 'S', all);
    for (const Index k : {0, 3}) {
      expect_eigen(all[k], eigen[k], reference::eigenvalues(all[k]));
      expect_svd(all[k], singular[k], reference::singular_values(all[k]));
    }
    for (const auto& bad : {eigen[1], eigen[2], singular[1], singular[2]})
      EXPECT_TRUE(bad.info == 1 && std::isnan(bad.values(7)) && std::isnan(std::real(bad.u(3, 9))));
  });
}

TYPED_TEST(SpectralBatches, PassInPartsAndOneByOne) {
  for (const char* tuning : {"batch_workspace_bytes=40000,copy_tile_bytes=2000", "batch_spectral_order=0"}) {
    const Undo tuned = with_tuning(tuning);
    for_each_way([&](Way way) {
      expect_eigen_batch(way, 'V', 'U', random_hermitians<TypeParam>(20, 7));
      for (const char jobz : {'A', 'O', 'N'})
        expect_svd_batch(way, jobz, random_generals<TypeParam>(6, 19, 7));
    });
  }
}

TEST(SpectralBatchCases, SmallValuesKeepTheirDigits) {
  constexpr Index n = 128;
  const Dense<double> beside_huge = by_rows<double>({{1e16, 0, 0}, {0, 2, -1}, {0, -1, 2}});
  const Dense<double> bidiagonal =
      Dense<double>::from(n, n, [](Index i, Index j) { return i == j ? 1 : (j == i + 1 ? 2 : 0); });
  const Dense<double> random = random_matrix<double>(24, 24, 1);
  const Dense<double> graded = Dense<double>::from(
      24, 24, [&](Index i, Index j) { return std::ldexp(random(i, j), -8 * int(i + j)); });
  for_each_way([&](Way way) {
    EXPECT_THAT(entries(eigen_batch<double>(way, 'V', 'L', {2, beside_huge})[1].values),
                testing::Pointwise(testing::DoubleEq(), {1.0, 3.0, 1e16}));
    EXPECT_NEAR(svd_batch<double>(way, 'N', {2, bidiagonal})[1].values(n - 1) / 0x1.8p-128, 1, 1e-9);
    const Dense<double> found = svd_batch<double>(way, 'S', {2, graded})[1].values;
    const Dense<double> exact = jacobi::singular_values(graded);
    for (Index i = 0; i < exact.rows(); i++) EXPECT_NEAR(found(i) / exact(i), 1, 1e-9);
  });
}

TYPED_TEST(SpectralBatches, ABlockKeepsItsValuesBesideOneNearOverflow) {
  using T = TypeParam;
  const Real<T> huge = std::numeric_limits<Real<T>>::max() / 1000;
  const Dense<T> a = by_rows<T>({{huge, 0, 0}, {0, 2, -1}, {0, -1, 2}});
  const auto near = [](Real<T> x, Real<T> y) {
    return std::abs(x - y) < residual_threshold * unit_roundoff<T>;
  };
  for_each_way([&](Way way) {
    const Dense<Real<T>> rising = eigen_batch<T>(way, 'V', 'L', {2, a})[1].values;
    const Dense<Real<T>> falling = svd_batch<T>(way, 'S', {2, a})[1].values;
    for (const auto& [least, next] : {std::pair(rising(0), rising(1)), std::pair(falling(2), falling(1))}) {
      EXPECT_PRED2(near, least, 1);
      EXPECT_PRED2(near, next, 3);
    }
  });
}

TEST(SpectralBatchCases, ManyTensorsOfOrderThreePass) {
  const Index count = hyla_get_backend() == HYLA_BACKEND_CUDA ? 1000000 : 70000;
  Many<double> kinds = hard_matrices<double>(3);
  std::ranges::copy(random_hermitians<double>(3, 35), std::back_inserter(kinds));
  Many<double> all = many(count, [&](Index k) { return kinds[k % kinds.size()]; });
  all[count / 2](2, 1) = std::numeric_limits<double>::quiet_NaN();
  const auto results = eigen_batch(ways().back(), 'V', 'L', all);
  Index unlike = 0;
  for (Index k = 0; k < count; k++) {
    const Decomposed<double>& first = results[k % kinds.size()];
    if (k < std::ssize(kinds)) expect_eigen(all[k], first, reference::eigenvalues(all[k]));
    unlike += results[k].info == 0 && results[k].u == first.u && results[k].values == first.values ? 0 : 1;
  }
  EXPECT_TRUE(unlike == 1 && results[count / 2].info == 1) << unlike;
}

TEST(SpectralBatchCases, EmptyProblemsSucceed) {
  for_each_way([&](Way way) {
    EXPECT_EQ(eigen_batch<double>(way, 'V', 'L', {3, Dense<double>(0, 0)})[2].info, 0);
    EXPECT_EQ(svd_batch<double>(way, 'S', {3, Dense<double>(4, 0)})[2].info, 0);
  });
  EXPECT_EQ(hyla_dsyevd_batch(HYLA_COL_MAJOR, 'V', 'L', 3, nullptr, 3, 9, nullptr, 3, 0, nullptr), 0);
}

}  // namespace
}  // namespace hyla::test
