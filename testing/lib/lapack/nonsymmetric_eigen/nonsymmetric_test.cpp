// geev, geevx and gees.
#include "testing/support/nonsymmetric.hpp"

#include "testing/support/log.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Geev);
HYLA_TYPED_SUITE(Geevx);
HYLA_TYPED_SUITE(Gees);

// Large enough for several chains of bulges in the usual windows, where the time allows it.
Index sweeping_order() { return hyla_get_backend() == HYLA_BACKEND_CUDA ? 777 : 130; }

// How far an eigenvalue of `found`, times 2^-exponent, is at most from the nearest of `wanted`.
template <Scalar T>
double spectral_distance(const Spectrum<T>& found, const Spectrum<T>& wanted, int exponent = 0) {
  const Spectrum<T> unscaled{0, scaled(found.values, -exponent)};
  double worst = 0;
  for (Index i = 0; i < found.count(); i++) {
    double nearest = std::numeric_limits<double>::infinity();
    for (Index j = 0; j < wanted.count(); j++)
      nearest = std::min<double>(nearest, std::abs(unscaled.value(i) - wanted.value(j)));
    worst = worse(worst, nearest);
  }
  return worst;
}

// Triangular at both ends, and with its rows and columns shuffled.
template <Scalar T>
Dense<T> reducible(Index n, Range block) {
  std::vector<Index> places(n);
  std::iota(places.begin(), places.end(), 0);
  std::shuffle(places.begin(), places.end(), std::mt19937(n));
  return Dense<T>::from(n, n, [&](Index row, Index col) {
    const Index i = places[row];
    const Index j = places[col];
    return i <= j || (j >= block.begin && i < block.end) ? random_entry<T>(i + j * n, 5) : T{};
  });
}

template <Scalar T>
Dense<T> badly_scaled(const Dense<T>& a, int spread) {
  const auto exponent = [&](Index i) { return int(Real<T>(spread) * random_entry<Real<T>>(i, 9)); };
  return Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) {
    return a(i, j) * std::ldexp(Real<T>(1), exponent(i) - exponent(j));
  });
}

TYPED_TEST(Geev, EveryOrderAndWayPasses) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  for (const Index n : {0, 1, 2, 3, 5, 24, 33, 61}) {
    SCOPED_TRACE(n);
    const Dense<T> a = random_matrix<T>(n, n, n);
    for_each_way([&](Way way) {
      expect_eigenvectors(a, geev(way, a));
      if (n > 0) expect_schur_form(a, gees(way, a));
    });
  }
}

TYPED_TEST(Geev, HardMatricesConvergeAndPass) {
  using T = TypeParam;
  const auto check = [](Index n) {
    for (const std::string_view kind : nonsymmetric_kinds) {
      SCOPED_TRACE(text(kind, ' ', n));
      const Dense<T> a = nonsymmetric_matrix<T>(kind, n, 1);
      expect_eigenvectors(a, geev(Way::col_major, a));
      expect_schur_form(a, gees(Way::col_major, a));
    }
  };
  if (hyla_get_backend() == HYLA_BACKEND_CUDA) check(500);
  const Undo tuned = with_tuning(small_windows);
  check(4);
  check(64);
}

TYPED_TEST(Gees, BackwardErrorIsCloseToLapacks) {
  using T = TypeParam;
  const auto error_on = [](const Dense<T>& a) {
    const SchurForm<T> form = gees(Way::col_major, a);
    return invariance_error(a, form.z, form.t) * a.rows();
  };
  const Index n = sweeping_order() / 2;
  const Undo tuned = with_tuning(n < 100 ? small_windows : "deflation_window=100");
  const auto lapacks_error_on = [&](const Dense<T>& a) {
    const Undo on_lapack = with_backend(HYLA_BACKEND_LAPACK);
    return error_on(a);
  };
  // Some of these matrices leave LAPACK next to nothing to round, so its usual error is the least that
  // counts.
  const double usual = lapacks_error_on(random_matrix<T>(n, n, 1));
  for (const std::string_view kind : nonsymmetric_kinds) {
    const Dense<T> plain = nonsymmetric_matrix<T>(kind, n, 2);
    for (const Dense<T>& a : {plain, badly_scaled(plain, 12)})
      EXPECT_LT(error_on(a), 4 * std::max(usual, lapacks_error_on(a))) << kind;
  }
}

TYPED_TEST(Gees, ShiftsThatCannotPassTinyEntriesDoNotStallIt) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  const Real<T> tiny = std::pow(std::numeric_limits<Real<T>>::min(), Real<T>(0.7));
  for (const Index n : {12, 80}) {
    const Dense<T> a = Dense<T>::from(n, n, [&](Index i, Index j) -> Real<T> {
      return j == i + 1 ? 1 : (i != j + 1 ? 0 : (j >= 3 && j < 8 ? tiny : -1));
    });
    const Dense<T> mixed = upper_part(
        Dense<T>::from(n, n, [&](Index i, Index j) { return a(i, j) + T(j == i + 3 ? 1 : 0); }), 1);
    for (const Dense<T>& each : {a, mixed}) expect_schur_form(each, gees(Way::col_major, each));
  }
}

TYPED_TEST(Geev, SmallValuesOfAGradedMatrixAreKept) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  constexpr Index n = 60;
  // D L U with unit triangles has the determinant of D, which is the product of all eigenvalues.
  const Dense<T> noise = scaled(random_matrix<T>(n, n, 7), -3);
  const Dense<T> lower = lower_factor(noise);
  const Dense<T> lu = product(lower, operated('T', lower_factor(operated('T', noise))));
  const Dense<T> a =
      Dense<T>::from(n, n, [&](Index i, Index j) { return lu(i, j) * std::ldexp(Real<T>(1), -int(i)); });
  const Eigensystem<T> found = geev(Way::col_major, a, 'N', 'N');
  double exponent = 0;
  for (Index i = 0; i < n; i++)
    exponent += std::log2(std::abs(std::complex<double>(found.value(i)))) + double(i);
  EXPECT_LT(std::abs(exponent) / (n * n * unit_roundoff<T>), residual_threshold);
}

TYPED_TEST(Geev, ZeroTriangularAndDefectiveMatricesKeepTheirDiagonal) {
  using T = TypeParam;
  constexpr Index n = 70;
  const Dense<T> triangle = upper_part(random_matrix<T>(n, n, 1), 0);
  const Dense<T> jordan =
      Dense<T>::from(n, n, [](Index i, Index j) { return i == j ? 3 : (i == j + 1 ? 1 : 0); });
  for (const Dense<T>& a : {Dense<T>(n, n), triangle, operated('T', triangle), jordan}) {
    const Eigensystem<T> found = geev(Way::col_major, a);
    expect_eigenvectors(a, found);
    EXPECT_EQ(
        spectral_distance<T>(
            found, {0, Dense<T>::from(2 * n, 1, [&](Index i, Index) { return i < n ? a(i, i) : T{}; })}),
        0);
    expect_schur_form(a, gees(Way::col_major, a));
  }
}

TYPED_TEST(Geev, SubstitutionScalesWhereItWouldOverflow) {
  using T = TypeParam;
  constexpr Index n = 300;
  const Dense<T> a =
      Dense<T>::from(n, n, [](Index i, Index j) { return i < j ? 1 : (i == j ? 1 + double(i) * 1e-8 : 0); });
  expect_eigenvectors(a, geev(Way::col_major, a));
}

TYPED_TEST(Geev, ResultsHaveTheSameBitsWhateverElseIsWanted) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP();
  for (const Dense<T>& a :
       {random_matrix<T>(sweeping_order(), sweeping_order(), 2), reducible<T>(sweeping_order(), {7, 120})}) {
    const Eigensystem<T> both = geev(Way::col_major, a);
    expect_eigenvectors(a, both);
    EXPECT_EQ(geev(Way::col_major, a, 'N', 'N').values, both.values);
    EXPECT_EQ(geev(Way::col_major, a, 'V', 'N').left, both.left);
    EXPECT_EQ(geev(Way::col_major, a, 'N', 'V').right, both.right);
    EXPECT_EQ(gees(Way::device, a, 'N').t, gees(Way::device, a).t);
  }
}

TYPED_TEST(Geev, BalancingRecoversTheValuesOfABadlyScaledMatrix) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  const Dense<T> a = random_matrix<T>(60, 60, 3);
  const Dense<T> spoiled = badly_scaled(a, sizeof(Real<T>) == 4 ? 25 : 100);
  const Eigensystem<T> found = geev(Way::col_major, spoiled);
  expect_eigenvectors(spoiled, found);
  EXPECT_LT(spectral_distance<T>(found, geev(Way::col_major, a, 'N', 'N')) /
                (one_norm(a) * a.rows() * unit_roundoff<T>),
            residual_threshold);
}

TYPED_TEST(Geev, ExtremeScalesGiveTheScaledAnswer) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  const Dense<T> a = random_matrix<T>(40, 40, 4);
  for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>, extreme_exponent<T> * 9 / 10}) {
    SCOPED_TRACE(exponent);
    Eigensystem<T> found = geev(Way::col_major, scaled(a, exponent));
    found.values = scaled(found.values, -exponent);
    expect_eigenvectors(a, found);
    const SchurForm<T> form = gees(Way::col_major, scaled(a, exponent));
    expect_similar(a, form.z, scaled(form.t, -exponent));
    EXPECT_LT(spectral_distance<T>(form, found, exponent) / (one_norm(a) * a.rows() * unit_roundoff<T>),
              residual_threshold);
  }
}

TYPED_TEST(Geev, NanAndInfEndAtOnce) {
  using T = TypeParam;
  using Limits = std::numeric_limits<Real<T>>;
  const Undo unchecked = with_nan_check(false);
  for (const Real<T> bad : {Limits::infinity(), Limits::quiet_NaN()}) {
    Dense<T> a = random_matrix<T>(90, 90, 1);
    a(70, 3) = bad;
    for_each_way([&](Way way) {
      const Eigensystem<T> found = geev(way, a);
      expect_error(found.info, 90, "NaN");
      EXPECT_TRUE(std::isnan(found.value(89).real()) && std::isnan(std::real(found.right(0, 0))));
      const SchurForm<T> form = gees(way, a);
      EXPECT_EQ(form.info, 90);
      EXPECT_EQ(form.chosen, 0);
      EXPECT_TRUE(std::isnan(std::real(form.z(0, 0))));
    });
  }
}

template <Scalar T>
struct Expert : Eigensystem<T> {
  Dense<T> form;
  Range block;
  Real<T> norm;
  // scale, rconde and rcondv.
  Dense<Real<T>> columns;
};

template <Scalar T>
Expert<T> geevx(Way way, char balanc, char sense, const Dense<T>& matrix) {
  const Int n = matrix.rows();
  Placed<T> a(way, matrix);
  Placed<T> left(way, Dense<T>(n, n));
  Placed<T> right(way, Dense<T>(n, n));
  Placed<Real<T>> columns = place_vector(way, Dense<Real<T>>(n, 3));
  const auto column = [&](Index j) { return columns.data() + j * columns.stride(); };
  PlacedValues<T> values(way, n);
  Int ilo = 0;
  Int ihi = 0;
  Real<T> norm = 0;
  const Int info = values.pass_to([&](auto... w) {
    return HYLA_CALL(T, way, geevx, balanc, 'V', 'V', sense, n, a.data(), a.stride(), w..., left.data(),
                     left.stride(), right.data(), right.stride(), &ilo, &ihi, column(0), &norm, column(1),
                     column(2));
  });
  return {{{info, values.read()}, left.read(), right.read()}, a.read(), {ilo - 1, ihi}, norm, columns.read()};
}

TYPED_TEST(Geevx, ItsRecordOfTheBalancingIsOneThatLapackUndoes) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  constexpr Int n = 50;
  const Dense<T> a = badly_scaled(reducible<T>(n, {6, 41}), 8);
  for (const char balanc : {'N', 'P', 'S', 'B'}) {
    SCOPED_TRACE(balanc);
    for_each_way([&](Way way) {
      const Expert<T> found = geevx(way, balanc, 'N', a);
      expect_eigenvectors<T>(a, found);
      EXPECT_EQ(found.block.size(), balanc == 'P' || balanc == 'B' ? 35 : n);
      // P D, and the inverse of its adjoint.
      std::array turns{identity<T>(n), identity<T>(n)};
      for (const int i : {0, 1}) {
        HYLA_ROUTINE(T, LAPACKE_, gebak)
        (LAPACK_COL_MAJOR, balanc, "RL"[i], n, found.block.begin + 1, found.block.end, found.columns.data(),
         n, turns.at(i).data(), n);
      }
      const Dense<T> balanced = adjoint_product(turns[1], product(a, turns[0]));
      EXPECT_NEAR(found.norm / one_norm(balanced), 1, n * unit_roundoff<T>);
      for_each_entry(Part::strictly_lower, packed(balanced.data(), n, n), [&](Index i, Index j) {
        EXPECT_TRUE((j >= found.block.begin && i < found.block.end) || balanced(i, j) == T{})
            << i << ", " << j;
      });
      const Range all{0, n};
      EXPECT_NEAR(frobenius_norm(found.form, all) / frobenius_norm(balanced, all), 1, n * unit_roundoff<T>);
      if (balanc == 'S') {
        EXPECT_LT(found.norm, one_norm(a) / 100);
      }
    });
  }
}

TYPED_TEST(Geevx, ConditionNumbersAreThoseOfTheBlocks) {
  using T = TypeParam;
  // The eigenvalues of [1 3; 0 5] have the condition 5 / 4, and a gap of 4.
  Dense<T> a = Dense<T>::from(40, 40, [](Index i, Index j) { return i == j ? 1 + 4 * i : 0; });
  a(0, 1) = 3;
  for_each_way([&](Way way) {
    const Expert<T> found = geevx(way, 'N', 'B', reflected(a, 1));
    ASSERT_EQ(found.info, 0);
    for (Index i = 0; i < a.rows(); i++) {
      EXPECT_NEAR(found.columns(i, 1), found.value(i).real() < 6 ? 0.8 : 1, 1e-3);
      EXPECT_THAT(found.columns(i, 2), testing::AllOf(testing::Gt(1), testing::Lt(16)));
    }
  });
  if (!runs_own_algorithms()) return;
  EXPECT_THAT(log_of([&] { geevx(Way::col_major, 'N', 'E', a); }),
              testing::HasSubstr("the CPU finds the condition numbers"));
}

// LAPACK's selector for a test of a complex number.
template <Scalar T, auto test>
Selector<T> selector() {
  if constexpr (ComplexScalar<T>) {
    return [](const T* value) -> Int { return test(*value) ? 1 : 0; };
  } else {
    return
        [](const T* real, const T* imaginary) -> Int { return test(Value<T>(*real, *imaginary)) ? -1 : 0; };
  }
}
bool is_stable(std::complex<double> value) { return value.real() < 0; }
bool is_low(std::complex<double> value) { return value.imag() < -1; }
bool is_any(std::complex<double> /*value*/) { return true; }

TYPED_TEST(Gees, ChosenValuesLeadAndAreCounted) {
  using T = TypeParam;
  const auto check = [](Way way, const Dense<T>& a) {
    const SchurForm<T> unsorted = gees(way, a);
    for (const auto& [test, select] :
         {std::pair(&is_stable, selector<T, is_stable>()), std::pair(&is_low, selector<T, is_low>()),
          std::pair(&is_any, selector<T, is_any>())}) {
      const auto chooses = [test = test](Value<T> value) {
        return test(value) || (!ComplexScalar<T> && test(std::conj(value)));
      };
      const SchurForm<T> sorted = gees(way, a, 'V', select);
      expect_schur_form(a, sorted);
      Int count = 0;
      for (Index i = 0; i < a.rows(); i++) {
        count += chooses(unsorted.value(i)) ? 1 : 0;
        EXPECT_EQ(chooses(sorted.value(i)), i < sorted.chosen) << i;
      }
      EXPECT_EQ(sorted.chosen, count);
    }
  };
  check(Way::col_major, random_matrix<T>(sweeping_order(), sweeping_order(), 6));
  const Undo tuned = with_tuning(small_windows);
  for (const Index n : {1, 2, 3, 47})
    for_each_way([&](Way way) { check(way, reducible<T>(n, {n / 9, n - n / 9})); });
}

// In the real precisions, LAPACK refuses most of these swaps.
TYPED_TEST(Gees, SkewedBlocksAreSorted) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP();
  for (int exponent = 0; exponent < std::numeric_limits<Real<T>>::digits - 4; exponent += 3) {
    SCOPED_TRACE(exponent);
    const Real<T> skew = std::ldexp(Real<T>(1), exponent);
    const Dense<T> a =
        by_rows<T>({{1, skew, 1, 3}, {-1 / skew, 1, 2, 5}, {0, 0, -1, skew}, {0, 0, -1 / skew, -1}});
    const SchurForm<T> sorted = gees(Way::device, a, 'V', selector<T, is_stable>());
    expect_schur_form(a, sorted);
    EXPECT_EQ(sorted.chosen, 2);
    EXPECT_TRUE(is_stable(sorted.value(0)));
  }
}

TYPED_TEST(Gees, AChoiceThatChangesIsReported) {
  using T = TypeParam;
  if constexpr (!ComplexScalar<T>) {
    static int calls = 0;
    calls = 0;
    const Selector<T> last_of_second_round = [](const T* /*real*/, const T* /*imaginary*/) -> Int {
      return ++calls == 6 ? 1 : 0;
    };
    expect_error(gees(Way::col_major, identity<T>(3), 'V', last_of_second_round).info, 5, "rounding");
  }
  EXPECT_EQ(gees(Way::col_major, identity<T>(3)).chosen, 0);
}

}  // namespace
}  // namespace hyla::test
