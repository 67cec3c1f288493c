// What an out-of-core call does to a whole matrix on the host, on the cores that otherwise copy.
#pragma once

#include "core/matrix.hpp"
#include "core/scaling.hpp"
#include "core/tuning.hpp"

namespace hyla {

template <Scalar T>
struct HostPasses {
  const Tuning& tuning;

  bool finds_nan(UserMatrix<const T> a, Part part) const;
  Scaling safe_scaling(UserMatrix<const T> a) const;
  // Multiplies by 2 to this power, and conjugates if asked.
  void scale(UserMatrix<T> a, Int exponent, bool conjugate) const;
  void clear(UserMatrix<T> a) const;
  void swap_rows(ConstPivots pivots, UserMatrix<T> a) const;
};

}  // namespace hyla
