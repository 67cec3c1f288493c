// Factorizations and solves of host matrices that the device cannot hold. They are left-looking: each slab of
// columns comes once, meets all finished columns as they stream past, is factored, and goes home.
//
// Each takes all of its device memory before it writes anything, and returns LAPACK's info. `a` is not empty.
#pragma once

#include "transfer/staged_matrix.hpp"

namespace hyla {

template <Scalar T>
struct OutOfCore {
  // getrf, or gesv if b has columns.
  static Int lu(Staging& staging, UserMatrix<T> a, Int* ipiv, UserMatrix<T> b = {});
  // potrf, or posv if b has columns.
  static Int cholesky(Staging& staging, Uplo uplo, UserMatrix<T> a, UserMatrix<T> b = {});
  // geqrf, or gelqf if `by_rows`.
  static Int qr(Staging& staging, bool by_rows, UserMatrix<T> a, T* tau);
  // gels. b has columns, and as many rows as a's longer side.
  static Int least_squares(Staging& staging, Op op, UserMatrix<T> a, UserMatrix<T> b);
};

}  // namespace hyla
