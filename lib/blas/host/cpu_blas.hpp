// Products and triangular solves in host memory, with Queue's contracts.
#pragma once

#include <limits>

#include "runtime/host/system_lapack.hpp"

namespace hyla::cpu {

inline CBLAS_TRANSPOSE cblas_op(Op op) {
  if (op == Op::none) return CblasNoTrans;
  return op == Op::transpose ? CblasTrans : CblasConjTrans;
}

inline CBLAS_UPLO cblas_uplo(Uplo uplo) { return uplo == Uplo::lower ? CblasLower : CblasUpper; }

template <Scalar T>
void multiply(Update update, Factor<T> a, Factor<T> b, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  const T alpha = update == Update::subtract ? -1 : 1;
  const T beta = update == Update::assign ? 0 : 1;
  const auto gemm = HYLA_CBLAS(T, gemm);
  gemm(CblasColMajor, cblas_op(a.op), cblas_op(b.op), c.rows, c.cols, a.cols(), cblas_scalar(alpha),
       a.matrix.data, a.matrix.stride, b.matrix.data, b.matrix.stride, cblas_scalar(beta), c.data, c.stride);
}

template <Scalar T>
void multiply_by_adjoint(Update update, Factor<T> a, Uplo uplo, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  const auto herk = by_precision<T>(cblas_ssyrk, cblas_dsyrk, cblas_cherk, cblas_zherk);
  herk(CblasColMajor, cblas_uplo(uplo), cblas_op(a.op), c.rows, a.cols(), update == Update::subtract ? -1 : 1,
       a.matrix.data, a.matrix.stride, update == Update::assign ? 0 : 1, c.data, c.stride);
}

template <Scalar T>
void subtract_hermitian_product(Uplo uplo, Matrix<const T> a, Matrix<const T> b, Matrix<T> c) {
  if (c.empty()) return;
  const T alpha = -1;
  const T beta = 1;
  const auto hemm = by_precision<T>(cblas_ssymm, cblas_dsymm, cblas_chemm, cblas_zhemm);
  hemm(CblasColMajor, CblasLeft, cblas_uplo(uplo), c.rows, c.cols, cblas_scalar(alpha), a.data, a.stride,
       b.data, b.stride, cblas_scalar(beta), c.data, c.stride);
}

// OpenBLAS multiplies by the diagonal's reciprocals, which then overflow.
template <Scalar T>
bool has_subnormal_diagonal(Triangle<T> t) {
  for (Index i = 0; t.diagonal == Diagonal::stored && i < t.order(); i++) {
    if (std::abs(t.matrix(i, i)) < std::numeric_limits<Real<T>>::min()) return true;
  }
  return false;
}

template <Scalar T>
void substitute(Side side, Triangle<T> t, Matrix<T> b) {
  const bool left = side == Side::left;
  const auto adjusted = [&](T stored) { return t.op == Op::adjoint ? conjugate_of(stored) : stored; };
  const auto entry = [&](Index i, Index k) {
    return adjusted((t.op == Op::none) == left ? t.matrix(i, k) : t.matrix(k, i));
  };
  const auto over_diagonal = [&](T x, Index i) {
    if (t.reciprocals.data == nullptr) return x / entry(i, i);
    const T given = t.reciprocals.data[i];
    return x * adjusted(t.reciprocals.conjugated ? conjugate_of(given) : given);
  };
  const auto place = [&](Index step) { return t.acts_as_lower() == left ? step : t.order() - 1 - step; };
  for (Index v = 0; v < (left ? b.cols : b.rows); v++) {
    const auto x = [&](Index i) -> T& { return left ? b(i, v) : b(v, i); };
    for (Index step = 0; step < t.order(); step++) {
      const Index i = place(step);
      T sum = x(i);
      for (Index earlier = 0; earlier < step; earlier++) sum -= entry(i, place(earlier)) * x(place(earlier));
      x(i) = over_diagonal(sum, i);
    }
  }
}

template <Scalar T>
void solve(Side side, Triangle<T> t, Matrix<T> b) {
  if (b.empty()) return;
  if (t.reciprocals.data != nullptr || has_subnormal_diagonal(t)) return substitute(side, t, b);
  const T one = 1;
  const auto trsm = HYLA_CBLAS(T, trsm);
  trsm(CblasColMajor, side == Side::left ? CblasLeft : CblasRight, cblas_uplo(t.uplo), cblas_op(t.op),
       t.diagonal == Diagonal::unit ? CblasUnit : CblasNonUnit, b.rows, b.cols, cblas_scalar(one),
       t.matrix.data, t.matrix.stride, b.data, b.stride);
}

}  // namespace hyla::cpu
