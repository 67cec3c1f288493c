#pragma once

#include "lapack/common/norm_estimate.hpp"
#include "runtime/executor.hpp"

namespace hyla {

// 1 / (|A| |inv(A)|) in the 1-norm, where solve(x, adjoint) queues x = inv(A) x or inv(A)^H x. It is an
// estimate, and the host waits for it.
template <Scalar T, class Solve>
Real<T> estimate_reciprocal_condition(Stream& stream, Index order, Real<T> norm_of_a, Solve solve) {
  if (order == 0) return 1;
  if (norm_of_a == 0 || !std::isfinite(norm_of_a)) return 0;
  const Buffer<T> on_device(stream, order);
  // Halfway between 1 and A's size, so that neither the vectors nor the solutions leave the range
  // unless A is singular to working precision.
  const Real<T> scale = std::ldexp(Real<T>{1}, std::ilogb(norm_of_a) / 2);
  const double scaled_inverse_norm = estimate_one_norm<T>(order, [&](std::vector<T>& x, bool adjoint) {
    for (T& entry : x) entry *= scale;
    stream.copy<T>(packed(x.data(), order), on_device.view());
    solve(on_device.view(), adjoint);
    stream.copy_now<T>(on_device.view(), packed(x.data(), order));
  });
  return scaled_inverse_norm == 0 ? 0 : Real<T>(scale / norm_of_a / scaled_inverse_norm);
}

}  // namespace hyla
