// Panels in host memory, with Queue's contracts: for the host executor, and for the CPU panel strategy.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "blas/host/cpu_blas.hpp"
#include "runtime/queue.hpp"

namespace hyla::cpu {

template <Scalar T>
void factor_lu(Matrix<T> a, Pivots pivots, Int* info) {
  // Not getrf: OpenBLAS replaces that with one that multiplies by the reciprocal of a subnormal pivot.
  const Int zero =
      HYLA_LAPACKE(T, getrf2_work)(LAPACK_COL_MAJOR, a.rows, a.cols, a.data, a.stride, pivots.data);
  for (Index i = 0; i < pivots.count; i++) pivots.data[i] += pivots.base - 1;
  if (zero > 0 && *info == 0) *info = zero + pivots.base - 1;
}

// On a packed copy of the view: along a row, LAPACK is slow and its 32-bit offsets overflow.
template <Scalar T>
void factor_reflectors(QrLeaf<T> leaf) {
  const Index above = leaf.rows_above();
  const Index width = leaf.a.cols();
  const Index height = leaf.a.rows();
  std::vector<T> memory(width * (height + 1 + width));
  const Matrix<T> a = packed(memory.data(), height, width);
  T* tau = a.data + height * width;
  for (Index j = 0; j < width; j++) {
    for (Index i = 0; i < height; i++) a(i, j) = leaf.a(i, j);
  }
  HYLA_LAPACKE(T, geqrf_work)
  (LAPACK_COL_MAJOR, height - above, width, a.data + above, a.stride, tau, tau + width, width * width);
  // OpenBLAS's scal by NaN can give zeros, after which the later columns would look like a sound result.
  const Index first_nan = std::find_if(tau, tau + width, [](T t) { return std::isnan(std::real(t)); }) - tau;
  for (Index j = first_nan; j < width; j++) {
    tau[j] = tau[first_nan];
    for (Index i = above + first_nan; i < height; i++) a(i, j) = tau[j];
  }
  for (Index j = 0; j < width; j++) {
    leaf.tau(j, 0) = leaf.a.orientation.transposed ? conjugate_of(tau[j]) : tau[j];
    for (Index i = 0; i <= above + j; i++) leaf.r(i, j) = std::exchange(a(i, j), T(i == above + j ? 1 : 0));
    for (Index i = 0; i < height; i++) leaf.a(i, j) = a(i, j);
  }
}

template <Scalar T>
void factor_cholesky(CholeskyStep<T> step, Int* info) {
  const bool transposed = step.a.orientation.transposed;
  const Range top{0, step.a.cols()};
  const Range below{top.end, step.a.rows()};
  const Matrix<T> square = step.a.row_block(top).stored;
  if (!step.pending.empty()) {
    const Factor<T> beside{step.pending.row_block(top).stored, Op::adjoint};
    const Factor<T> under{step.pending.row_block(below).stored};
    multiply_by_adjoint<T>(Update::subtract, {beside.matrix, transposed ? Op::adjoint : Op::none},
                           step.a.orientation.stored(Uplo::lower), square);
    multiply(Update::subtract, transposed ? beside : under, transposed ? under : beside,
             step.a.row_block(below).stored);
  }
  // Not potrf: OpenBLAS replaces that with one that takes NaN for positive.
  const Int minor = HYLA_LAPACKE(T, potrf2_work)(LAPACK_COL_MAJOR, transposed ? 'U' : 'L', square.rows,
                                                 square.data, square.stride);
  if (minor > 0 && *info == 0) *info = minor + step.first - 1;
  solve<T>(transposed ? Side::left : Side::right,
           {square, step.a.orientation.stored(Uplo::lower), Diagonal::stored, Op::adjoint},
           step.a.row_block(below).stored);
}

}  // namespace hyla::cpu
