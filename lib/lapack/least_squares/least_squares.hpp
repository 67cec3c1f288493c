// Least squares by Householder QR. All is queued on the executor's main stream.
#pragma once

#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// The view of A that gels factors, and that its overlap refers to.
inline Orientation tall_view(Index rows, Index cols) { return {.transposed = rows < cols}; }

// gels. b has as many rows as A's longer side. An overlap serves only the way back: A's scale counts, so it
// waits for all of A.
template <Scalar T>
void solve_least_squares(Executor& executor, Op op, Matrix<T> a, Matrix<T> b, Int* info,
                         Overlap* overlap = nullptr);

// gels, out of core: see transfer/streaming/slabs.hpp. b has columns. Returns info.
template <Scalar T>
Int least_squares_out_of_core(Staging& staging, Op op, View<T> a, View<T> b);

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
