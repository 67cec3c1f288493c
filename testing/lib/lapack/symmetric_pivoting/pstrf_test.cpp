// pstrf.
#include "testing/support/cholesky.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Pstrf);

template <Scalar T>
struct Pivoted {
  Dense<T> l;  // the first `rank` columns of the lower factor
  std::vector<Int> piv;
  Int info;
};

template <Scalar T>
Pivoted<T> pstrf(Way way, char uplo, const Dense<T>& matrix, Real<T> tol = -1) {
  const Int n = matrix.rows();
  PlacedTriangle<T> a(way, {uplo}, matrix);
  Placed<Int> piv = place_vector(way, Dense<Int>(n));
  Placed<Int> rank = place_vector(way, Dense<Int>(1));
  const Int info = HYLA_CALL(T, way, pstrf, uplo, n, a.data(), a.stride(), piv.data(), rank.data(), tol);
  return {block(operated(uplo == 'L' ? 'N' : 'C', a.triangle()), {0, n}, {0, rank.read()(0)}),
          entries(piv.read()), info};
}

template <Scalar T>
Dense<T> of_rank(Index n, Index rank) {
  const Dense<T> half = random_matrix<T>(rank, n, 1);
  Dense<T> a = adjoint_product(half, half);
  for (Index i = 0; i < n; i++) a(i, i) = std::real(a(i, i));
  return a;
}

// xPST01's ratio, and a diagonal that falls.
template <Scalar T>
void expect_factor(const Dense<T>& a, const Pivoted<T>& f) {
  const Index n = a.rows();
  std::vector<Int> sorted = f.piv;
  std::ranges::sort(sorted);
  for (Index i = 0; i < n; i++) ASSERT_EQ(sorted[i], i + 1);
  const Dense<T> permuted =
      Dense<T>::from(n, n, [&](Index i, Index j) { return a(f.piv[i] - 1, f.piv[j] - 1); });
  EXPECT_LT(distance(product(f.l, operated('C', f.l)), permuted, n), residual_threshold);
  for (Index j = 1; j < f.l.cols(); j++) ASSERT_LE(std::real(f.l(j, j)), std::real(f.l(j - 1, j - 1))) << j;
}

TYPED_TEST(Pstrf, FindsTheRankAtEveryScale) {
  using T = TypeParam;
  for (const auto& sizes : {std::pair(1, 1), std::pair(9, 4), std::pair(200, 128), std::pair(260, 400)}) {
    const Dense<T> a = of_rank<T>(sizes.first, sizes.second);
    const Int rank = std::min(sizes.first, sizes.second);
    for_each_way_and_uplo([&](Way way, char uplo) {
      const int exponent = std::array{0, extreme_exponent<T>, -extreme_exponent<T>}.at(int(way));
      const Pivoted<T> f = pstrf(way, uplo, scaled(a, exponent), std::ldexp(Real<T>(0.01), exponent));
      EXPECT_EQ(f.l.cols(), rank);
      EXPECT_EQ(f.info, rank < a.rows() ? 1 : 0);
      expect_factor<T>(a, {scaled(f.l, -exponent / 2), f.piv, f.info});
    });
  }
}

TYPED_TEST(Pstrf, PivotsAreLapacks) {
  using T = TypeParam;
  const Undo tuned = with_tuning("symmetric_panel=8,symmetric_block_rows=7");
  const Int n = 37;
  const Dense<T> a = of_rank<T>(n, 50);
  Dense<T> factor = a;
  Dense<Int> piv(n);
  Dense<Real<T>> work(2 * n);
  const Real<T> tol = -1;
  Int rank = 0;
  Int info = 0;
  reference::call<T>("pstf2", "L", &n, factor.data(), &n, piv.data(), &rank, &tol, work.data(), &info,
                     reference::one_letter);
  for_each_way_and_uplo([&](Way way, char uplo) { EXPECT_EQ(pstrf(way, uplo, a).piv, entries(piv)); });
}

TYPED_TEST(Pstrf, SmallCasesHaveTheirKnownRanks) {
  using T = TypeParam;
  for_each_way_and_uplo([](Way way, char uplo) {
    const auto rank_and_info = [&](const Dense<T>& a, Real<T> tol = -1) {
      const Pivoted<T> f = pstrf(way, uplo, a, tol);
      return std::pair(f.l.cols(), f.info);
    };
    EXPECT_EQ(rank_and_info(all_ones<T>(4, 4)), std::pair(1, 1));
    EXPECT_EQ(rank_and_info(Dense<T>(4, 4)), std::pair(0, 1));
    EXPECT_EQ(rank_and_info(Dense<T>(0, 0)), std::pair(0, 0));
    EXPECT_EQ(rank_and_info(by_rows<T>({{-1, 0}, {0, -2}})), std::pair(0, 1));
    EXPECT_EQ(rank_and_info(by_rows<T>({{1, 2}, {2, 1}})), std::pair(1, 1));
    // As in LAPACK, the first pivot need not exceed the tolerance.
    EXPECT_EQ(rank_and_info(identity<T>(3), 5), std::pair(1, 1));
    EXPECT_THAT(pstrf(way, uplo, identity<T>(3)).piv, testing::ElementsAre(1, 2, 3));
  });
}

TYPED_TEST(Pstrf, NanAndInfinityAreReported) {
  using T = TypeParam;
  const Undo unchecked = with_nan_check(false);
  for_each_way_and_uplo([](Way way, char uplo) {
    for (const Real<T> bad : {Real<T>(NAN), Real<T>(INFINITY)}) {
      Dense<T> a = positive_definite<T>(140, 1);
      a(130, 20) = a(20, 130) = bad;
      EXPECT_EQ(pstrf(way, uplo, a).info, 1);
    }
  });
}

}  // namespace
}  // namespace hyla::test
