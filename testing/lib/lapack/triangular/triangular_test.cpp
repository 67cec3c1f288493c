// trtrs and trtri.
#include "testing/support/cholesky.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Triangular);

template <Scalar T>
TriangleResult<T> trtrs(Way way, Shape shape, char trans, const Dense<T>& matrix, const Dense<T>& rhs) {
  return on_triangle(way, shape, matrix, rhs, [&](T* a, Int lda, T* b, Int ldb) {
    return HYLA_CALL(T, way, trtrs, shape.uplo, trans, shape.diag, rhs.rows(), rhs.cols(), a, lda, b, ldb);
  });
}

template <Scalar T>
TriangleResult<T> trtri(Way way, Shape shape, const Dense<T>& matrix) {
  return on_triangle(way, shape, matrix, Dense<T>(), [&](T* a, Int lda, T*, Int) {
    return HYLA_CALL(T, way, trtri, shape.uplo, shape.diag, matrix.rows(), a, lda);
  });
}

TYPED_TEST(Triangular, EveryKindIsSolvedAndInverted) {
  using T = TypeParam;
  const Undo narrow = with_tuning("inverse_block=128");
  for (const Index n : {1, 13, 40, 201}) {
    const Dense<T> a = scaled(positive_definite<T>(n, 1), -3);
    const Dense<T> b = random_matrix<T>(n, 3, 2);
    for_each_way_and_uplo([&](Way way, char uplo) {
      for (const Shape shape : {Shape{uplo, 'N'}, Shape{uplo, 'U'}}) {
        const Dense<T> t = triangle_of(shape, a);
        EXPECT_LT(inverse_residual(t, trtri(way, shape, t).a), residual_threshold);
        for (const char trans : {'N', 'T', 'C'}) {
          EXPECT_LT(solution_residual(operated(trans, t), trtrs(way, shape, trans, t, b).x, b),
                    residual_threshold);
        }
      }
    });
  }
}

TYPED_TEST(Triangular, ZeroOnTheDiagonalIsReportedAndNothingChanges) {
  using T = TypeParam;
  Dense<T> a = random_matrix<T>(150, 150, 1);
  a(139, 139) = a(145, 145) = 0;
  const Dense<T> b = random_matrix<T>(150, 2, 2);
  for_each_way_and_uplo([&](Way way, char uplo) {
    const TriangleResult<T> unsolved = trtrs(way, {uplo}, 'N', a, b);
    expect_error(unsolved.info, 140, "zero");
    EXPECT_EQ(unsolved.x, b);
    const TriangleResult<T> kept = trtri(way, {uplo}, a);
    EXPECT_EQ(kept.info, 140);
    EXPECT_EQ(kept.a, triangle_of({uplo}, a));
  });
}

TYPED_TEST(Triangular, InverseTakesOrderZeroAndNamesABadArgument) {
  using T = TypeParam;
  std::array<T, 9> a{};
  for_each_way([&](Way way) {
    EXPECT_EQ(HYLA_CALL(T, way, trtri, 'U', 'U', 0, nullptr, 1), 0);
    expect_error(HYLA_CALL(T, way, trtri, 'U', 'N', 3, a.data(), 2), -6, "(lda)");
  });
}

HYLA_TYPED_SUITE(Trcon);

TYPED_TEST(Trcon, EstimateIsCloseToTheTrueCondition) {
  using T = TypeParam;
  constexpr Int n = 150;
  for_each_way_and_uplo([](Way way, char uplo) {
    for (const Shape shape : {Shape{uplo, 'N'}, Shape{uplo, 'U'}}) {
      Dense<T> t = triangle_of(shape, scaled(positive_definite<T>(n, 1), -3));
      // This tells the two norms apart.
      for (Index i = 1; i < n; i++) (uplo == 'L' ? t(i, 0) : t(0, i)) = 30;
      const auto estimate = [&](char norm) {
        PlacedTriangle<T> a(way, shape, t);
        Real<T> rcond = -1;
        checked(HYLA_CALL(T, way, trcon, norm, uplo, shape.diag, n, a.data(), a.stride(), &rcond));
        return rcond;
      };
      const Dense<T> inverse = reference::getri(reference::getrf(t));
      for (const char norm : {'1', 'I'}) {
        EXPECT_THAT(estimate(norm) * reference::lange(norm, t) * reference::lange(norm, inverse),
                    testing::AllOf(testing::Gt(0.99), testing::Lt(3)))
            << norm << shape.diag;
      }
      t(70, 70) = 0;
      EXPECT_EQ(estimate('1') == 0, shape.diag == 'N');
    }
  });
}

}  // namespace
}  // namespace hyla::test
