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

std::string describe_system_lapack();

// How many entries to allocate for a packed matrix that the system's LAPACK may get. OpenBLAS 0.3.21's
// complex gemv loads one entry past its vector, and past a row that entry lies in one more column.
template <class T>
constexpr Index entries_for_lapack(Index rows, Index cols) {
  return rows * (ComplexScalar<T> ? cols + 1 : cols);
}

}  // namespace hyla
