// Turns a sequence of swaps into independent moves, by following each destination back through them.
#pragma once

#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {

// A batch of swaps touches at most twice as many rows, and a block has a thread for each.
constexpr int swap_batch = int(kernel_order);
constexpr int move_threads = 2 * swap_batch;

// The swaps of rows first, first + 1, ..., in a block's shared memory. A row's partner is the row that it
// trades places with.
struct alignas(16) SwapBatch {
  int partner[swap_batch];

  // Swaps past the end, and those with a row outside the matrix, do nothing.
  __device__ void load(ConstPivots pivots, int first, int rows) {
    if (threadIdx.x < swap_batch) {
      const Index i = Index(first) + threadIdx.x;
      const Index p = i < pivots.count ? Index(pivots.data[i]) - pivots.base : i;
      partner[threadIdx.x] = int(p >= 0 && p < rows ? p : i);
    }
    __syncthreads();
  }

  // The row whose entries the batch brings to `row`.
  __device__ int source_of(int row, int first, Direction direction) const {
    const auto undo = [&](int k) {
      const int other = partner[k];
      row = row == other ? first + k : (row == first + k ? other : row);
    };
    if (direction == Direction::forward) {
#pragma unroll 16
      for (int k = swap_batch - 1; k >= 0; k--) undo(k);
    } else {
#pragma unroll 16
      for (int k = 0; k < swap_batch; k++) undo(k);
    }
    return row;
  }

  // The row that this thread fills: first the batch's own, then their partners.
  __device__ int destination(int first) const {
    return threadIdx.x < swap_batch ? first + int(threadIdx.x) : partner[threadIdx.x - swap_batch];
  }
};

}  // namespace hyla::cuda
