#include "blas/solve.hpp"
#include "blas/elementwise.hpp"
#include "lapack/cholesky/cholesky.hpp"
#include "lapack/common/condition.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/triangular/triangular.hpp"

namespace hyla {
namespace {

// U = U U^H, by blocks of columns. A block needs only the columns from its own on.
template <Scalar T>
void multiply_upper_by_adjoint(Stream& stream, View<T> u, Matrix<T> work) {
  for_each_piece({0, u.cols()}, work.cols, [&](Range block) {
    const Range above{0, block.begin};
    const Range rest{block.begin, u.cols()};
    const View<T> rows = packed_view(work.data, block.size(), rest.size(), u.orientation);
    const View<T> product =
        packed_view(work.data + block.size() * rest.size(), above.size(), block.size(), u.orientation);
    copy_upper(stream, u.block(block, rest), rows);
    multiply(stream, 1, {u.block(above, rest)}, adjoint(rows), 0, product);
    copy(stream, Part::all, product, u.block(above, block));
    multiply_by_adjoint(stream, 1, {rows}, 0, Uplo::upper, u.block(block, block));
  });
}

}  // namespace

template <Scalar T>
void solve_cholesky(Executor& executor, Uplo uplo, ConstMatrix<T> factor, Matrix<T> b) {
  for (const bool forward : {true, false}) {
    const Op op = forward == (uplo == Uplo::lower) ? Op::none : Op::adjoint;
    solve_triangular<T>(executor.main(), Side::left, {factor, uplo, Diagonal::stored, op}, b);
  }
}

template <Scalar T>
void solve_positive_system(Executor& executor, Uplo uplo, Matrix<T> a, Matrix<T> b, Int* info,
                           Overlap* overlap) {
  const SolveGuard<T> guard(executor, b);
  factor_cholesky(executor, uplo, a, info, overlap);
  guard.solve_unless(info, [&](Matrix<T> x) { solve_cholesky<T>(executor, uplo, a, x); });
}

template <Scalar T>
Int invert_cholesky(Executor& executor, Uplo uplo, Matrix<T> factor) {
  if (factor.empty()) return 0;
  const Buffer<T> work(executor.main(), factor.rows, inverse_width<T>(executor.tuning(), factor.rows));
  if (const Int zero = await_zero_on_diagonal<T>(executor, factor); zero != 0) return zero;
  const View<T> u = seen_as(Uplo::upper, uplo, factor);
  invert_upper(executor, Diagonal::stored, u, work.view());
  multiply_upper_by_adjoint(executor.main(), u, work.view());
  return 0;
}

template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Uplo uplo, ConstMatrix<T> factor, Real<T> norm_of_a) {
  return estimate_reciprocal_condition<T>(
      executor.main(), factor.rows, norm_of_a,
      [&](Matrix<T> x, bool /*adjoint*/) { solve_cholesky(executor, uplo, factor, x); });
}

#define INSTANTIATE(letter, T)                                                                \
  template void solve_cholesky(Executor&, Uplo, ConstMatrix<T>, Matrix<T>);                   \
  template void solve_positive_system(Executor&, Uplo, Matrix<T>, Matrix<T>, Int*, Overlap*); \
  template Int invert_cholesky(Executor&, Uplo, Matrix<T>);                                   \
  template Real<T> reciprocal_condition<T>(Executor&, Uplo, ConstMatrix<T>, Real<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
