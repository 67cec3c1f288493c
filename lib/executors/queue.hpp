#pragma once

#include "core/matrix.hpp"
#include "core/tuning.hpp"

namespace hyla {

// The arithmetic that an algorithm may ask of a stream. Calls only queue work; every pointer is into
// device memory; an empty view is no work. A pivot that points outside its matrix swaps nothing.
template <Scalar T>
class Queue {
 public:
  virtual ~Queue() = default;

  // c -= a b
  virtual void subtract_product(Factor<T> a, Factor<T> b, Matrix<T> c) = 0;

  // b = inv(t) b or b inv(t), by substitution. The order is at most kernel_order.
  virtual void solve(Side side, Triangle<T> t, Matrix<T> b) = 0;

  // Swaps b's rows, then solves its top rows with l's unit lower triangle, of order pivots.count.
  virtual void swap_and_solve(ConstPivots pivots, Matrix<const T> l, Matrix<T> b) = 0;

  // Swaps rows (Side::left) or columns (Side::right).
  virtual void swap(Side side, Direction direction, ConstPivots pivots, Matrix<T> a) = 0;

  // How many columns factor_panel takes at this height: from 1 to kernel_order.
  virtual Index widest_panel(Index rows, const Tuning& tuning) const = 0;

  // LU with partial pivoting, rows >= cols. The first zero pivot, counted from pivots.base, goes to
  // *info if that is still 0.
  virtual void factor_panel(Matrix<T> a, Pivots pivots, Int* info, const Tuning& tuning) = 0;

  // *position = the first zero on the diagonal, counted from 1, or 0.
  virtual void find_zero_on_diagonal(Matrix<const T> a, Int* position) = 0;

  // A NaN entry gives NaN. The matrix is not empty.
  virtual void norm(Norm kind, Matrix<const T> a, Real<T>* result) = 0;

  virtual void fill(Part part, T off_diagonal, T diagonal, Matrix<T> a) = 0;

  // With a condition, copies only if *condition is not 0.
  virtual void copy(Part part, Matrix<const T> from, Matrix<T> to, const Int* condition) = 0;

  virtual void transpose(Matrix<const T> from, Matrix<T> to) = 0;
};

}  // namespace hyla
