// Lets blocks depend on each other without having to be resident together. A ticket is a task's number, which
// a block draws from an atomic counter once it runs. A block waits only for the tasks of lower tickets. Those
// belong to blocks that have started, so no load on the card can deadlock them.
#pragma once

#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {

// It lives in the stream's counters (Gpu::counters), which every kernel finds and leaves at 0.
struct Tickets {
  unsigned next;
  unsigned gone;

  // All of these are called by the whole block.
  __device__ unsigned draw() {
    return for_block([&] { return atomicAdd(&next, 1); });
  }

  // For kernels in which every block draws exactly once. The counter wraps to 0, so `leave` is not needed.
  __device__ unsigned draw_one_each() {
    return for_block([&] { return atomicInc(&next, gridDim.x - 1); });
  }

  // Resets the tickets once all blocks have called it. Returns true in the last of them, which must then
  // clear the kernel's other counters.
  __device__ bool leave(unsigned blocks) {
    return for_block([&] {
             __threadfence();
             if (atomicAdd(&gone, 1) + 1 < blocks) return 0U;
             __threadfence();
             next = gone = 0;
             return 1U;
           }) != 0;
  }

  // Returns the counter once it has reached `least`. What was written before its advances is then visible.
  __device__ static unsigned await(const unsigned* counter, unsigned least) {
    return for_block([&] {
      unsigned value = 0;
      while ((value = load_acquire(counter)) < least) continue;
      return value;
    });
  }

  __device__ static void advance(unsigned* counter, unsigned amount = 1) {
    __syncthreads();
    if (threadIdx.x == 0) add_release(counter, amount);
  }

 private:
  template <class Get>
  __device__ static unsigned for_block(Get get) {
    __shared__ unsigned value;
    __syncthreads();
    if (threadIdx.x == 0) value = get();
    __syncthreads();
    return value;
  }
};

}  // namespace hyla::cuda
