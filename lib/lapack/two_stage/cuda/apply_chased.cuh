// What the two kernels that apply a chase's reflectors share.
#pragma once

#include "lapack/two_stage/cuda/band_width.cuh"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/tickets.cuh"

namespace hyla::cuda {

// In the stream's scratch memory.
struct ChaseProgress {
  static constexpr Index most_blocks = (scratch_bytes - sizeof(Tickets)) / sizeof(unsigned);

  static ChaseProgress* cleared(const Gpu& gpu, Index blocks) {
    check(cudaMemsetAsync(gpu.scratch, 0, sizeof(Tickets) + blocks * sizeof(unsigned), gpu.stream),
          "clear its counters");
    return reinterpret_cast<ChaseProgress*>(gpu.scratch);
  }

  // For each ticket, how far its block has stored its rows.
  __device__ unsigned* stored() { return reinterpret_cast<unsigned*>(this + 1); }

  Tickets tickets;
};

template <Scalar T>
void apply_one_by_one(const Gpu& gpu, const ApplyChased<T>& task);

}  // namespace hyla::cuda
