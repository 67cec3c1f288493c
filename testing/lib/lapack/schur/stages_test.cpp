// gehrd, orghr, hseqr, trevc and trsyl.
#include "testing/support/nonsymmetric.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Gehrd);
HYLA_TYPED_SUITE(Hseqr);
HYLA_TYPED_SUITE(Trevc);
HYLA_TYPED_SUITE(Trsyl);

template <Scalar T>
struct Reduction {
  Dense<T> stored;
  Dense<T> tau;
  Dense<T> q;
};

template <Scalar T>
Reduction<T> reduce(Way way, const Dense<T>& matrix, Range block) {
  const Int n = matrix.rows();
  Placed<T> a(way, matrix);
  Placed<T> tau = place_vector(way, random_matrix<T>(n - 1, 1, 1));
  checked(HYLA_CALL(T, way, gehrd, n, block.begin + 1, block.end, a.data(), a.stride(), tau.data()));
  const Dense<T> stored = a.read();
  checked(HYLA_CALL_BY(HYLA_Q_ROUTINE, T, way, ghr, n, block.begin + 1, block.end, a.data(), a.stride(),
                       tau.data()));
  return {stored, tau.read(), a.read()};
}

template <Scalar T>
Dense<T> triangular_outside(Index n, Range block) {
  return Dense<T>::from(n, n, [&](Index i, Index j) {
    return i <= j || (j >= block.begin && i < block.end) ? random_entry<T>(i + j * n, 2) : T{};
  });
}

TYPED_TEST(Gehrd, LapackFormsTheSameQFromItsReflectors) {
  using T = TypeParam;
  for (const auto& [n, block] : std::vector<std::pair<Int, Range>>{
           {1, {0, 1}}, {2, {0, 2}}, {9, {4, 5}}, {66, {0, 66}}, {171, {19, 160}}}) {
    SCOPED_TRACE(n);
    const Dense<T> a = triangular_outside<T>(n, block);
    for_each_way([&, n = n, block = block](Way way) {
      Reduction<T> found = reduce(way, a, block);
      expect_similar(a, found.q, upper_part(found.stored, 1));
      // With all of tau, whose entries outside the block must be 0.
      HYLA_Q_ROUTINE(T, LAPACKE_, ghr)(LAPACK_COL_MAJOR, n, 1, n, found.stored.data(), n, found.tau.data());
      EXPECT_LT(distance(found.stored, found.q, n), residual_threshold);
    });
  }
}

TYPED_TEST(Gehrd, ColumnsNearUnderflowAndOverflowKeepQUnitary) {
  using T = TypeParam;
  constexpr Index n = 200;
  const Dense<T> a = random_matrix<T>(n, n, 3);
  for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
    const Reduction<T> found = reduce(Way::col_major, scaled(a, exponent), {0, n});
    expect_similar(a, found.q, scaled(upper_part(found.stored, 1), -exponent));
  }
  // Rounding errors of rounding errors, down to subnormal numbers.
  const Dense<T> ones = nonsymmetric_matrix<T>("ones", n, 1);
  const Reduction<T> found = reduce(Way::col_major, ones, {0, n});
  expect_similar(ones, found.q, upper_part(found.stored, 1));
}

template <Scalar T>
SchurForm<T> hseqr(Way way, char job, char compz, Range block, const Dense<T>& matrix, const Dense<T>& q) {
  Placed<T> h(way, matrix);
  Placed<T> z(way, q);
  PlacedValues<T> values(way, matrix.rows());
  const Int info = values.pass_to([&](auto... w) {
    return HYLA_CALL(T, way, hseqr, job, compz, matrix.rows(), block.begin + 1, block.end, h.data(),
                     h.stride(), w..., z.data(), z.stride());
  });
  return {{info, values.read()}, h.read(), z.read()};
}

TYPED_TEST(Hseqr, ContinuesFromGehrd) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  constexpr Index n = 72;
  constexpr Range block{5, 66};
  const Dense<T> a = triangular_outside<T>(n, block);
  const Reduction<T> reduced = reduce(Way::col_major, a, block);
  const Dense<T> unread =
      Dense<T>::from(n, n, [](Index, Index) { return std::numeric_limits<Real<T>>::quiet_NaN(); });
  for_each_way([&](Way way) {
    const SchurForm<T> form = hseqr(way, 'S', 'V', block, reduced.stored, reduced.q);
    expect_schur_form(a, form);
    expect_schur_form(upper_part(reduced.stored, 1), hseqr(way, 'S', 'I', block, reduced.stored, unread));
    if (!runs_own_algorithms()) return;
    EXPECT_EQ(hseqr(way, 'E', 'N', block, reduced.stored, Dense<T>(0, 0)).values, form.values);
  });
}

TYPED_TEST(Hseqr, SplitsOfEveryLengthPass) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  constexpr Index n = 75;
  for (const Index length : {1, 2, 3, 10, 19, 22, 23, 26, 40}) {
    SCOPED_TRACE(length);
    Dense<T> h = upper_part(random_matrix<T>(n, n, length), 1);
    for (Index k = length; k < n; k += length) h(k, k - 1) = k % 2 == 0 ? 0 : 1e-30;
    expect_schur_form(h, hseqr(Way::col_major, 'S', 'I', {0, n}, h, Dense<T>(n, n)));
  }
}

TYPED_TEST(Hseqr, InfEndsAtOnce) {
  using T = TypeParam;
  Dense<T> h = upper_part(random_matrix<T>(90, 90, 1), 1);
  h(4, 3) = std::numeric_limits<Real<T>>::infinity();
  for_each_way([&](Way way) {
    expect_error(hseqr(way, 'E', 'N', {0, 90}, h, Dense<T>(0, 0)).info, 90, "Inf");
  });
}

template <Scalar T>
struct Vectors {
  Int info;
  Int columns;
  Dense<T> left;
  Dense<T> right;
  Dense<Int> select;
};

template <Scalar T>
Vectors<T> trevc(Way way, char howmny, const Dense<T>& form, const Dense<T>& start,
                 const Dense<Int>& wanted = Dense<Int>()) {
  Placed<T> t(way, form);
  Placed<T> left(way, start);
  Placed<T> right(way, start);
  Placed<Int> select = place_vector(way, wanted);
  Int columns = -1;
  const Int info =
      HYLA_CALL(T, way, trevc3, 'B', howmny, select.data(), form.rows(), t.data(), t.stride(), left.data(),
                left.stride(), right.data(), right.stride(), start.cols(), &columns);
  EXPECT_EQ(t.read(), form);
  return {info, columns, left.read(), right.read(), select.read()};
}

template <Scalar T>
void expect_vectors(const Dense<T>& a, const Spectrum<T>& spectrum, const Vectors<T>& found) {
  ASSERT_EQ(found.info, 0) << hyla_last_error();
  ASSERT_EQ(found.columns, spectrum.count());
  for (const Side side : {Side::left, Side::right}) {
    const Dense<T> v =
        block(side == Side::left ? found.left : found.right, {0, a.rows()}, {0, found.columns});
    EXPECT_LT(eigenvectors_error(side, a, spectrum.values, v), residual_threshold);
    for_each_vector(spectrum, v, [](const auto& entries) {
      EXPECT_NEAR(rough_size(std::ranges::max(entries, {}, rough_size<std::complex<double>>)), 1,
                  8 * unit_roundoff<T>);
    });
  }
}

TYPED_TEST(Trevc, AllTransformedAndSelectedVectorsPass) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  constexpr Index n = 45;
  const Dense<T> a = random_matrix<T>(n, n, 4);
  const SchurForm<T> form = gees(Way::col_major, a);
  const Dense<Int> wanted = Dense<Int>::from(n, 1, [](Index i, Index) { return i % 5 == 2 ? 1 : 0; });
  Dense<Int> named = wanted;
  std::vector<Index> taken;
  for (Index i = 0, order = 0; i < n; i += order) {
    order = !ComplexScalar<T> && form.value(i).imag() != 0 ? 2 : 1;
    if (wanted(i) + wanted(i + order - 1) == 0) continue;
    for (Index k = i; k < i + order; k++) taken.push_back(k), named(k) = k == i ? 1 : 0;
  }
  const Index count = std::ssize(taken);
  const Spectrum<T> some{0, Dense<T>::from(2 * count, 1, [&](Index i, Index) {
                           return form.values(taken[i % count] + i / count * n);
                         })};
  const Dense<T> filler = random_matrix<T>(n, count + 1, 5);
  for_each_way([&](Way way) {
    const Vectors<T> all = trevc(way, 'A', form.t, Dense<T>(n, n));
    expect_vectors<T>(form.t, form, all);
    expect_vectors<T>(a, form, trevc(way, 'B', form.t, form.z));
    const Vectors<T> selected = trevc(way, 'S', form.t, filler, wanted);
    expect_vectors(form.t, some, selected);
    for (Index j = 0; j < count; j++) {
      EXPECT_EQ(block(selected.left, {0, n}, {j, j + 1}), block(all.left, {0, n}, {taken[j], taken[j] + 1}));
      EXPECT_EQ(block(selected.right, {0, n}, {j, j + 1}),
                block(all.right, {0, n}, {taken[j], taken[j] + 1}));
    }
    EXPECT_EQ(selected.select, named);
    EXPECT_EQ(selected.right(3, count), filler(3, count));
    expect_error(trevc(way, 'S', form.t, Dense<T>(n, count - 1), wanted).info, -12, "(mm)");
  });
}

template <Scalar T>
struct SylvesterSolution {
  Int info;
  Dense<T> x;
  Real<T> scale;
};

template <Scalar T>
SylvesterSolution<T> trsyl(Way way, const char* ops, Int sign, const Dense<T>& left, const Dense<T>& right,
                           const Dense<T>& rhs) {
  Placed<T> a(way, left);
  Placed<T> b(way, right);
  Placed<T> c(way, rhs);
  Real<T> scale = -1;
  const Int info = HYLA_CALL(T, way, trsyl, ops[0], ops[1], sign, rhs.rows(), rhs.cols(), a.data(),
                             a.stride(), b.data(), b.stride(), c.data(), c.stride(), &scale);
  return {info, c.read(), scale};
}

// xGET35's ratio. X and C are brought to about 1 first.
template <Scalar T>
double sylvester_error(const char* ops, Int sign, const Dense<T>& a, const Dense<T>& b, const Dense<T>& c,
                       const SylvesterSolution<T>& found) {
  const int exponent = -std::ilogb(largest_entry(found.x));
  const Dense<T> x = scaled(found.x, exponent);
  const auto weight = Real<T>(std::ldexp(double(found.scale), exponent));
  Dense<T> rest = Dense<T>::from(c.rows(), c.cols(), [&](Index i, Index j) { return c(i, j) * weight; });
  rest = add_product(add_product(rest, T{-1}, operated(ops[0], a), x), T(-sign), x, operated(ops[1], b));
  return one_norm(rest) / ((one_norm(a) + one_norm(b)) * one_norm(x) * unit_roundoff<T>);
}

TYPED_TEST(Trsyl, EveryShapeAndOpPasses) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  for (const auto& [m, n] : std::vector<std::pair<Index, Index>>{{1, 1}, {2, 37}, {41, 3}, {43, 30}}) {
    const Dense<T> a = gees(Way::col_major, random_matrix<T>(m, m, 1)).t;
    const Dense<T> b = gees(Way::col_major, random_matrix<T>(n, n, 2)).t;
    const Dense<T> c = random_matrix<T>(m, n, 3);
    for_each_way([&](Way way) {
      Int sign = 1;
      for (const char* ops : {"NN", "NC", "CC", "CN"}) {
        const SylvesterSolution<T> found = trsyl(way, ops, sign = -sign, a, b, c);
        EXPECT_TRUE(found.info == 0 && found.scale == 1) << ops;
        EXPECT_LT(sylvester_error(ops, sign, a, b, c, found), residual_threshold) << ops;
      }
    });
  }
}

TYPED_TEST(Trsyl, CommonEigenvaluesAreReported) {
  using T = TypeParam;
  for_each_way([](Way way) {
    const SylvesterSolution<T> found =
        trsyl(way, "NN", 1, by_rows<T>({{1}}), by_rows<T>({{-1}}), by_rows<T>({{1}}));
    expect_error(found.info, 1, "eigenvalues");
    EXPECT_TRUE(std::isfinite(std::abs(found.x(0))));
    EXPECT_EQ(trsyl(way, "NN", 1, Dense<T>(0, 0), identity<T>(2), Dense<T>(0, 2)).scale, 1);
    expect_error(trsyl(way, "NN", 0, identity<T>(2), identity<T>(2), identity<T>(2)).info, -4, "1 or -1");
  });
}

TYPED_TEST(Trsyl, ASolutionThatWouldOverflowIsScaled) {
  using T = TypeParam;
  const Undo tuned = with_tuning(small_windows);
  // Each row of X is 64 times the one below it.
  constexpr Index m = 14;
  const Dense<T> a =
      Dense<T>::from(m, m, [](Index i, Index j) { return j == i + 1 ? 1 : (i == j ? 1.0 / 128 : 0); });
  const Dense<T> b = scaled(identity<T>(11), -7);
  const Dense<T> c = scaled(random_matrix<T>(m, 11, 1), std::numeric_limits<Real<T>>::max_exponent - 50);
  for_each_way([&](Way way) {
    const SylvesterSolution<T> found = trsyl(way, "NN", 1, a, b, c);
    EXPECT_TRUE(found.info == 0 && found.scale > 0 && found.scale < 1) << found.scale;
    EXPECT_LT(sylvester_error("NN", 1, a, b, c, found), residual_threshold);
  });
}

}  // namespace
}  // namespace hyla::test
