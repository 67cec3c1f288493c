// cuSOLVER and cuBLAS, as peers. Only `hyla time` links cuSOLVER.
#pragma once

#include <functional>

#include "timing/problem.hpp"

namespace hyla::timing {

// cuSOLVER has no gecon or lange. Its getri here is getrs on the identity.
inline bool cusolver_has(Routine routine) { return routine != Routine::gecon && routine != Routine::lange; }

// Allocates the workspace, and returns the call, which waits. With `host`, the call also copies the operands
// in and the results out by cudaMemcpy.
template <Scalar T>
std::function<void()> prepare_cusolver(const Operands<T>& device, const std::optional<Operands<T>>& host);

// Returns c = a a for square matrices in device memory, as a call that waits.
template <Scalar T>
std::function<void()> prepare_gemm(Int n, const T* a, T* c, int repeats);

}  // namespace hyla::timing
