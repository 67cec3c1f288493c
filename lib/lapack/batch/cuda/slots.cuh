// The pivot search in a column that a group of lanes holds in registers. Rows never move. Each stays in its
// slot, which is a lane and a register, and tracks its position, the row that the swaps so far have made it.
#pragma once

#include "lapack/batch/cuda/common.cuh"

namespace hyla::cuda {

// No column has this many slots.
constexpr int slots = 1024;

struct SlotPivot {
  int slot;
  int position;
  bool zero;
};

template <int Lanes>
__device__ unsigned group_max(unsigned value) {
  int left = Lanes;
#if __CUDA_ARCH__ >= 800
  if constexpr (Lanes == warp_size) {
    value = __reduce_max_sync(all_lanes, value);
    left = 1;
  }
#endif
#pragma unroll
  for (int bit = left / 2; bit > 0; bit /= 2) value = max(value, __shfl_xor_sync(all_lanes, value, bit));
  return value;
}

template <int Lanes, class N, int Rows>
__device__ N in_slot(const N (&column)[Rows], int slot) {
  N mine = column[0];
#pragma unroll
  for (int r = 1; r < Rows; r++) mine = slot >= r * Lanes ? column[r] : mine;
  return mine;
}

template <int Lanes, class N, int Rows>
__device__ N from_slot(const N (&column)[Rows], int slot) {
  return from_lane(in_slot<Lanes>(column, slot), slot, Lanes);
}

// The largest entry at positions from `top` to `bottom`, and among equals the first. Sizes are compared by
// their bits.
template <int Lanes, class N, int Rows>
__device__ SlotPivot find_pivot(const N (&column)[Rows], const int (&positions)[Rows], int top, int bottom) {
  std::uint64_t key = 0;
  unsigned tag = 0;
#pragma unroll
  for (int r = 0; r < Rows; r++) {
    const auto size = small::pivot_size(column[r]);
    const std::uint64_t own_key = sizeof(size) == 4 ? __float_as_uint(size) : __double_as_longlong(size);
    const unsigned own_tag = (slots - positions[r]) * slots + r * Lanes + threadIdx.x % Lanes;
    if (positions[r] >= top && positions[r] < bottom &&
        (own_key > key || (own_key == key && own_tag > tag))) {
      key = own_key;
      tag = own_tag;
    }
  }
  const unsigned high = sizeof(RealOf<N>) == 4 ? 0 : group_max<Lanes>(key >> 32);
  const unsigned low = group_max<Lanes>(key >> 32 == high ? unsigned(key) : 0);
  tag = group_max<Lanes>(key >> 32 == high && unsigned(key) == low ? tag : 0);
  return {int(tag % slots), slots - int(tag / slots), (high | low) == 0};
}

}  // namespace hyla::cuda
