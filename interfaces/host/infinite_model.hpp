#pragma once

#include <cmath>

#include "core/matrix.hpp"

namespace hyla {

// Runs the system's gels on A. Reference LAPACK reports a matrix with Inf as lacking rank, and over OpenBLAS
// it may give NaN as a success instead.
template <Scalar T, class System>
Int reporting_infinity(ConstMatrix<T> a, Index nrhs, const System& gels) {
  const auto parts = parts_of(a);
  bool infinite = false;
  for (Index j = 0; j < parts.cols; j++) {
    for (Index i = 0; i < parts.rows; i++) infinite |= std::isinf(parts(i, j));
  }
  const Int info = gels();
  return info == 0 && infinite && nrhs > 0 ? 1 : info;
}

}  // namespace hyla
