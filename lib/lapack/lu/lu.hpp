// LU with partial pivoting, and the routines that use it. Arguments are in device memory, and work is only
// queued on the executor's main stream, unless a comment says otherwise.
#pragma once

#include "blas/product.hpp"
#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// getrf: overwrites the m x n matrix a with L and U, where P A = L U, and writes min(m, n) pivots. *info gets
// the position of the first zero pivot, or 0. With an overlap, it starts before all columns have arrived, and
// sends back rows as they become final. `accuracy` is that of the matrix products.
template <Scalar T>
void factor_lu(Executor& executor, Matrix<T> a, Pivots pivots, Int* info, Overlap* overlap = nullptr,
               Accuracy accuracy = Accuracy::full);

// getrs: overwrites the n x nrhs matrix b with the solution of op(A) X = B, from getrf's factors.
template <Scalar T>
void solve_lu(Executor& executor, Op op, ConstMatrix<T> lu, ConstPivots pivots, Matrix<T> b);

// gesv: getrf and then getrs. If A is singular, b stays as it was.
template <Scalar T>
void solve_system(Executor& executor, Matrix<T> a, Pivots pivots, Matrix<T> b, Int* info,
                  Overlap* overlap = nullptr);

// getri: overwrites getrf's factors with inv(A). The host waits to check U's diagonal. Returns the position
// of its first zero, which leaves the factors as they were, or else 0.
template <Scalar T>
Int invert_lu(Executor& executor, Matrix<T> lu, ConstPivots pivots);

// gecon: estimates 1 / (|A| |inv(A)|) in the 1-norm or the infinity norm, from getrf's factors. The host
// waits for the result.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Norm norm, ConstMatrix<T> lu, Real<T> norm_of_a);

// getrf, or gesv if b has columns, on host arrays that the device cannot hold: see
// transfer/streaming/slabs.hpp. Returns info.
template <Scalar T>
Int lu_out_of_core(Staging& staging, View<T> a, Int* ipiv, View<T> b = {});

}  // namespace hyla
