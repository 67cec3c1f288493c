// Sums of products of whole tiles, on the tensor cores. Only double precision gains by them.
#pragma once

#include "runtime/cuda/kernel/tensor.cuh"
#include "runtime/cuda/kernel/tile.cuh"

namespace hyla::cuda {

template <class N>
class TileProducts {
  static constexpr int order = tile_order<N>;
  static constexpr int step = 16;
  static constexpr int warps_across = order / 16;
  static constexpr int warp_rows = order * warps_across / (tile_threads / warp_size);
  using Sum = WarpSum<N, warp_rows, 16>;

 public:
  // Adds X^H Y.
  __device__ void add(Tile<N>& x, Tile<N>& y, bool upper_only) {
    if (upper_only && warp_row() >= warp_col() + 16) return;
    const int lane = int(threadIdx.x) % warp_size;
    // In this order a warp's reads fall in different banks.
    const auto depth = [&](int e) {
      const int within = RealNumber<N> ? lane % 4 : e;
      return within % 2 + within / 2 * 8 + 2 * (RealNumber<N> ? e : lane % 4);
    };
#pragma unroll
    for (int k = 0; k < order; k += step) {
      sum_.template add<step>(
          [&](int i, int e) { return conjugate(x(k + depth(e), warp_row() + i + lane / 4)); },
          [&](int j, int e) { return y(k + depth(e), warp_col() + j + lane / 4); });
    }
  }

  // The whole block subtracts the sum from its cells, by way of the tile.
  __device__ void subtract_from(Cells<N>& cells, Tile<N>& tile) const {
    __syncthreads();
#pragma unroll
    for (int e = 0; e < Sum::rows * Sum::cols; e++) {
      const int m = e % Sum::rows;
      const int n = e / Sum::rows;
      tile(warp_row() + Sum::row(m), warp_col() + Sum::col(n)) = sum_.entry(m, n);
    }
    __syncthreads();
    for_each_cell<order>(
        [&](int a, int b) { cells.at[a][b] = minus(cells.at[a][b], tile(cell_row(a), cell_col(b))); });
  }

 private:
  __device__ static int warp_row() { return int(threadIdx.x) / warp_size / warps_across * warp_rows; }
  __device__ static int warp_col() { return int(threadIdx.x) / warp_size % warps_across * 16; }

  Sum sum_;
};

}  // namespace hyla::cuda
