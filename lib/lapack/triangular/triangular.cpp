#include "lapack/triangular/triangular.hpp"

#include "blas/elementwise.hpp"
#include "blas/norm.hpp"
#include "blas/solve.hpp"
#include "lapack/common/condition.hpp"
#include "lapack/common/workspace.hpp"

namespace hyla {

template <Scalar T>
void solve_triangle(Executor& executor, Triangle<T> t, Matrix<T> b, Int* info) {
  Stream& stream = executor.main();
  const auto solve = [&](Matrix<T> x) { solve_triangular(stream, Side::left, t, x); };
  if (t.diagonal == Diagonal::unit) {
    executor.main().store(0, info);
    return solve(b);
  }
  if (solves_in_one_launch(executor.tuning(), t.order(), b.cols)) {
    find_zero_on_diagonal<T>(stream, t.matrix, info);
    t.failed = info;
    return solve(b);
  }
  const SolveGuard<T> guard(executor, b);
  find_zero_on_diagonal<T>(stream, t.matrix, info);
  guard.solve_unless(info, solve);
}

template <Scalar T>
Int await_zero_on_diagonal(Executor& executor, ConstMatrix<T> a) {
  Stream& stream = executor.main();
  const Buffer<Int> position(stream, 1);
  find_zero_on_diagonal<T>(stream, a, position.data());
  return stream.fetch(position.data());
}

template <Scalar T>
void invert_upper(Executor& executor, Diagonal diagonal, View<T> a, Matrix<T> work) {
  Stream& stream = executor.main();
  // A block of rows needs only the rows of U from its own down.
  for_each_piece({0, a.rows()}, work.cols, [&](Range rows) {
    const Range rest{rows.begin, a.rows()};
    const View<T> x = packed_view(work.data, rows.size(), rest.size(), a.orientation);
    fill(stream, Part::all, 0, 1, x);
    solve_triangular<T>(stream, Side::right, {a.block(rest, rest).stored, Uplo::upper, diagonal}, x);
    copy(stream, part_of(Uplo::upper, diagonal), x, a.block(rows, rest));
  });
}

template <Scalar T>
Int invert_triangle(Executor& executor, Uplo uplo, Diagonal diagonal, Matrix<T> a) {
  if (a.empty()) return 0;
  const Buffer<T> work(executor.main(), a.rows, inverse_width<T>(executor.tuning(), a.rows));
  const Int zero = diagonal == Diagonal::stored ? await_zero_on_diagonal<T>(executor, a) : 0;
  if (zero == 0) invert_upper(executor, diagonal, seen_as(Uplo::upper, uplo, a), work.view());
  return zero;
}

template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Norm norm, Triangle<T> t) {
  Stream& stream = executor.main();
  const Real<T> norm_of_t = matrix_norm<T>(stream, norm, t.matrix, {part_of(t.uplo, t.diagonal)});
  return estimate_reciprocal_condition<T>(stream, t.order(), norm_of_t, [&](Matrix<T> x, bool adjoint) {
    // The infinity norm is the adjoint's 1-norm.
    t.op = adjoint == (norm == Norm::one) ? Op::adjoint : Op::none;
    solve_triangular(stream, Side::left, t, x);
  });
}

#define INSTANTIATE(letter, T)                                           \
  template void solve_triangle(Executor&, Triangle<T>, Matrix<T>, Int*); \
  template Int await_zero_on_diagonal<T>(Executor&, ConstMatrix<T>);     \
  template void invert_upper(Executor&, Diagonal, View<T>, Matrix<T>);   \
  template Real<T> reciprocal_condition(Executor&, Norm, Triangle<T>);   \
  template Int invert_triangle(Executor&, Uplo, Diagonal, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
