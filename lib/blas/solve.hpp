// Triangular solves: BLAS's trsm. No triangle is inverted, which would cost accuracy on ill-conditioned ones.
#pragma once

#include "blas/product.hpp"
#include "core/tuning.hpp"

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

// b = inv(t) b on the left, or b inv(t) on the right. Halving puts nearly all of the work into products,
// which have the given accuracy.
template <Scalar T>
void solve_triangular(Stream& stream, Side side, Triangle<T> t, Matrix<T> b,
                      Accuracy accuracy = Accuracy::full);

// The same for a view. The triangle's matrix and reciprocals are given as they are stored, and its uplo as it
// is seen in b's orientation.
template <Scalar T>
void solve_triangular(Stream& stream, Side side, Triangle<T> t, View<T> b,
                      Accuracy accuracy = Accuracy::full) {
  t.uplo = b.orientation.stored(t.uplo);
  solve_triangular(stream, b.transposed() ? opposite(side) : side, t, b.stored, accuracy);
}

// Swaps b's rows, and then solves its top rows with l's unit lower triangle, of order pivots.count.
template <Scalar T>
void swap_and_solve(Stream& stream, ConstPivots pivots, ConstMatrix<T> l, Matrix<T> b, Accuracy accuracy);

}  // namespace hyla
