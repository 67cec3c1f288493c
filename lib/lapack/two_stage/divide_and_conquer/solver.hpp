// The values and vectors of a real bidiagonal or tridiagonal matrix. The values come first, in double
// precision, and leave all that the vectors need. Those are then products of the merges' matrices.
#pragma once

#include <vector>

#include "lapack/two_stage/divide_and_conquer/merge_results.hpp"
#include "lapack/two_stage/divide_and_conquer/tails.hpp"
#include "runtime/executor.hpp"

namespace hyla {

template <Scalar T>
class DivideAndConquer {
 public:
  // `survey` is that of the matrix which this one is reduced from.
  DivideAndConquer(Executor& executor, const steps::Survey& survey);

  // The input, as Chase writes it.
  double* diagonal() const { return diagonals_.data(); }
  double* off_diagonal() const { return &diagonals_.view()(0, 1); }

  // Writes the values in LAPACK's order. They are divided by the factor of `undo`, unless that is null.
  void find_values(const Scaling* undo, Real<T>* values) const;

  // How many columns of `order` rows form_vectors needs for its work, which is real.
  Index work_columns() const { return 2 * stack_width(0) + stack_width(ComplexScalar<T> ? 0 : 1); }
  // Writes one side's vectors of the values from position `first` on, as the columns of `to`.
  void form_vectors(Side side, Index first, View<T> to, Matrix<Real<T>> work) const;

 private:
  steps::Merge merge(Index level) const;
  Index top() const { return Index(levels_.size()) - 1; }
  // The width of the stacked vectors (see merge_results.hpp) that go into the merge this far below the top.
  Index stack_width(Index depth) const { return depth < top() ? levels_[top() - depth - 1].width() : 1; }
  void multiply_halves(const steps::Node& node, Matrix<Real<T>> halves, Matrix<Real<T>> weights,
                       View<Real<T>> to) const;

  Executor& executor_;
  steps::Survey survey_;
  Spectrum spectrum_;
  Index order_;
  std::vector<steps::Level> levels_;
  Buffer<double> diagonals_;
  // A column for each level.
  Buffer<steps::Slot> slots_;
  Buffer<steps::Pole> poles_;
  Buffer<steps::Root> roots_;
  Buffer<steps::Member> members_;
  // By slot.
  Buffer<double> refined_;
  Buffer<Index> slot_at_;
};

}  // namespace hyla
