// Cholesky, and what follows from it. All is ordered on the executor's main stream, and only queued unless it
// says that it waits. Only `half` of a matrix is read or written.
#pragma once

#include "executors/executor.hpp"
#include "transfer/traffic.hpp"

namespace hyla {

// potrf. Traffic is in terms of the view in which `half` is the lower one.
template <Scalar T>
void factor_cholesky(Executor& executor, Half half, Matrix<T> a, Int* info, Traffic* traffic = nullptr);

// potrs.
template <Scalar T>
void solve_cholesky(Executor& executor, Half half, ConstMatrix<T> factor, Matrix<T> b);

// posv. A matrix that is not positive definite leaves b as it was.
template <Scalar T>
void solve_positive_system(Executor& executor, Half half, Matrix<T> a, Matrix<T> b, Int* info,
                           Traffic* traffic = nullptr);

// potri. Waits to see the diagonal; a zero there is returned, and leaves the factor as it was.
template <Scalar T>
Int invert_cholesky(Executor& executor, Half half, Matrix<T> factor);

// pocon. Waits.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Half half, ConstMatrix<T> factor, Real<T> norm_of_a);

}  // namespace hyla
