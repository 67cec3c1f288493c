// Symmetric and Hermitian indefinite systems, by Bunch and Kaufman's A = L D L^H or U D U^H. Arguments are in
// device memory, and work is only queued on the executor's main stream, unless a comment says otherwise. Only
// the triangle `uplo` of A is read or written.
#pragma once

#include "runtime/executor.hpp"

namespace hyla {

// A matrix that holds sytrf's factors, or is about to, and its pivots.
template <class T>
struct IndefiniteFactors {
  Uplo uplo;
  Symmetry symmetry;
  Matrix<T> a;
  Int* ipiv;
};

// sytrf and hetrf. *info gets the first exactly singular or NaN pivot that it met, or 0.
template <Scalar T>
void factor_indefinite(Executor& executor, IndefiniteFactors<T> factors, Int* info);

// sytrs and hetrs: overwrites the n x nrhs matrix b with the solution of A X = B.
template <Scalar T>
void solve_indefinite(Executor& executor, IndefiniteFactors<T> factors, Matrix<T> b);

// sysv and hesv: the two in turn. If *info is not 0, b stays as it was.
template <Scalar T>
void solve_indefinite_system(Executor& executor, IndefiniteFactors<T> factors, Matrix<T> b, Int* info);

// sytri and hetri: overwrites the factors with that triangle of inv(A). *info gets the position of a zero
// pivot, which leaves them as they were, or else 0.
template <Scalar T>
void invert_indefinite(Executor& executor, IndefiniteFactors<T> factors, Int* info);

// sycon and hecon: estimates 1 / (|A| |inv(A)|) in the 1-norm. The host waits for the result.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, IndefiniteFactors<T> factors, Real<T> norm_of_a);

}  // namespace hyla
