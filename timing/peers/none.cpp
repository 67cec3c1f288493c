// Takes the place of cusolver.cpp in `hyla tune`, and in a build without CUDA.
#include <stdexcept>

#include "timing/peers/peers.hpp"

namespace hyla::timing {

template <Scalar T>
Peers<T> peers_of(const Routine& /*routine*/) {
  return {};
}

template <Scalar T>
double gemm_flops_per_second(double /*flops*/) {
  throw std::logic_error("this program cannot time cuBLAS");
}

#define INSTANTIATE(letter, T)                \
  template Peers<T> peers_of(const Routine&); \
  template double gemm_flops_per_second<T>(double);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing
