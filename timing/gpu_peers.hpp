// cuSOLVER and cuBLAS, as peers. Only `hyla time` links cuSOLVER.
#pragma once

#include <functional>
#include <optional>

#include "timing/routines/routine.hpp"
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

// cuSOLVER's mixed-precision solvers, by the precision of their factors.
constexpr std::array<std::string_view, 4> mixed_peers{"FP32", "TF32", "BF16", "FP16"};

// Returns the call of one of them, which waits and returns iter.
template <Scalar T>
std::function<Int()> prepare_mixed_peer(std::size_t which, const Operands<T>& device, T* x);

// cuBLAS's batched routine, or cuSOLVER's for Cholesky. The operands are the first of `count`, which follow
// without gaps. getri's results go to b.
template <Scalar T>
std::function<void()> prepare_batch_peer(const Operands<T>& device, Int count, Int* info);

// Returns c = a a for square matrices in device memory, as a call that waits.
template <Scalar T>
std::function<void()> prepare_gemm(Int n, const T* a, T* c, int repeats);

}  // namespace hyla::timing
