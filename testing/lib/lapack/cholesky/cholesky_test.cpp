// potrf, potrs, posv, potri and pocon.
#include "testing/support/cholesky.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Potrf);
HYLA_TYPED_SUITE(Posv);
HYLA_TYPED_SUITE(FromCholesky);

template <Scalar T>
Dense<T> reference_factor(char uplo, Dense<T> a) {
  const Int n = a.rows();
  Int info = 0;
  reference::call<T>("potrf", &uplo, &n, a.data(), &n, &info, reference::one_letter);
  EXPECT_EQ(info, 0);
  return triangle_of({uplo}, a);
}

// With a condition number of about 0.1 / eps, so that it is still positive definite once rounded.
template <Scalar T>
Dense<T> barely_positive(Index n) {
  const Dense<T> root = ill_conditioned<T>(n, n, 1 / unit_roundoff<T>);
  Dense<T> a = hermitian_of('U', adjoint_product(root, root));
  const auto shift = Real<T>(10 * unit_roundoff<T> * one_norm(a));
  for (Index i = 0; i < n; i++) a(i, i) = std::real(a(i, i)) + shift;
  return a;
}

TYPED_TEST(Potrf, GivesReferencesFactorAndLeavesTheOtherTriangleAlone) {
  for (const Index n : {1, 2, 31, 64, 65, 200, 333}) {
    SCOPED_TRACE(n);
    const Dense<TypeParam> a = positive_definite<TypeParam>(n, n);
    for_each_way_and_uplo([&](Way way, char uplo) {
      const TriangleResult<TypeParam> f = potrf(way, uplo, a);
      expect_cholesky(uplo, a, f);
      EXPECT_LT(distance(f.a, reference_factor(uplo, a), n), residual_threshold);
    });
  }
}

TYPED_TEST(Potrf, SeveralPanelsGiveAFactorization) {
  const Undo small = with_tuning(
      "cholesky_block=96,cholesky_panel_divisor=3,cholesky_last_panel=130,cholesky_fused_rows=300");
  const Dense<TypeParam> a = positive_definite<TypeParam>(701, 1);
  for_each_way_and_uplo([&](Way way, char uplo) { expect_cholesky(uplo, a, potrf(way, uplo, a)); });
}

TYPED_TEST(Potrf, PassesWhenIllConditionedOrBadlyScaled) {
  using T = TypeParam;
  const Dense<T> plain = positive_definite<T>(150, 1);
  for (const Dense<T>& a :
       {barely_positive<T>(150), scaled(plain, extreme_exponent<T>), scaled(plain, -extreme_exponent<T>)}) {
    for_each_way_and_uplo([&](Way way, char uplo) { expect_cholesky(uplo, a, potrf(way, uplo, a)); });
  }
}

TYPED_TEST(Potrf, FirstMinorThatIsNotPositiveIsReported) {
  using T = TypeParam;
  const Undo small = with_tuning("cholesky_last_panel=100");
  Dense<T> twice = positive_definite<T>(400, 1);
  twice(299, 299) = twice(350, 350) = -1;
  for_each_way_and_uplo([&](Way way, char uplo) {
    expect_error(potrf(way, uplo, by_rows<T>({{1, 1}, {1, 1}})).info, 2, "not positive definite");
    EXPECT_EQ(potrf(way, uplo, by_rows<T>({{-1, 0}, {0, -1}})).info, 1);
    TriangleResult<T> f = potrf(way, uplo, twice);
    EXPECT_EQ(f.info, 300);
    // The factor of the minor before it is complete.
    expect_cholesky<T>(uplo, block(twice, {0, 299}, {0, 299}), {block(f.a, {0, 299}, {0, 299}), f.x, 0});
  });
}

TYPED_TEST(Potrf, NanOnTheDiagonalIsNotPositive) {
  using T = TypeParam;
  Dense<T> a = identity<T>(1000);
  a(699, 699) = NAN;
  const Undo checking = with_nan_check(true);
  expect_error(potrf(Way::col_major, 'L', a).info, -4, "(a) holds NaN");
  if (!runs_own_algorithms()) return;
  const Undo unchecked = with_nan_check(false);
  EXPECT_EQ(potrf(Way::col_major, 'L', a).info, 700);
  EXPECT_EQ(potrf(Way::device, 'U', a).info, 700);
}

TYPED_TEST(Potrf, ImaginaryPartsOfTheDiagonalAreIgnored) {
  using T = TypeParam;
  const Undo small = with_tuning("cholesky_block=32,cholesky_last_panel=40");
  const Dense<T> a = positive_definite<T>(130, 1);
  Dense<T> dirty = a;
  if constexpr (ComplexScalar<T>) {
    for (Index i = 0; i < a.rows(); i++) dirty(i, i).imag(5);
  }
  for_each_way_and_uplo([&](Way way, char uplo) { expect_cholesky(uplo, a, potrf(way, uplo, dirty)); });
}

TYPED_TEST(Posv, SolvesAndLeavesTheFactor) {
  using T = TypeParam;
  for (const Dense<T>& a :
       {positive_definite<T>(1, 1), positive_definite<T>(300, 1), barely_positive<T>(90)}) {
    const Dense<T> b = random_matrix<T>(a.rows(), 5, 2);
    for_each_way_and_uplo([&](Way way, char uplo) {
      const TriangleResult<T> solved = posv(way, uplo, a, b);
      expect_cholesky(uplo, a, solved);
      EXPECT_LT(solution_residual(a, solved.x, b), residual_threshold);
    });
  }
}

TYPED_TEST(Posv, FailureLeavesTheRightHandSides) {
  using T = TypeParam;
  Dense<T> a = positive_definite<T>(100, 1);
  a(80, 80) = 0;
  const Dense<T> b = random_matrix<T>(100, 3, 2);
  for_each_way_and_uplo([&](Way way, char uplo) {
    const TriangleResult<T> failed = posv(way, uplo, a, b);
    EXPECT_EQ(failed.info, 81);
    EXPECT_EQ(failed.x, b);
  });
}

TYPED_TEST(FromCholesky, ReferencesFactorGivesSolutionsInverseAndCondition) {
  using T = TypeParam;
  const Undo narrow = with_tuning("inverse_block=128");
  for (const Dense<T>& a : {positive_definite<T>(1, 1), positive_definite<T>(270, 1), barely_positive<T>(20),
                            barely_positive<T>(70)}) {
    const Int n = a.rows();
    const Dense<T> b = random_matrix<T>(n, 7, 2);
    for_each_way_and_uplo([&](Way way, char uplo) {
      const Dense<T> factor = reference_factor(uplo, a);
      const auto potrs = [&](T* f, Int ldf, T* x, Int ldx) {
        return HYLA_CALL(T, way, potrs, uplo, n, 7, f, ldf, x, ldx);
      };
      EXPECT_LT(solution_residual(a, on_triangle(way, {uplo}, factor, b, potrs).x, b), residual_threshold);
      const Dense<T> inverse = hermitian_of(uplo, potri(way, uplo, factor).a);
      EXPECT_LT(inverse_residual(a, inverse), residual_threshold);

      Real<T> rcond = -1;
      PlacedTriangle<T> placed(way, {uplo}, factor);
      checked(
          HYLA_CALL(T, way, pocon, uplo, n, placed.data(), placed.stride(), Real<T>(one_norm(a)), &rcond));
      // An estimate of the inverse's norm is a lower bound.
      EXPECT_THAT(rcond * one_norm(a) * one_norm(inverse), testing::AllOf(testing::Gt(0.9), testing::Lt(10)));
    });
  }
}

TYPED_TEST(FromCholesky, SingularFactorIsReportedAndKept) {
  using T = TypeParam;
  const Dense<T> factor = by_rows<T>({{2, 0, 0}, {0, 0, 0}, {0, 0, 0}});
  for_each_way_and_uplo([&](Way way, char uplo) {
    const TriangleResult<T> failed = potri(way, uplo, factor);
    expect_error(failed.info, 2, "zero");
    EXPECT_EQ(failed.a, factor);
  });
}

}  // namespace
}  // namespace hyla::test
