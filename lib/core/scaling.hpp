// Brings a matrix into a range by a power of two, which changes no digit.
#pragma once

#include <algorithm>
#include <limits>

#include "core/scalar.hpp"

namespace hyla {

// The factor is 2^exponent, and the other fields are flags about the matrix. A Scaling stays in device
// memory, so that a call need not wait for it.
struct Scaling {
  Int exponent;
  Int all_zero;
  Int not_finite;
  Int infinite = 0;  // there is Inf, and no NaN
};

enum class Target {
  safe_range,  // only extreme data moves, to where LAPACK would put it
  unit         // the largest entry is about 1
};

// For data whose largest entry is not 0, and has the exponent `largest`.
template <class R>
constexpr Scaling scaling_for(Target target, Int largest) {
  using Limits = std::numeric_limits<R>;
  constexpr Int bound = 2 - Limits::min_exponent - Limits::digits;
  if (largest >= Limits::max_exponent) return {0, 0, 1};
  if (target == Target::unit) return {-std::max(largest, 1 - Limits::max_exponent), 0, 0};
  if (largest >= bound) return {bound - 1 - largest, 0, 0};
  return {largest < -bound ? -bound - largest : 0, 0, 0};
}

}  // namespace hyla
