// What the host calls for singular values and eigenvalues share.
#pragma once

#include "host/routing.hpp"

namespace hyla {

// LAPACK's iterations may never end on NaN or Inf, so such a matrix is not passed on. If NaN is `refused`, it
// is a bad argument.
template <Scalar T>
bool is_finite(const Operand<T>& a, Part part, bool refused) {
  const Mask mask{a.transposed ? opposite(part) : part};
  bool finite = true;
  for (Index j = 0; j < a.stored.cols; j++) {
    const Range rows = mask.rows_of(j, a.stored.rows);
    for (Index i = rows.begin; i < rows.end; i++) {
      // A Hermitian diagonal is real, whatever is stored.
      const T entry = part != Part::all && i == j ? std::real(a.stored(i, j)) : a.stored(i, j);
      if (std::isfinite(std::real(entry)) && std::isfinite(std::imag(entry))) continue;
      if (refused && std::isnan(rough_size(entry))) reject(a.argument, "holds NaN");
      finite = false;
    }
  }
  return finite;
}

// The answer to a matrix that is not finite.
template <class... T>
hyla_int spoiled(UserMatrix<T>... results) {
  (fill_with_nan(results), ...);
  return 1;
}

// LAPACKE checks the leading dimension of a row-major array even if it is not wanted.
template <class T>
Int stride_for_lapacke(const Operand<T>& operand, Int longest) {
  return Int(operand.stored.empty() ? std::max<Index>({1, longest, operand.stored.stride})
                                    : operand.stored.stride);
}

}  // namespace hyla
