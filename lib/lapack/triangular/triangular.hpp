// trtrs, trtri and trcon, on the executor's main stream.
#pragma once

#include "runtime/executor.hpp"

namespace hyla {

// trtrs: overwrites b with the solution of op(T) X = B. *info gets the position of the first zero on the
// diagonal, which leaves b as it was, or else 0.
template <Scalar T>
void solve_triangle(Executor& executor, Triangle<T> t, Matrix<T> b, Int* info);

// The position of the first zero on the diagonal, counted from 1, or else 0. The host waits for it.
template <Scalar T>
Int await_zero_on_diagonal(Executor& executor, ConstMatrix<T> a);

// Inverts the view's upper triangle, by as many rows at a time as `work` has columns. Each row comes from a
// true solve, so inv(U) U - I is small.
template <Scalar T>
void invert_upper(Executor& executor, Diagonal diagonal, View<T> a, Matrix<T> work);

// trtri: inverts a triangle of a in place. Unless the diagonal is unit, the host waits to check it. Returns
// the position of its first zero, which leaves the matrix as it was, or else 0.
template <Scalar T>
Int invert_triangle(Executor& executor, Uplo uplo, Diagonal diagonal, Matrix<T> a);

// trcon: estimates 1 / (|T| |inv(T)|) in the 1-norm or the infinity norm. The host waits for the result.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Norm norm, Triangle<T> t);

}  // namespace hyla
