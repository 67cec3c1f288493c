#include "algorithms/lu_solve.hpp"

#include "algorithms/lu.hpp"

namespace hyla {

template <Scalar T>
void solve_lu(Executor& executor, Op op, ConstMatrix<T> lu, ConstPivots pivots, Matrix<T> b) {
  Queue<T>& queue = executor.main().queue<T>();
  if (op == Op::none) queue.swap(Side::left, Direction::forward, pivots, b);
  solve_factors(queue, executor.tuning(), op, lu, b);
  if (op != Op::none) queue.swap(Side::left, Direction::backward, pivots, b);
}

template <Scalar T>
void solve_system(Executor& executor, Matrix<T> a, Pivots pivots, Matrix<T> b, Int* info, Traffic* traffic) {
  // Only the device knows info in time. So it always solves, and puts b back if A was singular.
  const Index width = workspace_vectors<T>(executor.tuning(), b.rows);
  const Buffer<T> saved(executor.main(), b.rows, std::min(width, b.cols));
  factor_lu(executor, a, pivots, info, traffic);
  if (b.empty()) return;
  Queue<T>& queue = executor.main().queue<T>();
  for_each_piece({0, b.cols}, width, [&](Range cols) {
    const Matrix<T> original = saved.view().col_block({0, cols.size()});
    queue.copy(Part::all, b.col_block(cols), original, nullptr);
    solve_lu<T>(executor, Op::none, a, pivots, b.col_block(cols));
    queue.copy(Part::all, original, b.col_block(cols), info);
  });
}

#define INSTANTIATE(letter, T)                                                   \
  template void solve_lu(Executor&, Op, ConstMatrix<T>, ConstPivots, Matrix<T>); \
  template void solve_system(Executor&, Matrix<T>, Pivots, Matrix<T>, Int*, Traffic*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
