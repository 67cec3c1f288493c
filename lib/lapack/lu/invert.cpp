// inv(A) = inv(U) inv(L) P, in place. Each row of it comes from true solves, so inv(A) A - I is small.
#include "blas/solve.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/lu/lu.hpp"
#include "lapack/triangular/triangular.hpp"

namespace hyla {
namespace {

// Solves X L = inv(U) by blocks of columns, from the right, moving each block of L out of the way first.
template <Scalar T>
void divide_by_lower(Queue<T>& queue, const Tuning& tuning, Matrix<T> a, Matrix<T> work) {
  for (Index begin = (a.cols - 1) / work.cols * work.cols; begin >= 0; begin -= work.cols) {
    const Range cols{begin, std::min(begin + work.cols, a.cols)};
    const Range down{begin, a.rows};
    const Range solved{cols.end, a.cols};
    const Matrix<T> l = work.col_block({0, cols.size()});
    queue.copy(Part::strictly_lower, a.block(down, cols), l.row_block(down), nullptr);
    queue.fill(Part::strictly_lower, T{0}, T{0}, a.block(down, cols), nullptr);
    queue.subtract_product({a.col_block(solved)}, {l.row_block(solved)}, a.col_block(cols));
    solve_triangular(queue, tuning, Side::right, unit_lower(l.row_block(cols)), a.col_block(cols));
  }
}

}  // namespace

template <Scalar T>
Int invert_lu(Executor& executor, Matrix<T> lu, ConstPivots pivots) {
  if (lu.empty()) return 0;
  Queue<T>& queue = executor.main().queue<T>();
  const Buffer<T> work(executor.main(), lu.rows, inverse_width<T>(executor.tuning(), lu.rows));
  if (const Int zero = await_zero_on_diagonal<T>(executor, lu); zero != 0) return zero;
  invert_upper<T>(executor, Diagonal::stored, {lu, {}}, work.view());
  divide_by_lower(queue, executor.tuning(), lu, work.view());
  queue.swap(Side::right, Direction::backward, pivots, lu);
  return 0;
}

#define INSTANTIATE(letter, T) template Int invert_lu(Executor&, Matrix<T>, ConstPivots);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
