// larfg: the Householder reflector for a column whose entries several threads share.
#pragma once

#include <limits>

#include "lapack/batch/operands.hpp"

namespace hyla::batch {

template <class N>
struct Householder {
  N beta;
  N tau;
  RealOf<N> scale;
  small::Divisor<N> head;

  // The vector's entry, from the column's.
  HYLA_ANYWHERE N entry_for(N below) const { return head.divide(below * scale); }
};

// each_below(f) calls f on this thread's entries under alpha, and pool(value, combine) joins the threads'
// values. The number of calls of `pool` does not depend on the entries, so threads that work on different
// columns stay in step.
template <class N, class EachBelow, class Pool>
HYLA_ANYWHERE Householder<N> householder(N alpha, EachBelow each_below, Pool pool) {
  using R = RealOf<N>;
  const auto larger = [](R x, R y) { return y > x || std::isnan(y) ? y : x; };
  R largest = small::pivot_size(alpha - N(real_part(alpha)));
  each_below([&](N entry) { largest = larger(largest, small::pivot_size(entry)); });
  largest = pool(largest, larger);

  // The column is brought to about unit size, so that no square leaves the range.
  int exponent = exponent_of(std::fmax(largest, small::pivot_size(alpha)));
  constexpr int furthest = std::numeric_limits<R>::max_exponent - 2;
  exponent = std::max(-furthest, std::min(exponent, int(furthest)));
  const R scale = std::ldexp(R(1), -exponent);
  const auto square = [&](N entry) { return real_part(conjugate(entry * scale) * (entry * scale)); };
  R squares = 0;
  each_below([&](N entry) { squares += square(entry); });
  squares = pool(squares, [](R x, R y) { return x + y; }) + square(alpha);
  if (largest == 0) return {alpha, N(0), 1, small::Divisor<N>(N(1))};
  const R beta = -std::copysign(std::sqrt(squares), real_part(alpha));
  const N head = alpha * scale - N(beta);
  return {N(beta * std::ldexp(R(1), exponent)), head * (-1 / beta), scale, small::Divisor<N>(head)};
}

}  // namespace hyla::batch
