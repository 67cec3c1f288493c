// What the hooks of geev, gees and hseqr share.
#pragma once

#include "c/host/system_quirks.hpp"
#include "lapack/nonsymmetric_eigen/nonsymmetric.hpp"

namespace hyla::routines {

template <class In, Scalar T = typename In::Entry>
Eigenvalues<T> eigenvalues_in(const In& in) {
  if constexpr (ComplexScalar<T>) {
    return {in.w.on_device};
  } else {
    return {in.wr.on_device, in.wi.on_device};
  }
}

// No LAPACK may be given NaN or Inf. Returns whether `a` has any, and the results have become NaN instead.
template <Scalar T>
bool fails_as_not_finite(const Operand<T>& a, HostCall& host) {
  if (is_finite(a, host.refuses_nan())) return false;
  host.invalidate_results();
  return true;
}

}  // namespace hyla::routines
