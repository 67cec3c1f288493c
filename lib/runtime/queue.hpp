#pragma once

#include "core/scaling.hpp"
#include "core/tuning.hpp"
#include "core/view.hpp"
#include "lapack/batch/problem.hpp"
#include "lapack/two_stage/chase.hpp"

namespace hyla {

// Some columns of a QR panel, from the panel's top row down. Their diagonal ends in r's last row.
template <class T>
struct QrLeaf {
  View<T> a;    // gets the Householder vectors, with their ones and zeros
  View<T> r;    // gets R, on and above the diagonal
  View<T> tau;  // a column; conjugated in a transposed view, as LAPACK's LQ and RQ have it

  Index rows_above() const { return r.rows() - r.cols(); }
};

// Some columns of a lower Cholesky factor, from their diagonal down.
template <class T>
struct CholeskyStep {
  View<const T> pending;  // the same rows of the finished columns that have not yet been subtracted
  View<T> a;
  Int first;  // the number of a's first column, from 1
};

// The arithmetic that an algorithm may ask of a stream. Calls only queue work; every pointer is into
// device memory; an empty view is no work. A pivot that points outside its matrix swaps nothing.
template <Scalar T>
class Queue : public SpectralQueue<T> {
 public:
  // c = a b, c += a b or c -= a b. An empty inner dimension is no work.
  virtual void multiply(Update update, Factor<T> a, Factor<T> b, Matrix<T> c) = 0;
  void subtract_product(Factor<T> a, Factor<T> b, Matrix<T> c) { multiply(Update::subtract, a, b, c); }

  // The same with a's adjoint for b, on one half of c.
  virtual void multiply_by_adjoint(Update update, Factor<T> a, Uplo uplo, Matrix<T> c) = 0;

  // c -= a b, where a is Hermitian and only one half of it is read.
  virtual void subtract_hermitian_product(Uplo uplo, Matrix<const T> a, Matrix<const T> b, Matrix<T> c) = 0;

  // b = inv(t) b or b inv(t), by substitution. Either the order is at most kernel_order, or b has at most
  // chained_entries.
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

  // How many columns factor_reflectors takes.
  virtual Index widest_leaf() const = 0;

  // Householder QR, with at least as many rows as r has. It leaves the rest of the device to other streams
  // once it has `most_blocks` of its processors.
  virtual void factor_reflectors(QrLeaf<T> leaf, Index most_blocks) = 0;

  // Subtracts the pending columns and factors. The first minor that is not positive goes to *info if that is
  // still 0.
  virtual void factor_cholesky(CholeskyStep<T> step, Int* info) = 0;

  // x += correction, in each column where that is less than half of x, summing |re| + |im|.
  virtual void add_correction(Matrix<const T> correction, Matrix<T> x) = 0;

  // *position = the first zero on the diagonal, counted from 1, or 0.
  virtual void find_zero_on_diagonal(Matrix<const T> a, Int* position) = 0;

  // A NaN entry gives NaN. The matrix is not empty.
  virtual void norm(Norm kind, Matrix<const T> a, Real<T>* result) = 0;

  virtual void choose_scaling(Target target, Part part, Matrix<const T> a, Scaling* scaling) = 0;

  // Applies one scaling and undoes another. Either may be null.
  virtual void scale(Part part, const Scaling* apply, const Scaling* undo, Matrix<T> a) = 0;

  // With a condition, fills only if *condition is not 0.
  virtual void fill(Part part, T off_diagonal, T diagonal, Matrix<T> a, const Int* condition) = 0;

  // With a condition, copies only if *condition is not 0.
  virtual void copy(Part part, Matrix<const T> from, Matrix<T> to, const Int* condition) = 0;

  virtual void transpose(Matrix<const T> from, Matrix<T> to) = 0;

  // Unblocked, for small matrices. A stream for copies takes it too.
  virtual void run_batch(const BatchProblem<T>& problem) = 0;
};

}  // namespace hyla
