#pragma once

#include "executors/queue.hpp"

namespace hyla {

// b = inv(t) b or b inv(t). Halving puts nearly all of the work into GEMM.
template <Scalar T>
void solve_triangular(Queue<T>& queue, const Tuning& tuning, Side side, Triangle<T> t, Matrix<T> b) {
  if (b.empty()) return;
  if (t.order() <= tuning.solve_block) return queue.solve(side, t, b);

  const Range head{0, split_point(t.order(), tuning.solve_block)};
  const Range tail{head.end, t.order()};
  const Factor<T> corner{t.half == Half::lower ? t.matrix.block(tail, head) : t.matrix.block(head, tail),
                         t.op};
  const bool left = side == Side::left;
  const Range first = t.acts_as_lower() == left ? head : tail;
  const Range second = t.acts_as_lower() == left ? tail : head;
  const Matrix<T> solved = left ? b.row_block(first) : b.col_block(first);
  const Matrix<T> rest = left ? b.row_block(second) : b.col_block(second);

  solve_triangular(queue, tuning, side, t.diagonal_block(first), solved);
  queue.subtract_product(left ? corner : Factor<T>{solved}, left ? Factor<T>{solved} : corner, rest);
  solve_triangular(queue, tuning, side, t.diagonal_block(second), rest);
}

}  // namespace hyla
