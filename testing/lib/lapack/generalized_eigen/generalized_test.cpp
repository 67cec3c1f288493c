// sygv, sygvd, sygvx, sygst and their Hermitian twins.
#include "testing/support/cholesky.hpp"
#include "testing/support/log.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Generalized);

template <Scalar T>
struct Pair {
  Int itype;
  char uplo;
  Dense<T> a;
  Dense<T> b;
};

template <Scalar T>
Dense<T> random_hermitian(Index n, std::uint64_t seed) {
  Dense<T> a = hermitian_of('L', random_matrix<T>(n, n, seed));
  for (Index i = 0; i < n; i++) a(i, i) = std::real(a(i, i));
  return a;
}

// A range calls sygvx, and none sygvd. The result's `vt` is B's factor.
template <Scalar T>
Decomposed<T> solve(Way way, const Pair<T>& pair, char jobz = 'V',
                    std::optional<EigenRange> range = std::nullopt) {
  using R = Real<T>;
  const Int n = pair.a.rows();
  PlacedTriangle<T> a(way, {pair.uplo}, pair.a);
  PlacedTriangle<T> b(way, {pair.uplo}, pair.b);
  Placed<R> w = place_vector(way, Dense<R>(n));
  if (!range) {
    const Int info = HYLA_CALL_BY(HYLA_H_ROUTINE, T, way, gvd, pair.itype, jobz, pair.uplo, n, a.data(),
                                  a.stride(), b.data(), b.stride(), w.data());
    return {w.read(), jobz == 'V' ? a.read() : a.triangle(), b.triangle(), info};
  }
  const bool by_place = range->letter == 'I';
  Placed<T> z(way, Dense<T>(n, by_place ? Index(range->high - range->low + 1) : n));
  Placed<Int> ifail = place_vector(way, Dense<Int>::from(n, 1, [](Index, Index) { return -1; }));
  Placed<Int> count = place_vector(way, Dense<Int>(1));
  const Int info = HYLA_CALL_BY(HYLA_H_ROUTINE, T, way, gvx, pair.itype, jobz, range->letter, pair.uplo, n,
                                a.data(), a.stride(), b.data(), b.stride(), R(range->low), R(range->high),
                                by_place ? Int(range->low) : 0, by_place ? Int(range->high) : 0, 0,
                                count.data(), w.data(), z.data(), z.stride(), ifail.data());
  const Int found = count.read()(0);
  a.triangle();
  if (jobz == 'V' && info == 0) {
    EXPECT_THAT(entries(top_rows(ifail.read(), found)), testing::Each(0));
  }
  return {top_rows(w.read(), found), block(z.read(), {0, n}, {0, found}), b.triangle(), info};
}

// xSGT01's ratio, with B's norm in it as well, since these B are not scaled to 1.
template <Scalar T>
double residual(const Pair<T>& pair, const Dense<Real<T>>& values, const Dense<T>& z) {
  const Dense<T> weighted = times_values(z, values);
  const Dense<T>& first = pair.itype == 2 ? pair.b : pair.a;
  const Dense<T>& second = pair.itype == 2 ? pair.a : pair.b;
  const Dense<T> error = pair.itype == 1 ? add_product(product(pair.a, z), T{-1}, pair.b, weighted)
                                         : add_product(weighted, T{-1}, second, product(first, z));
  return one_norm(error) / one_norm(pair.a) / one_norm(z) / (pair.itype == 1 ? 1 : one_norm(pair.b)) /
         (z.rows() * unit_roundoff<T>);
}

template <Scalar T>
void expect_eigenpairs(const Pair<T>& pair, const Decomposed<T>& d) {
  ASSERT_EQ(d.info, 0) << hyla_last_error();
  EXPECT_LT(residual(pair, d.values, d.u), residual_threshold);
  EXPECT_TRUE(std::ranges::is_sorted(entries(d.values)));
  expect_cholesky<T>(pair.uplo, pair.b, {d.vt, {}, 0});
  const Dense<T> weighted =
      pair.itype == 3 ? reference::getrs('N', reference::getrf(pair.b), d.u) : product(pair.b, d.u);
  EXPECT_LT(distance(adjoint_product(d.u, weighted), identity<T>(d.u.cols()), d.u.rows()),
            residual_threshold);
}

template <Scalar T, class Check>
void for_each_pencil(const Dense<T>& a, const Dense<T>& b, Check check) {
  for_each_way_and_uplo([&](Way way, char uplo) {
    for (const Int itype : {1, 2, 3}) {
      SCOPED_TRACE(text("itype ", itype, ", order ", a.rows()));
      check(way, Pair<T>{itype, uplo, a, b});
    }
  });
}

TYPED_TEST(Generalized, AllPencilsGiveEigenpairsAndEverySubsetAgrees) {
  using T = TypeParam;
  const Undo blocks = with_tuning("generalized_block=17");
  for (const Int n : {4, 45}) {
    for_each_pencil(random_hermitian<T>(n, 1), positive_definite<T>(n, 2), [&](Way way, const Pair<T>& pair) {
      const Decomposed<T> all = solve(way, pair);
      expect_eigenpairs(pair, all);
      EXPECT_LT(distance(solve(way, pair, 'N').values, all.values, n), residual_threshold);
      const auto between = [&](Index i) { return (all.values(i) + all.values(i + 1)) / 2.0; };
      for (const EigenRange range : {EigenRange{'I', 2, 3}, EigenRange{'V', between(0), between(2)}}) {
        const Decomposed<T> some = solve(way, pair, 'V', range);
        ASSERT_EQ(some.values.rows(), 2);
        expect_eigenpairs(pair, some);
        EXPECT_NEAR(some.values(0), all.values(1),
                    residual_threshold * n * unit_roundoff<T> * largest_entry(all.values));
      }
    });
  }
}

template <Scalar T>
double references_residual(const Pair<T>& pair) {
  Dense<T> z = pair.a;
  Dense<T> b = pair.b;
  const Int n = z.rows();
  Dense<Real<T>> w(n);
  Dense<T> work(n, 80);
  Dense<Real<T>> rwork(n, 3);
  const Int lwork = Int(work.size());
  Int info = 0;
  const auto call = [&](const char* name, auto... last) {
    reference::call<T>(name, &pair.itype, "V", &pair.uplo, &n, z.data(), &n, b.data(), &n, w.data(),
                       work.data(), &lwork, last..., reference::one_letter, reference::one_letter);
  };
  ComplexScalar<T> ? call("hegv", rwork.data(), &info) : call("sygv", &info);
  EXPECT_EQ(info, 0);
  return residual(pair, w, z);
}

TYPED_TEST(Generalized, AnIllConditionedBCostsNoMoreThanInLapack) {
  using T = TypeParam;
  const double condition = sizeof(Real<T>) == 4 ? 1e5 : 1e12;
  for (const Int n : {40, 130}) {
    for_each_pencil(random_hermitian<T>(n, 1), with_condition<T>(n, condition, true),
                    [&](Way way, const Pair<T>& pair) {
                      if (way == Way::row_major) return;
                      const Decomposed<T> d = solve(way, pair);
                      EXPECT_LT(residual(pair, d.values, d.u) / std::max(1.0, references_residual(pair)),
                                residual_threshold);
                    });
  }
}

TEST(GeneralizedGrading, SmallValuesOfASteepPencilKeepTheirDigits) {
  if (!runs_own_algorithms()) GTEST_SKIP();
  constexpr Int n = 100;
  const Dense<double> a = positive_definite<double>(n, 1);
  const Dense<double> b =
      Dense<double>::from(n, n, [](Index i, Index j) { return i == j ? std::pow(4, i) : 0; });
  Decomposed<double> d;
  EXPECT_THAT(log_of([&] {
                d = solve<double>(Way::col_major, {1, 'L', a, b});
              }),
              testing::HasSubstr("steeply graded"));
  // The values' product is det(A) / det(B), and gathers the errors of all n of them.
  const Dense<double> factor = potrf(Way::col_major, 'L', a).a;
  double ratio = 1;
  for (Index i = 0; i < n; i++) ratio *= d.values(n - 1 - i) * b(i, i) / (factor(i, i) * factor(i, i));
  EXPECT_LT(std::abs(ratio - 1) / n, residual_threshold * n * unit_roundoff<double>);
  EXPECT_LT(distance(adjoint_product(d.u, product(b, d.u)), identity<double>(n), n), residual_threshold);
}

TYPED_TEST(Generalized, AnIndefiniteBIsNamedByItsMinor) {
  using T = TypeParam;
  for_each_pencil(identity<T>(3), by_rows<T>({{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}),
                  [](Way way, const Pair<T>& pair) {
                    const Decomposed<T> all = solve(way, pair, 'N');
                    EXPECT_EQ(all.info, 5);
                    // A device call does not wait to see it.
                    EXPECT_TRUE(way == Way::device ? std::isnan(all.values(0)) : all.u == pair.a);
                    const Decomposed<T> some = solve(way, pair, 'V', EigenRange{'I', 1, 2});
                    EXPECT_EQ(some.info, 5);
                    EXPECT_EQ(some.values.rows(), 0);
                  });
}

TYPED_TEST(Generalized, BIsBlamedBeforeAnInfiniteA) {
  using T = TypeParam;
  const Dense<T> a = by_rows<T>({{1, 0}, {0, Real<T>(INFINITY)}});
  for_each_pencil(a, by_rows<T>({{-1, 0}, {0, 1}}), [](Way way, const Pair<T>& pair) {
    EXPECT_EQ(solve(way, pair, 'N').info, 3);
    EXPECT_EQ(solve(way, pair, 'V', EigenRange{'I', 1, 2}).info, 3);
  });
}

TYPED_TEST(Generalized, ScaledPairsHaveScaledValuesAndNanIsReported) {
  using T = TypeParam;
  constexpr Int n = 20;
  const Undo unchecked = with_nan_check(false);
  for_each_way_and_uplo([](Way way, char uplo) {
    const Pair<T> pair{1, uplo, random_hermitian<T>(n, 1), positive_definite<T>(n, 2)};
    const Dense<Real<T>> values = solve(way, pair).values;
    for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
      const Decomposed<T> d = solve<T>(way, {1, uplo, scaled(pair.a, exponent), scaled(pair.b, exponent)});
      EXPECT_LT(distance(d.values, values, n), residual_threshold) << exponent;
    }
    for (const auto member : {&Pair<T>::a, &Pair<T>::b}) {
      Pair<T> spoilt = pair;
      (spoilt.*member)(7, 3) = (spoilt.*member)(3, 7) = Real<T>(NAN);
      EXPECT_EQ(solve(way, spoilt).info, member == &Pair<T>::a ? 1 : n + 8);
    }
    EXPECT_EQ(solve<T>(way, {1, uplo, Dense<T>(0, 0), Dense<T>(0, 0)}, 'V', EigenRange{}).info, 0);
  });
}

TYPED_TEST(Generalized, TheReductionIsLapacks) {
  using T = TypeParam;
  const Int n = 45;
  const Undo blocks = with_tuning("generalized_block=17");
  for_each_pencil(random_hermitian<T>(n, 1), positive_definite<T>(n, 2), [&](Way way, const Pair<T>& pair) {
    Dense<T> factor = potrf(way, pair.uplo, pair.b).a;
    PlacedTriangle<T> a(way, {pair.uplo}, pair.a);
    PlacedTriangle<T> b(way, {pair.uplo}, factor);
    checked(HYLA_CALL_BY(HYLA_H_ROUTINE, T, way, gst, pair.itype, pair.uplo, n, a.data(), a.stride(),
                         b.data(), b.stride()));
    EXPECT_EQ(b.triangle(), factor);
    Dense<T> expected = triangle_of({pair.uplo}, pair.a);
    Int info = 0;
    reference::call<T>(ComplexScalar<T> ? "hegst" : "sygst", &pair.itype, &pair.uplo, &n, expected.data(), &n,
                       factor.data(), &n, &info, reference::one_letter);
    EXPECT_LT(distance(a.triangle(), expected, n), residual_threshold);
  });
}

}  // namespace
}  // namespace hyla::test
