// Least squares by Householder QR. Arguments are in device memory, and work is only queued on the executor's
// main stream, unless a comment says otherwise.
#pragma once

#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// The view of A that gels factors, and that its overlap refers to.
inline Orientation tall_view(Index rows, Index cols) { return {.transposed = rows < cols}; }

// gels: the least-squares or least-norm solution of op(A) X = B, for an m x n matrix of full rank. a gets its
// QR or LQ factors. b has max(m, n) rows, and gets X at its top. An overlap speeds up only the download,
// since all of A must have arrived before it can be scaled.
template <Scalar T>
void solve_least_squares(Executor& executor, Op op, Matrix<T> a, Matrix<T> b, Int* info,
                         Overlap* overlap = nullptr);

// gels on host matrices that the device cannot hold: see transfer/streaming/slabs.hpp. b must have columns.
// Returns info.
template <Scalar T>
Int least_squares_out_of_core(Staging& staging, Op op, View<T> a, View<T> b);

// Minimize |c - A x| subject to B x = d, where A is m x n, B is p x n, and p <= n <= m + p.
template <Scalar T>
struct ConstrainedProblem {
  Matrix<T> a;
  Matrix<T> b;
  Matrix<T> c;
  Matrix<T> d;
  Matrix<T> x;
};

// gglse: writes x, and overwrites a, b, c and d. *info gets 1 if B lacks full row rank, 2 if A and B together
// lack full column rank, and else 0.
template <Scalar T>
void solve_constrained(Executor& executor, ConstrainedProblem<T> problem, Int* info);

}  // namespace hyla
