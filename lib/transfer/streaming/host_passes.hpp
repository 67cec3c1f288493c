// What an out-of-core call does to a whole matrix on the host, on the cores that otherwise copy.
#pragma once

#include "core/scaling.hpp"
#include "core/tuning.hpp"
#include "core/view.hpp"

namespace hyla {

template <Scalar T>
struct HostPasses {
  const Tuning& tuning;

  bool finds_nan(View<const T> a, Part part) const;
  Scaling safe_scaling(View<const T> a) const;
  // Multiplies by 2 to this power, and conjugates if asked.
  void scale(View<T> a, Int exponent, bool conjugate) const;
  void clear(View<T> a) const;
  void swap_rows(ConstPivots pivots, View<T> a) const;
};

}  // namespace hyla
