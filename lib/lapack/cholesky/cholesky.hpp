// Cholesky, and what follows from it. All is ordered on the executor's main stream, and only queued unless it
// says that it waits. Only the triangle `uplo` of a matrix is read or written.
#pragma once

#include "blas/product.hpp"
#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// potrf. An overlap refers to the view in which `uplo` is the lower triangle. `accuracy` is that of its
// products.
template <Scalar T>
void factor_cholesky(Executor& executor, Uplo uplo, Matrix<T> a, Int* info, Overlap* overlap = nullptr,
                     Accuracy accuracy = Accuracy::full);

// potrs.
template <Scalar T>
void solve_cholesky(Executor& executor, Uplo uplo, ConstMatrix<T> factor, Matrix<T> b);

// posv. A matrix that is not positive definite leaves b as it was.
template <Scalar T>
void solve_positive_system(Executor& executor, Uplo uplo, Matrix<T> a, Matrix<T> b, Int* info,
                           Overlap* overlap = nullptr);

// potri. Waits to see the diagonal; a zero there is returned, and leaves the factor as it was.
template <Scalar T>
Int invert_cholesky(Executor& executor, Uplo uplo, Matrix<T> factor);

// pocon. Waits.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Uplo uplo, ConstMatrix<T> factor, Real<T> norm_of_a);

// potrf, or posv if b has columns, out of core: see transfer/streaming/slabs.hpp. Returns info.
template <Scalar T>
Int cholesky_out_of_core(Staging& staging, Uplo uplo, View<T> a, View<T> b = {});

}  // namespace hyla
