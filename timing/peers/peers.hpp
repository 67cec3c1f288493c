// cuSOLVER and cuBLAS, as peers. A program links cusolver.cpp to have them, or none.cpp to do without.
#pragma once

#include <functional>

#include "timing/routines/routine.hpp"

namespace hyla::timing {

// A call that is ready to be timed: its workspace is allocated, and it waits for the GPU.
using PreparedCall = std::function<void()>;

// One of cuSOLVER's mixed-precision solvers.
struct MixedPeer {
  std::string_view factors;  // their precision, such as "FP16"
  // Allocates the workspace and returns the call, which waits and returns iter.
  std::function<std::function<Int()>()> prepare;
};

// A routine's peers, each of which is null if there is none.
template <Scalar T>
struct Peers {
  // The call for Contender::cusolver_host also copies `host` in, and the results out, by cudaMemcpy.
  PreparedCall (*single)(Contender contender, const Operands<T>& device, const Operands<T>& host) = nullptr;
  // The operands are those of the first of `count` problems, which follow each other without gaps.
  PreparedCall (*batch)(const Operands<T>& device, Int count, Int* info) = nullptr;
  std::vector<MixedPeer> (*mixed)(const Operands<T>& device, T* x) = nullptr;
};

template <Scalar T>
Peers<T> peers_of(const Routine& routine);

// cuBLAS's rate on 8192^3, kept up for about as many flops as the timed call has: at its power limit a card
// runs a long job slower than a short one. Without cuBLAS it is infinite, so that no share of it is shown.
template <Scalar T>
double gemm_flops_per_second(double flops);

}  // namespace hyla::timing
