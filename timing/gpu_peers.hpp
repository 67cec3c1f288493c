// cuSOLVER and cuBLAS, as peers. Only `hyla time` links cuSOLVER.
#pragma once

#include <functional>
#include <optional>

#include "timing/routine.hpp"
#include "timing/timing.hpp"

namespace hyla::timing {

// Its getri here is getrs on the identity, its trtrs is cuBLAS's trsm, and its gels is geqrf, ormqr and trsm.
inline bool cusolver_has(Routine routine, Index rows, Index cols) {
  return !routine.is_one_of({Kind::gecon, Kind::pocon, Kind::lange, Kind::ggrqf, Kind::gglse, Kind::gelsd,
                             Kind::gelss, Kind::syevr}) &&
         !routine.form.transposed && !routine.form.reversed &&
         ((routine.kind != Kind::gels && !routine.is_svd()) || rows >= cols);
}

// Allocates the workspace, and returns the call, which waits. With `host`, the call also copies the operands
// in and the results out by cudaMemcpy.
template <Scalar T>
std::function<void()> prepare_cusolver(const Operands<T>& device, const std::optional<Operands<T>>& host);

// The same on resident data for the SVD and the eigenproblem. Contender::cusolver is gesvd or syevd.
template <Scalar T>
std::function<void()> prepare_spectral_peer(Contender contender, const Operands<T>& device);

// Returns c = a a for square matrices in device memory, as a call that waits.
template <Scalar T>
std::function<void()> prepare_gemm(Int n, const T* a, T* c, int repeats);

}  // namespace hyla::timing
