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

// gesvd and gesdd: writes the min(m, n) singular values of the m x n matrix a, largest first, and the vectors
// that `results` has room for. Destroys a. One of u and vt may be a's own first columns or rows.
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

// gelsd and gelss: overwrites b's top n rows with the least-norm X that minimizes |B - A X|. Singular values
// up to rcond times the largest count as 0, and *rank gets the number of the others. Destroys a, whose top
// rows get V^H if `vectors_into_a`.
template <Scalar T>
void solve_least_norm(Executor& executor, LeastNormProblem<T> problem, Int* rank, Int* info);

}  // namespace hyla
