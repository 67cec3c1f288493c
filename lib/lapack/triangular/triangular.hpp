// trtrs and trtri, on the executor's main stream.
#pragma once

#include "runtime/executor.hpp"

namespace hyla {

// trtrs. A zero on the diagonal goes to *info, and leaves b as it was.
template <Scalar T>
void solve_triangle(Executor& executor, Triangle<T> t, Matrix<T> b, Int* info);

// The first zero on the diagonal, counted from 1, or 0. Waits.
template <Scalar T>
Int await_zero_on_diagonal(Executor& executor, ConstMatrix<T> a);

// Inverts the view's upper triangle, by as many rows at a time as `work` has columns. Each row comes from a
// true solve, so inv(U) U - I is small.
template <Scalar T>
void invert_upper(Executor& executor, Diagonal diagonal, View<T> a, Matrix<T> work);

// trtri. Waits to see a stored diagonal; a zero there is returned, and leaves the matrix as it was.
template <Scalar T>
Int invert_triangle(Executor& executor, Uplo uplo, Diagonal diagonal, Matrix<T> a);

}  // namespace hyla
