// Products and triangular solves whose matrices are in host memory, and how the CPU computes them.
#pragma once

#include "transfer/transfer.hpp"

namespace hyla {

// BLAS's alpha, applied to b before the arithmetic or to the result after it. The other weight is 1. The
// place decides what overflows and underflows.
template <Scalar T>
struct Alpha {
  // A mere sign gives the same result in either place, and costs less after.
  Alpha(T alpha, bool comes_first) { (comes_first && alpha != T{-1} ? before : after) = alpha; }

  T before = 1;
  T after = 1;
};

// c = alpha a b + beta c, within the mask.
template <Scalar T>
struct HostProduct {
  T alpha;
  Factor<T> a;
  Factor<T> b;
  T beta;
  Matrix<T> c;
  Mask mask = {};

  Matrix<T> result() const { return c; }
  // The blocks of c can be computed in any order.
  static Direction direction() { return Direction::forward; }
  // As in the reference gemm, syrk and herk.
  Alpha<T> placed_alpha() const { return {alpha, a.op == Op::none}; }

  HostProduct block(Range rows, Range cols) const {
    return {alpha, a.block(rows, {0, a.cols()}), b.block({0, a.cols()}, cols),
            beta,  c.block(rows, cols),          mask.of_block(rows, cols)};
  }
};

// b = alpha inv(t) b or alpha b inv(t).
template <Scalar T>
struct HostSolve {
  Side side;
  Triangle<T> t;
  T alpha;
  Matrix<T> b;

  Matrix<T> result() const { return b; }
  // The order in which the unknowns are found.
  Direction direction() const {
    return t.acts_as_lower() == (side == Side::left) ? Direction::forward : Direction::backward;
  }
  // As in the reference trsm.
  Alpha<T> placed_alpha() const { return {alpha, side == Side::left || t.op == Op::none}; }

  // The columns of b, or on the right its rows, which are solved independently.
  Index vectors() const { return side == Side::left ? b.cols : b.rows; }
};

inline bool covers_any(Mask mask, Index rows, Index cols) {
  return !mask.rows_of(0, rows).empty() || !mask.rows_of(cols - 1, rows).empty();
}

inline bool covers_all(Mask mask, Index rows, Index cols) {
  return mask.rows_of(0, rows).size() == rows && mask.rows_of(cols - 1, rows).size() == rows;
}

// Computes a block of the result, which is not empty, with the system's BLAS. Sizes and strides must fit 32
// bits.
template <Scalar T>
void run_on_cpu(const HostProduct<T>& product, Range rows, Range cols);
// The same for a solve. The unknowns that come before the block's must already be in b.
template <Scalar T>
void run_on_cpu(const HostSolve<T>& solve, Range rows, Range cols);

template <class Task>
void run_on_cpu(const Task& task) {
  run_on_cpu(task, {0, task.result().rows}, {0, task.result().cols});
}

}  // namespace hyla
