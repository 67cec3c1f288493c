// The singular value decomposition, and least squares by it. All is queued on the executor's main stream.
// *info gets 1 if the matrix holds NaN or Inf, and the results are then NaN.
#pragma once

#include "runtime/executor.hpp"

namespace hyla {

// A = U diag(values) V^H. `u` has no columns, min(m, n) or m; likewise the rows of `vt`.
template <class T>
struct SingularTriples {
  Matrix<Real<T>> values;
  Matrix<T> u;
  Matrix<T> vt;
};

// Destroys a. Either of u and vt may be a's own first columns or rows.
template <Scalar T>
void decompose_singular(Executor& executor, Matrix<T> a, SingularTriples<T> results, Int* info);

template <class T>
struct LeastNormProblem {
  Matrix<T> a;
  Matrix<T> b;  // of max(m, n) rows
  Matrix<Real<T>> values;
  Real<T> rcond;  // not negative
  bool vectors_into_a;
};

// gelsd and gelss.
template <Scalar T>
void solve_least_norm(Executor& executor, LeastNormProblem<T> problem, Int* rank, Int* info);

}  // namespace hyla
