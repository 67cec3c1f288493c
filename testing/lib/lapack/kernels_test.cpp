// Reaches every kernel with as little work as can be, for testing/sanitize.
#include "testing/support/batch.hpp"
#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Kernels);

// Two leaves, at each height that has a kernel of its own.
TYPED_TEST(Kernels, Panels) {
  using T = TypeParam;
  const Index narrowing = by_precision<T>(1, 2, 2, 4);
  for (const auto& [m, n] : std::vector<std::pair<Index, Index>>{
           {90, 34}, {300, 34}, {2050, 34}, {8200, 34 / narrowing + 1}, {16400, 16 / narrowing + 1}}) {
    const Dense<T> a = random_matrix<T>(m, n, m);
    expect_factorization(a, getrf(ways().back(), a));
  }
}

// With adders and without, in one pass and in several, and with every kind of sweep.
TYPED_TEST(Kernels, Reflectors) {
  using T = TypeParam;
  for (const Dense<T>& a :
       {random_matrix<T>(400, 70, 1),
        scaled(ill_conditioned<T>(130, 40, 1 / unit_roundoff<T>), extreme_exponent<T> - 10)}) {
    const Dense<T> b = product(a, scaled(random_matrix<T>(a.cols(), 1, 2), -20));
    EXPECT_LT(least_squares_residual(a, gels(ways().back(), 'N', a, b).x, b), residual_threshold);
  }
  const Dense<T> wide = random_matrix<T>(20, 90, 3);
  expect_factorization(rq_form, wide, geqrf(ways().back(), rq_form, wide));
}

TYPED_TEST(Kernels, Cholesky) {
  const Undo small = with_tuning("cholesky_block=96,cholesky_last_panel=140,cholesky_fused_rows=140");
  const Dense<TypeParam> a = positive_definite<TypeParam>(230, 1);
  for (const char uplo : {'L', 'U'}) expect_cholesky(uplo, a, potrf(ways().back(), uplo, a));
}

// With a block for each station, and with several stations for each block.
TYPED_TEST(Kernels, ChasesAndMerges) {
  using T = TypeParam;
  const Dense<T> a = positive_definite<T>(200, 1);
  for (const char* tuning : {"hermitian_strip=1,band_look_ahead_from=1",
                             "chase_blocks=5,product_thinnest=1000,workspace_bytes=1"}) {
    const Undo tuned = with_tuning(tuning);
    expect_svd(a, svd(ways().back(), "S", a), reference::singular_values(a));
    expect_eigen(a, eigen(ways().back(), "evd", 'V', 'L', a), reference::eigenvalues(a));
  }
}

TYPED_TEST(Kernels, SolvesAndSwaps) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(270, 270, 1);
  const Dense<T> b = random_matrix<T>(270, 2, 2);
  const Factors<T> f = reference::getrf(a);
  EXPECT_LT(solution_residual(operated('C', a), getrs(Way::row_major, 'C', f, b), b), residual_threshold);
  const Dense<T> wide = random_matrix<T>(20, 600, 3);
  const Factors<T> of_wide = getrf(ways().back(), wide);
  expect_factorization(wide, of_wide);
}

TYPED_TEST(Kernels, Batches) {
  using T = TypeParam;
  const Way way = ways().back();
  for (const Index n : {10, 34, 66}) {
    const Dense<T> a = positive_definite<T>(n, 1);
    const Dense<T> b = random_matrix<T>(n, 1, 2);
    for (const BatchRoutine routine : {BatchRoutine::posv, BatchRoutine::gels}) {
      const char letter = routine == BatchRoutine::posv ? 'L' : 'N';
      EXPECT_LT(solution_residual(a, run_batch<T>(way, routine, {{a}, {b}}, letter).b[0], b),
                residual_threshold);
    }
    const BatchData<T> factored = run_batch<T>(way, BatchRoutine::getrf, {{a}});
    EXPECT_LT(inverse_residual(a, run_batch(way, BatchRoutine::getri, factored).a[0]), residual_threshold);
  }
}

TYPED_TEST(Kernels, InversesAndNorms) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(45, 45, 1);
  EXPECT_LT(inverse_residual(a, getri(ways().back(), reference::getrf(a)).lu), residual_threshold);
  for (const char norm : {'I', 'F'})
    EXPECT_NEAR(lange(ways().back(), norm, a) / reference::lange(norm, a), 1, 1e-5);
}

}  // namespace
}  // namespace hyla::test
