// Least squares by Householder QR. All is queued on the executor's main stream.
#pragma once

#include "runtime/executor.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// The view of A that gels factors, and that its traffic is in terms of.
inline Orientation tall_view(Index rows, Index cols) { return {.transposed = rows < cols}; }

// gels. b has as many rows as A's longer side. Overlap: all of A must have arrived, since its scale counts.
template <Scalar T>
void solve_least_squares(Executor& executor, Op op, Matrix<T> a, Matrix<T> b, Int* info,
                         Overlap* overlap = nullptr);

// Minimize |c - A x| subject to B x = d.
template <Scalar T>
struct ConstrainedProblem {
  Matrix<T> a;
  Matrix<T> b;
  Matrix<T> c;
  Matrix<T> d;
  Matrix<T> x;
};

// gglse.
template <Scalar T>
void solve_constrained(Executor& executor, ConstrainedProblem<T> problem, Int* info);

}  // namespace hyla
