#pragma once

#include "runtime/queue.hpp"

namespace hyla {

// A triangular solve cut in two: solve with `first`, subtract the factors' product from `rest`, and solve
// that with `second`. The cut is at a multiple of `unit`, which the order must exceed.
template <Scalar T>
struct Halves {
  Halves(Side side, Triangle<T> t, Matrix<T> b, Index unit) : left(side == Side::left) {
    Range head{0, split_point(t.order(), unit)};
    Range tail{head.end, t.order()};
    corner = {t.uplo == Uplo::lower ? t.matrix.block(tail, head) : t.matrix.block(head, tail), t.op};
    if (t.acts_as_lower() != left) std::swap(head, tail);
    first = t.diagonal_block(head);
    second = t.diagonal_block(tail);
    solved = left ? b.row_block(head) : b.col_block(head);
    rest = left ? b.row_block(tail) : b.col_block(tail);
  }

  Factor<T> left_factor() const { return left ? corner : Factor<T>{solved}; }
  Factor<T> right_factor() const { return left ? Factor<T>{solved} : corner; }

  bool left;
  Factor<T> corner;
  Triangle<T> first{};
  Triangle<T> second{};
  Matrix<T> solved;
  Matrix<T> rest;
};

// With few right-hand sides there is little work, and more launches would take most of the time.
inline bool solves_in_one_launch(const Tuning& tuning, Index order, Index vectors) {
  return order <= tuning.solve_block ||
         (vectors <= tuning.solve_chained_vectors && order * vectors <= chained_entries);
}

// b = inv(t) b or b inv(t). Halving puts nearly all of the work into GEMM.
template <Scalar T>
void solve_triangular(Queue<T>& queue, const Tuning& tuning, Side side, Triangle<T> t, Matrix<T> b) {
  if (b.empty()) return;
  if (solves_in_one_launch(tuning, t.order(), side == Side::left ? b.cols : b.rows))
    return queue.solve(side, t, b);

  const Halves<T> halves(side, t, b, tuning.solve_block);
  solve_triangular(queue, tuning, side, halves.first, halves.solved);
  queue.subtract_product(halves.left_factor(), halves.right_factor(), halves.rest);
  solve_triangular(queue, tuning, side, halves.second, halves.rest);
}

}  // namespace hyla
