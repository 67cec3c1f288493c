// What the batch kernels that work in registers share.
#pragma once

#include "lapack/batch/operands.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {

// Each of these does nothing, and returns false, unless the problem is of its kind and fits its kernels.
template <Scalar T>
bool lu_in_registers(const Gpu& gpu, const BatchProblem<T>& problem);
template <Scalar T>
bool lu_by_blocks(const Gpu& gpu, const BatchProblem<T>& problem);
template <Scalar T>
bool cholesky_in_registers(const Gpu& gpu, const BatchProblem<T>& problem);
template <Scalar T>
bool invert_in_registers(const Gpu& gpu, const BatchProblem<T>& problem);
template <Scalar T>
bool qr_in_registers(const Gpu& gpu, const BatchProblem<T>& problem);
template <Scalar T>
bool cholesky_by_tiles(const Gpu& gpu, const BatchProblem<T>& problem);
template <Scalar T>
bool run_by_slabs(const Gpu& gpu, const BatchProblem<T>& problem);
// getrs, or the part of gesv or posv that follows the factorization.
template <Scalar T>
bool solve_in_registers(const Gpu& gpu, const BatchProblem<T>& problem);

// Up to this order a team is quick enough, and most of a larger kernel's lanes would idle.
constexpr int largest_for_teams = 8;
// The longest column that a warp holds.
constexpr int largest_for_lanes = longest_blocked_column;
// Above this many rows, a block factors a matrix faster than a warp does.
constexpr int longest_for_slab_lu = 128;

// c - a b. Complex numbers need fewer registers if the steps are fused by hand. For real ones the compiler
// makes faster code if it is left to fuse them.
template <class N>
__device__ __forceinline__ N updated(N c, N a, N b) {
  if constexpr (RealNumber<N>) {
    return c - a * b;
  } else {
    return minus_product(c, a, b);
  }
}

// Moves positions as the swaps do, last swap first. That also finds the rows that the swaps bring to them.
template <int Count>
__device__ void swap_backwards(const Int* ipiv, int order, int (&positions)[Count]) {
#pragma unroll 4
  for (int i = order - 1; i >= 0; i--) {
    const int partner = ipiv[i] >= 1 && ipiv[i] <= order ? ipiv[i] - 1 : i;
#pragma unroll
    for (int& position : positions) position = position == i ? partner : (position == partner ? i : position);
  }
}

// Side x Side threads that own one matrix. It is cut into tiles of that size, and each thread holds one entry
// of every tile.
template <int Side>
struct Square {
  static constexpr int size = Side * Side;
  static constexpr int threads = std::max(size, 2 * warp_size);
  static constexpr int in_block = threads / size;

  __device__ static int rank() { return int(threadIdx.x) % size; }
  __device__ static int place() { return int(threadIdx.x) / size; }
  // Squares past the batch's end go along for the barriers' sake, and must store nothing.
  __device__ static Index problem() { return Index(blockIdx.x) * in_block + place(); }
  __device__ static void meet() { size > warp_size ? __syncthreads() : __syncwarp(); }

  // Neighbouring threads take neighbouring memory.
  template <class N>
  __device__ explicit Square(Strided<N> matrix)
      : row(matrix.row_step == 1 ? rank() % Side : rank() / Side),
        col(matrix.row_step == 1 ? rank() / Side : rank() % Side) {}

  int row;
  int col;
};

}  // namespace hyla::cuda
