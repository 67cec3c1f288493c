// Least squares brings extreme data into a range with room on both sides, as LAPACK does. The factor is a
// power of two, so it changes no digit.
#pragma once

#include <limits>

#include "core/scalar.hpp"

namespace hyla {

// It stays in device memory, so that a call need not wait for it.
struct Scaling {
  Int exponent;
  Int all_zero;
};

// The exponent for data whose largest entry has the exponent `largest`.
template <class R>
constexpr Int exponent_into_safe_range(Int largest) {
  constexpr Int bound = 2 - std::numeric_limits<R>::min_exponent - std::numeric_limits<R>::digits;
  if (largest >= std::numeric_limits<R>::max_exponent) return 0;  // infinity or NaN
  if (largest >= bound) return bound - 1 - largest;
  return largest < -bound ? -bound - largest : 0;
}

}  // namespace hyla
