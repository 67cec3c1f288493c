// The Cholesky factorization of an n x n Hermitian positive definite matrix, and the routines that use it.
// Arguments are in device memory, and work is only queued on the executor's main stream, unless a comment
// says otherwise. Only the triangle `uplo` of A is read or written.
#pragma once

#include "blas/product.hpp"
#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// potrf: overwrites a with L or U, where A = L L^H or U^H U. *info gets the order of the first leading minor
// that is not positive, or 0. An overlap's ranges refer to the view in which `uplo` is the lower triangle.
// `accuracy` is that of the matrix products.
template <Scalar T>
void factor_cholesky(Executor& executor, Uplo uplo, Matrix<T> a, Int* info, Overlap* overlap = nullptr,
                     Accuracy accuracy = Accuracy::full);

// potrs: overwrites the n x nrhs matrix b with the solution of A X = B, from potrf's factor.
template <Scalar T>
void solve_cholesky(Executor& executor, Uplo uplo, ConstMatrix<T> factor, Matrix<T> b);

// posv: potrf and then potrs. If A is not positive definite, b stays as it was.
template <Scalar T>
void solve_positive_system(Executor& executor, Uplo uplo, Matrix<T> a, Matrix<T> b, Int* info,
                           Overlap* overlap = nullptr);

// potri: overwrites potrf's factor with that triangle of inv(A). The host waits to check the diagonal.
// Returns the position of its first zero, which leaves the factor as it was, or else 0.
template <Scalar T>
Int invert_cholesky(Executor& executor, Uplo uplo, Matrix<T> factor);

// pocon: estimates 1 / (|A| |inv(A)|) in the 1-norm, from potrf's factor. The host waits for the result.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Uplo uplo, ConstMatrix<T> factor, Real<T> norm_of_a);

// potrf, or posv if b has columns, on host matrices that the device cannot hold: see
// transfer/streaming/slabs.hpp. Returns info.
template <Scalar T>
Int cholesky_out_of_core(Staging& staging, Uplo uplo, View<T> a, View<T> b = {});

}  // namespace hyla
