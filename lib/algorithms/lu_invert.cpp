// inv(A) = inv(U) inv(L) P, in place. Each row of it comes from true solves, so inv(A) A - I is small.
#include "algorithms/lu.hpp"
#include "algorithms/lu_solve.hpp"

namespace hyla {
namespace {

// Solves X U = I by blocks of rows. A block needs only the rows of U from its own down.
template <Scalar T>
void invert_upper(Queue<T>& queue, const Tuning& tuning, Matrix<T> a, Matrix<T> work) {
  for_each_piece({0, a.rows}, work.cols, [&](Range rows) {
    const Range rest{rows.begin, a.rows};
    const Matrix<T> x{work.data, rows.size(), rest.size(), work.cols};
    queue.fill(Part::all, T{0}, T{1}, x);
    solve_triangular(queue, tuning, Side::right, upper(a.block(rest, rest)), x);
    queue.copy(Part::upper, x, a.block(rows, rest), nullptr);
  });
}

// Solves X L = inv(U) by blocks of columns, from the right, moving each block of L out of the way first.
template <Scalar T>
void divide_by_lower(Queue<T>& queue, const Tuning& tuning, Matrix<T> a, Matrix<T> work) {
  for (Index begin = (a.cols - 1) / work.cols * work.cols; begin >= 0; begin -= work.cols) {
    const Range cols{begin, std::min(begin + work.cols, a.cols)};
    const Range down{begin, a.rows};
    const Range solved{cols.end, a.cols};
    const Matrix<T> l = work.col_block({0, cols.size()});
    queue.copy(Part::strictly_lower, a.block(down, cols), l.row_block(down), nullptr);
    queue.fill(Part::strictly_lower, T{0}, T{0}, a.block(down, cols));
    queue.subtract_product({a.col_block(solved)}, {l.row_block(solved)}, a.col_block(cols));
    solve_triangular(queue, tuning, Side::right, unit_lower(l.row_block(cols)), a.col_block(cols));
  }
}

}  // namespace

template <Scalar T>
Int invert_lu(Executor& executor, Matrix<T> lu, ConstPivots pivots) {
  if (lu.empty()) return 0;
  Stream& stream = executor.main();
  Queue<T>& queue = stream.queue<T>();
  const Tuning& tuning = executor.tuning();
  const Index most = std::max(tuning.solve_block, workspace_vectors<T>(tuning, lu.rows));
  const Index width = std::min({lu.rows, tuning.inverse_block, most - most % tuning.solve_block});
  const Buffer<T> work(stream, lu.rows, width);
  const Buffer<Int> zero(stream, 1);

  queue.find_zero_on_diagonal(lu, zero.data());
  if (const Int position = stream.fetch(zero.data()); position != 0) return position;
  invert_upper(queue, tuning, lu, work.view());
  divide_by_lower(queue, tuning, lu, work.view());
  queue.swap(Side::right, Direction::backward, pivots, lu);
  return 0;
}

#define INSTANTIATE(letter, T) template Int invert_lu(Executor&, Matrix<T>, ConstPivots);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
