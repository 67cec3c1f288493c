// How a BLAS call is divided between the GPUs and the CPU. Timings have no say in it, so that a call gives
// the same bits every time.
#pragma once

#include "blas/call.hpp"
#include "catalog/gains.hpp"

namespace hyla {

template <Scalar T>
bool is_large(const Tuning& tuning, const BlasCall& call) {
  return gains::gemm<T>(tuning, double(call.m), double(call.n), double(call.k), share_of_gemm(call.routine));
}

// The GPUs' part of a large call, from 0 to 100.
//
// The cores also do the copies, so beside a fast GPU they gain next to nothing by computing. A card with slow
// double precision may well be slower than the CPU, so it gets such work only when the tuning says how much.
template <Scalar T>
Index gpu_percent(Tuning tuning, hyla_backend backend, bool slow_double, const BlasCall& call) {
  const bool slow = slow_double && std::same_as<Real<T>, double>;
  const Index chosen =
      slow && tuning.slow_blas_percent > 0 ? tuning.slow_blas_percent : tuning.blas_gpu_percent;
  if (!slow || backend != HYLA_BACKEND_AUTO) return chosen > 0 ? chosen : 100;
  tuning.gpu_from_gemm = tuning.slow_blas_from;
  return is_large<T>(tuning, call) ? chosen : 0;
}

}  // namespace hyla
