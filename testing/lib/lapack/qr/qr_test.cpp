// geqrf, orgqr, ormqr, their kin, and ggrqf.
#include "testing/support/qr.hpp"

#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Geqrf);
HYLA_TYPED_SUITE(Orgqr);
HYLA_TYPED_SUITE(Ormqr);
HYLA_TYPED_SUITE(Ggrqf);

using Shapes = std::vector<std::pair<Index, Index>>;

// Each form gets the matrix turned so that it meets the columns in the same order, through one interface.
template <Scalar T>
void expect_every_form_factors(const Dense<T>& a) {
  const std::vector<Way> through = ways();
  for_each_form([&](Form form) {
    const Dense<T> ordered = Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) {
      return form.last ? a(a.rows() - 1 - i, a.cols() - 1 - j) : a(i, j);
    });
    const Dense<T> turned = operated(form.by_rows ? 'T' : 'N', ordered);
    expect_factorization(form, turned, geqrf(through[(form.number + 2) % through.size()], form, turned));
  });
}

TYPED_TEST(Geqrf, EveryFormAndShapeGivesFactorsThatReferenceCanUse) {
  for (const auto& [m, n] :
       Shapes{{1, 1}, {1, 6}, {6, 1}, {7, 4}, {64, 64}, {65, 130}, {200, 67}, {150, 150}}) {
    SCOPED_TRACE(text(m, " x ", n));
    const Dense<TypeParam> a = random_matrix<TypeParam>(m, n, m);
    for_each_form([&](Form form) {
      for_each_way([&](Way way) { expect_factorization(form, a, geqrf(way, form, a)); });
    });
  }
}

TYPED_TEST(Geqrf, SeveralPanelsGiveAFactorization) {
  const Undo wide = with_tuning("qr_panel_divisor=2,qr_hidden_from=100,qr_hidden_blocks=3");
  expect_every_form_factors(random_matrix<TypeParam>(601, 555, 1));
}

TYPED_TEST(Geqrf, VectorsAndScalarsAreThoseOfReference) {
  const Dense<TypeParam> a = random_matrix<TypeParam>(170, 90, 2);
  for_each_form([&](Form form) {
    const Householder<TypeParam> expected = reference::geqrf(form, a);
    const Householder<TypeParam> f = geqrf(ways().back(), form, a);
    EXPECT_LT(distance(f.a, expected.a, 170), residual_threshold);
    EXPECT_LT(distance(f.tau, expected.tau, 170), residual_threshold);
  });
}

TYPED_TEST(Geqrf, TallMatrixWithRepeatedColumnsOrAHugeConditionNumberPasses) {
  using T = TypeParam;
  const Dense<T> few = random_matrix<T>(4000, 23, 3);
  for (const Dense<T>&a : {Dense<T>::from(4000, 300, [&](Index i, Index j) { return few(i, j % 23); }),
                           ill_conditioned<T>(4000, 300, 1 / unit_roundoff<T>)}) {
    expect_factorization(qr_form, a, geqrf(ways().back(), qr_form, a));
  }
}

TYPED_TEST(Geqrf, EveryConditionNumberPassesWithinOneLeaf) {
  for (const double share : {0.1, 0.3, 0.5, 0.75, 1.0, 3.0}) {
    SCOPED_TRACE(share);
    expect_every_form_factors(
        ill_conditioned<TypeParam>(400, 64, std::pow(unit_roundoff<TypeParam>, -share)));
  }
}

TYPED_TEST(Geqrf, StructuredMatricesPass) {
  using T = TypeParam;
  constexpr Index m = 210;
  constexpr Index n = 70;
  const Dense<T> r = random_matrix<T>(m, n, 4);
  const auto tiny = Real<T>(unit_roundoff<T>);
  const auto power = [](double base, Index exponent) { return Real<T>(std::pow(base, double(exponent))); };
  const std::vector<std::pair<const char*, std::function<T(Index, Index)>>> kinds{
      {"ones", [&](Index, Index) { return T(1); }},
      {"zero columns", [&](Index i, Index j) { return j % 5 == 0 ? T{} : r(i, j); }},
      {"zero top", [&](Index i, Index j) { return i < 100 ? T{} : r(i, j); }},
      {"one row", [&](Index i, Index j) { return i == 150 ? r(i, j) : T{}; }},
      {"large mean", [&](Index i, Index j) { return r(i, j) + T(1000); }},
      {"graded rows", [&](Index i, Index j) { return r(i, j) * power(0.7, i); }},
      {"rising rows", [&](Index i, Index j) { return r(i, j) * power(0.7, m - i); }},
      {"Hessenberg", [&](Index i, Index j) { return i <= j + 1 ? r(i, j) : T{}; }},
      {"nearly triangular", [&](Index i, Index j) { return i <= j ? r(i, j) : r(i, j) * tiny; }},
      {"Lauchli", [&](Index i, Index j) { return T(i == 0 ? 1 : (i == j + 1 ? tiny : 0)); }},
      {"Kahan", [&](Index i, Index j) { return T(i > j ? 0 : power(0.9, i) * Real<T>(i == j ? 1 : -0.44)); }},
      {"Vandermonde", [&](Index i, Index j) { return T(power(double(i + 1) / m, j)); }},
      {"indicators", [&](Index i, Index j) { return T(j == 0 || i % (n - 1) == j - 1 ? 1 : 0); }}};
  for (const auto& [name, entry] : kinds) {
    SCOPED_TRACE(name);
    expect_every_form_factors(Dense<T>::from(m, n, entry));
  }
}

TYPED_TEST(Geqrf, ColumnsNearOverflowAndUnderflowPass) {
  using T = TypeParam;
  const Dense<T> plain = random_matrix<T>(150, 70, 5);
  constexpr int most = extreme_exponent<T> - 12;
  expect_every_form_factors(scaled(plain, most));
  expect_every_form_factors(scaled(plain, -most));
  expect_every_form_factors(Dense<T>::from(150, 70, [&](Index i, Index j) {
    return plain(i, j) * std::ldexp(Real<T>{1}, int(j % 3 - 1) * most);
  }));
}

TYPED_TEST(Geqrf, TriangularMatrixIsLeftAsItIs) {
  using T = TypeParam;
  const Dense<Real<T>> real = random_matrix<Real<T>>(140, 70, 6);
  for (const Real<T> weight : {0, 1}) {
    const Dense<T> a =
        Dense<T>::from(140, 70, [&](Index i, Index j) { return i <= j ? weight * real(i, j) : 0; });
    for_each_way([&](Way way) {
      const Householder<T> f = geqrf(way, qr_form, a);
      EXPECT_EQ(f.a, a);
      EXPECT_EQ(f.tau, Dense<T>(70));
    });
  }
}

TYPED_TEST(Geqrf, NanAndInfinitySpreadAndTheCallEnds) {
  using T = TypeParam;
  const Undo unchecked = with_nan_check(false);
  for (const Real<T> bad : {NAN, INFINITY}) {
    Dense<T> a = random_matrix<T>(300, 100, 7);
    a(200, 70) = bad;
    for_each_way([&](Way way) {
      const Dense<T> r = geqrf(way, qr_form, a).a;
      // Column 70 reaches every later reflector, and no earlier one.
      EXPECT_TRUE(std::isfinite(largest_entry(block(r, {0, 300}, {0, 70}))));
      // The system's LAPACK is only held to the first row: OpenBLAS's sscal by NaN can give zeros.
      const Index last_row = hyla_last_route() == std::string("lapack") ? 70 : 99;
      Index finite = 0;
      for (Index j = 70; j < 100; j++) {
        for (Index i = 70; i <= std::min(j, last_row); i++)
          finite += std::isfinite(std::abs(r(i, j))) ? 1 : 0;
      }
      EXPECT_EQ(finite, 0);
    });
  }
}

TYPED_TEST(Orgqr, GivesReferencesQForAnyNumberOfVectors) {
  using T = TypeParam;
  for (const auto& [length, count, k] : std::vector<std::array<Index, 3>>{
           {1, 1, 1}, {9, 5, 0}, {9, 9, 4}, {60, 17, 15}, {70, 33, 33}, {300, 290, 270}}) {
    SCOPED_TRACE(text(length, ", ", count, ", ", k));
    for_each_form([&, a = random_matrix<T>(length, count, 1), k = k](Form form) {
      Householder<T> q = reference::geqrf(form, operated(form.by_rows ? 'T' : 'N', a));
      q.tau = block(q.tau, form.last ? Range{a.cols() - k, a.cols()} : Range{0, k}, {0, 1});
      const Dense<T> expected = reference::orgqr(form, q);
      for_each_way(
          [&](Way way) { EXPECT_LT(distance(orgqr(way, form, q), expected, a.rows()), residual_threshold); });
    });
  }
}

// What geqrf makes of a matrix of equal entries, whose rounding errors are equal again after each step.
template <Scalar T>
Householder<T> reflectors_of_equal_entries(Index m, Index n) {
  const auto norm = [=](Index j) { return std::sqrt(double(m - j)); };
  return {Dense<T>::from(m, n, [&](Index /*i*/, Index j) { return Real<T>(1 / (1 + norm(j))); }),
          Dense<T>::from(n, 1, [&](Index j, Index /*col*/) { return Real<T>(1 + 1 / norm(j)); })};
}

TYPED_TEST(Orgqr, ReflectorsOfEqualEntriesGiveAnOrthogonalQ) {
  using T = TypeParam;
  for (const auto& [m, n] : Shapes{{388, 388}, {512, 512}, {1100, 600}}) {
    SCOPED_TRACE(text(m, " x ", n));
    const Way way = ways().back();
    EXPECT_LT(orthogonality(orgqr(way, qr_form, reflectors_of_equal_entries<T>(m, n))), residual_threshold);
    const Dense<T> ones = all_ones<T>(m, n);
    EXPECT_LT(orthogonality(orgqr(way, qr_form, geqrf(way, qr_form, ones))), residual_threshold);
  }
}

TYPED_TEST(Ormqr, ReflectorsOfEqualEntriesKeepAMatrixOrthogonal) {
  using T = TypeParam;
  constexpr Index n = 512;
  const Householder<T> q = reflectors_of_equal_entries<T>(n, n);
  EXPECT_LT(orthogonality(ormqr(ways().back(), qr_form, 'L', 'N', q, identity<T>(n))), residual_threshold);
  EXPECT_LT(orthogonality(ormqr(ways().back(), qr_form, 'R', adjoint_letter<T>, q, identity<T>(n))),
            residual_threshold);
}

template <Scalar T>
void expect_products_of_reference(Index m, Index n, Index k) {
  const Dense<T> c = random_matrix<T>(m, n, 2);
  for_each_form([&](Form form) {
    for (const char side : {'L', 'R'}) {
      const Index order = side == 'L' ? m : n;
      const Householder<T> q = reference::geqrf(
          form, operated(form.by_rows ? 'T' : 'N', random_matrix<T>(order, std::min(k, order), 1)));
      for (const char trans : {'N', adjoint_letter<T>}) {
        SCOPED_TRACE(text(side, trans, ' ', m, " x ", n));
        const Dense<T> expected = reference::ormqr(form, side, trans, q, c);
        for_each_way([&](Way way) {
          EXPECT_LT(distance(ormqr(way, form, side, trans, q, c), expected, order), residual_threshold);
        });
      }
    }
  });
}

TYPED_TEST(Ormqr, GivesReferencesProductOnEitherSideInEitherLayout) {
  expect_products_of_reference<TypeParam>(7, 4, 3);
  expect_products_of_reference<TypeParam>(1, 1, 1);
  expect_products_of_reference<TypeParam>(70, 19, 20);
  expect_products_of_reference<TypeParam>(290, 37, 275);
}

TYPED_TEST(Ormqr, LastFewReflectorsMayJoinTheBlockBefore) {
  const Undo narrow = with_tuning("qr_block=16,qr_widest_panel=48");
  for (const Index k : {97, 128, 129}) expect_products_of_reference<TypeParam>(130, 5, k);
}

TYPED_TEST(Ggrqf, FactorsAAndThenBTimesQsAdjoint) {
  using T = TypeParam;
  for (const auto& sizes : std::vector<std::array<Int, 3>>{{3, 6, 4}, {90, 40, 70}, {140, 200, 180}}) {
    const Dense<T> first = random_matrix<T>(sizes[0], sizes[2], 1);
    const Dense<T> second = random_matrix<T>(sizes[1], sizes[2], 2);
    for_each_way([&](Way way) {
      Placed<T> a(way, first);
      Placed<T> b(way, second);
      Placed<T> a_tau = place_vector(way, Dense<T>(std::min(sizes[0], sizes[2])));
      Placed<T> b_tau = place_vector(way, Dense<T>(std::min(sizes[1], sizes[2])));
      ASSERT_EQ(HYLA_CALL(T, way, ggrqf, sizes[0], sizes[1], sizes[2], a.data(), a.stride(), a_tau.data(),
                          b.data(), b.stride(), b_tau.data()),
                0);
      Householder<T> q{a.read(), a_tau.read()};
      expect_factorization(rq_form, first, q);
      q.a = vectors_in(rq_form, q.a, q.tau.rows());
      expect_factorization<T>(qr_form, reference::ormqr(rq_form, 'R', adjoint_letter<T>, q, second),
                              {b.read(), b_tau.read()});
    });
  }
}

}  // namespace
}  // namespace hyla::test
