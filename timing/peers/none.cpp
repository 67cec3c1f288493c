// Takes the place of cusolver.cpp in `hyla tune`, in a wheel, and in a build without CUDA.
#include <limits>

#include "timing/peers/peers.hpp"

namespace hyla::timing {

template <Scalar T>
Peers<T> peers_of(const Routine& /*routine*/) {
  return {};
}

template <Scalar T>
double gemm_flops_per_second(double /*flops*/) {
  return std::numeric_limits<double>::infinity();
}

#define INSTANTIATE(letter, T)                \
  template Peers<T> peers_of(const Routine&); \
  template double gemm_flops_per_second<T>(double);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing
