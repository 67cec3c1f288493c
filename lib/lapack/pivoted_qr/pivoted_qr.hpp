// QR with column pivoting, and least squares by it. Arguments are in device memory. The host steers these,
// and so waits for the executor's main stream.
#pragma once

#include "lapack/pivoted_qr/column_chooser.hpp"
#include "lapack/qr/qr.hpp"

namespace hyla {

template <Scalar T>
class PivotedQr {
 public:
  // `extent` is the longest side of any matrix that is given to the workspace.
  PivotedQr(Executor& executor, Index rows, Index cols, Index extent);

  // geqp3: A P = Q R, stored as geqrf does. The columns whose entry of jpvt is not 0 come first, and each of
  // the others is the longest that remains. jpvt gets the columns' numbers, from 1.
  void factor(Matrix<T> a, Int* jpvt, Matrix<T> tau);

  const QrWorkspace<T>& workspace() const { return workspace_; }

 private:
  Stream& stream_;
  QrWorkspace<T> workspace_;
  ColumnChooser<T> chooser_;
  Buffer<Int> swaps_;
};

template <class T>
struct RankRevealingProblem {
  Matrix<T> a;
  Matrix<T> b;  // has max(m, n) rows
  Int* jpvt;
  // The rank is the order of the largest leading triangle of R whose estimated condition number is at most
  // the reciprocal of this.
  double rcond;
};

// gelsy: overwrites b with the least-squares solution of least norm, and a with its complete orthogonal
// factorization. Returns the rank. If a holds NaN or Inf, the solution is NaN.
template <Scalar T>
Index solve_by_pivoted_qr(Executor& executor, RankRevealingProblem<T> problem);

}  // namespace hyla
