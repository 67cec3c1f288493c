// The system's BLAS and LAPACKE, by scalar type.
#pragma once

#include <complex>
#include <string>

#include "core/matrix.hpp"

// LAPACKE's own way to ask for C++ complex types.
#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <cblas.h>
#include <lapacke.h>

#define HYLA_LAPACKE(T, name) HYLA_ROUTINE(T, LAPACKE_, name)
#define HYLA_CBLAS(T, name) HYLA_ROUTINE(T, cblas_, name)

namespace hyla {

// CBLAS takes real scalars by value and complex ones by address.
template <Scalar T>
auto cblas_scalar(const T& value) {
  if constexpr (ComplexScalar<T>) {
    return &value;
  } else {
    return value;
  }
}

// LU of a panel in host memory, with Queue::factor_panel's contract.
template <Scalar T>
void factor_on_cpu(Matrix<T> a, Pivots pivots, Int* info) {
  // Not getrf: OpenBLAS replaces that with one that multiplies by the reciprocal of a subnormal pivot.
  const Int zero =
      HYLA_LAPACKE(T, getrf2_work)(LAPACK_COL_MAJOR, a.rows, a.cols, a.data, a.stride, pivots.data);
  for (Index i = 0; i < pivots.count; i++) pivots.data[i] += pivots.base - 1;
  if (zero > 0 && *info == 0) *info = zero + pivots.base - 1;
}

std::string describe_system_lapack();

}  // namespace hyla
