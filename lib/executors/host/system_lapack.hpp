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

}  // namespace hyla
