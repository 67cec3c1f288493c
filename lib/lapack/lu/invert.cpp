// inv(A) = inv(U) inv(L) P, in place. Each row of it comes from true solves, so inv(A) A - I is small.
#include "blas/solve.hpp"
#include "blas/swap.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/lu/lu.hpp"
#include "lapack/triangular/triangular.hpp"

namespace hyla {
namespace {

// Solves X L = inv(U) by blocks of columns, from the right, moving each block of L out of the way first.
template <Scalar T>
void divide_by_lower(Stream& stream, Matrix<T> a, Matrix<T> work) {
  for (Index begin = (a.cols - 1) / work.cols * work.cols; begin >= 0; begin -= work.cols) {
    const Range cols{begin, std::min(begin + work.cols, a.cols)};
    const Range down{begin, a.rows};
    const Range solved{cols.end, a.cols};
    const Matrix<T> l = work.col_block({0, cols.size()});
    copy(stream, Part::strictly_lower, a.block(down, cols), l.row_block(down));
    fill(stream, Part::strictly_lower, 0, 0, a.block(down, cols));
    subtract_product(stream, {a.col_block(solved)}, {l.row_block(solved)}, a.col_block(cols));
    solve_triangular(stream, Side::right, unit_lower(l.row_block(cols)), a.col_block(cols));
  }
}

}  // namespace

template <Scalar T>
Int invert_lu(Executor& executor, Matrix<T> lu, ConstPivots pivots) {
  if (lu.empty()) return 0;
  Stream& stream = executor.main();
  const Buffer<T> work(executor.main(), lu.rows, inverse_width<T>(executor.tuning(), lu.rows));
  if (const Int zero = await_zero_on_diagonal<T>(executor, lu); zero != 0) return zero;
  invert_upper<T>(executor, Diagonal::stored, {lu, {}}, work.view());
  divide_by_lower(stream, lu, work.view());
  swap_columns(stream, lu, pivots, Direction::backward);
  return 0;
}

#define INSTANTIATE(letter, T) template Int invert_lu(Executor&, Matrix<T>, ConstPivots);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
