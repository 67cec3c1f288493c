// The blocked factorizations with symmetric pivoting: sytrf, hetrf and pstrf. Arguments are in device memory,
// and work is only queued on the executor's main stream. Only the triangle `uplo` of A is read or written.
#pragma once

#include <functional>

#include "lapack/symmetric_pivoting/panel.hpp"
#include "runtime/executor.hpp"

namespace hyla {

// The view in which sytrf's factor is a lower triangle. It factors an upper one from its last column on.
template <class T>
View<T> as_indefinite_lower(Uplo uplo, Matrix<T> a) {
  return {a, Orientation{.reversed = uplo == Uplo::upper}};
}

// Holds the memory for any number of factorizations, one after the other.
template <Scalar T>
class SymmetricFactorizer {
 public:
  SymmetricFactorizer(Executor& executor, PivotRule rule, Index largest_order);

  // sytrf or hetrf: overwrites a with D and the multipliers. *info gets the first exactly singular or NaN
  // pivot that it met, or 0.
  void factor_indefinite(Uplo uplo, Symmetry symmetry, Matrix<T> a, Int* ipiv, Int* info);

  // pstrf: overwrites a with the factor of P^T A P, up to the first pivot that is at most `tolerance`. *info
  // gets 1 if there is one, and else 0. Returns where the rank is in device memory.
  const Int* factor_semidefinite(Uplo uplo, Matrix<T> a, double tolerance, Int* piv, Int* info);

  // The same on a lower triangle, for a caller that wants only the pivots: of the factor, only the diagonal
  // is valid. After each panel it asks go_on(columns so far, where their rank is).
  using Question = std::function<bool(Index, const Int*)>;
  void find_pivots(Matrix<T> a, double tolerance, Int* info, const Question& go_on);
  // Those pivots, as a list of swaps.
  Pivots swaps(Index count) const { return {swaps_.data(), count}; }

 private:
  // Calls after(the panel's columns, where it ended) behind each panel, until that returns false.
  void run(View<T> a, Symmetry symmetry, double tolerance, Int* pivots, Int* info,
           const std::function<bool(Range, const Int*)>& after);
  View<T> workspace(int which, Index rows, Index cols, Orientation orientation) const;

  Executor& executor_;
  PivotRule rule_;
  Index deepest_;
  // Each column holds one matrix: the slabs, L, and for sytrf L D and the stored columns.
  Buffer<T> work_;
  Buffer<Int> sources_and_positions_;
  Buffer<Int> ends_;
  Buffer<Int> swaps_;
  Buffer<double> threshold_;
};

}  // namespace hyla
