// A diamond is the k-th reflectors of 16 consecutive sweeps. Each starts one row below the last, which gives
// their vectors that shape. The tensor cores apply it to a warp's window as a block reflector.
#pragma once

#include "lapack/two_stage/cuda/band_width.cuh"
#include "runtime/cuda/kernel/tensor.cuh"

namespace hyla::cuda {

constexpr int diamond_sweeps = 16;
constexpr int diamond_threads = diamond_sweeps * diamond_sweeps;

// The rows that a diamond spans, counted from the one above its first reflector.
template <class N>
constexpr int diamond_rows = width<N> + diamond_sweeps;

// A diamond in shared memory, with its ones and zeros written out.
template <class N>
struct PlainDiamond {
  N v[diamond_sweeps][diamond_rows<N> + 1];
  N tau[diamond_sweeps];
};

// A warp holds 16 columns, in tiles of 8 rows. These place a lane's four entries of a tile.
__device__ inline int row_in_tile(int e) { return int(threadIdx.x) % 4 + e % 2 * 4; }
__device__ inline int col_in_tile(int e) { return int(threadIdx.x) % warp_size / 4 + e / 2 * 8; }

// C += Y (V^H C), where Y = -V T. The tensor cores work on the transposes, so that the tiles of C are both
// the first product's left factor and the second one's sums.
template <class N>
struct Diamond {
  static constexpr int tiles = diamond_rows<N> / 8;

  // A lane's part of an 8 x 8 right factor.
  struct alignas(16) Pair {
    N at[2];
  };

  // By the whole block.
  __device__ void make(PlainDiamond<N>& plain) {
    __shared__ N gram[diamond_sweeps][diamond_sweeps];
    __shared__ N product[diamond_sweeps][diamond_rows<N> + 1];
    const int thread = int(threadIdx.x);
    N sum{};
    for (int row = 0; row < diamond_rows<N>; row++)
      sum = plus_product(sum, conjugate(plain.v[thread / diamond_sweeps][row]),
                         plain.v[thread % diamond_sweeps][row]);
    gram[thread / diamond_sweeps][thread % diamond_sweeps] = sum;
    __syncthreads();
    for (int j = 0; thread < diamond_rows<N> && j < diamond_sweeps; j++) {
      sum = plain.v[j][thread];
      for (int i = 0; i < j; i++) sum = plus_product(sum, product[i][thread], gram[i][j]);
      product[j][thread] = minus_product(N{}, sum, plain.tau[j]);
    }
    __syncthreads();
    // A lane's sums lie side by side in the instruction, but four apart in the window.
    const int lane = thread % warp_size;
    const int across = lane / 8 + lane / 4 % 2 * 4;
    for (int n = thread / warp_size; n < 2 * tiles; n += diamond_threads / warp_size) {
      const int row = n / 2 * 8;
      const int j = n % 2 * 8;
      for (int e = 0; e < 2; e++) {
        v[n / 2][n % 2][lane].at[e] = conjugate(plain.v[j + across][row + row_in_tile(e)]);
        y[n / 2][n % 2][lane].at[e] = product[j + row_in_tile(e)][row + across];
      }
    }
  }

  // The tiles that are left out are zeros.
  __device__ void apply(N (*c)[4]) const {
    const int lane = int(threadIdx.x) % warp_size;
    N w[2][4] = {};
#pragma unroll
    for (int t = 0; t + 1 < tiles; t++) {
      add(w[0], c[t], v[t][0][lane]);
      add(w[1], c[t + 1], v[t + 1][1][lane]);
    }
#pragma unroll
    for (int t = 0; t + 1 < tiles; t++) add(c[t], w[0], y[t][0][lane]);
#pragma unroll
    for (int t = 0; t < tiles; t++) add(c[t], w[1], y[t][1][lane]);
  }

  __device__ static void add([[maybe_unused]] N (&sums)[4], [[maybe_unused]] const N (&a)[4],
                             [[maybe_unused]] Pair b) {
#if __CUDA_ARCH__ >= 800
    if constexpr (RealNumber<N>) {
      tensor_step<8>(sums, {a[0], a[2], a[1], a[3]}, b.at);
    } else {
      double re[4] = {sums[0].re, sums[1].re, sums[2].re, sums[3].re};
      double im[4] = {sums[0].im, sums[1].im, sums[2].im, sums[3].im};
      tensor_step<8>(re, {a[0].re, a[2].re, a[1].re, a[3].re}, {b.at[0].re, b.at[1].re});
      tensor_step<8>(im, {a[0].re, a[2].re, a[1].re, a[3].re}, {b.at[0].im, b.at[1].im});
      tensor_step<8>(re, {a[0].im, a[2].im, a[1].im, a[3].im}, {-b.at[0].im, -b.at[1].im});
      tensor_step<8>(im, {a[0].im, a[2].im, a[1].im, a[3].im}, {b.at[0].re, b.at[1].re});
#pragma unroll
      for (int e = 0; e < 4; e++) sums[e] = {re[e], im[e]};
    }
#endif
  }

  Pair v[tiles][2][warp_size];
  Pair y[tiles][2][warp_size];
};

}  // namespace hyla::cuda
