#pragma once

#include <climits>

#include "executors/cuda/kernels/numbers.cuh"

namespace hyla::cuda {

// A row's claim to be the pivot. The largest size wins, then the lowest position, as in LAPACK.
// Sizes are compared by their bits, which orders NaN too: some row always wins.
struct alignas(16) Claim {
  unsigned high;
  unsigned low;
  unsigned position;
  int row;  // where the row is stored

  __device__ bool beats(const Claim& other) const {
    const std::uint64_t size = std::uint64_t(high) << 32 | low;
    const std::uint64_t other_size = std::uint64_t(other.high) << 32 | other.low;
    return size > other_size || (size == other_size && position < other.position);
  }
};

// Loses to every row. Different `index`es never tie.
__device__ inline Claim no_claim(unsigned index) { return {0, 0, unsigned(INT_MAX) + index, 0}; }

template <class N>
__device__ Claim claim_of(N value, int position, int row) {
  const auto size = pivot_size(value);
  if constexpr (sizeof(size) == 4) {
    return {__float_as_uint(size) & INT_MAX, 0, unsigned(position), row};
  } else {
    return {unsigned(__double2hiint(size) & INT_MAX), unsigned(__double2loint(size)), unsigned(position),
            row};
  }
}

__device__ inline unsigned warp_max(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(all_lanes, value);
#else
  for (int distance = warp_size / 2; distance > 0; distance /= 2) {
    value = max(value, __shfl_xor_sync(all_lanes, value, distance));
  }
  return value;
#endif
}

// The warp's best size and position; `row` stays the lane's own. It has no branch, so that the compiler
// can fill its waits with other work.
template <bool UsesLow = true>
__device__ Claim best_in_warp(Claim mine) {
  const unsigned high = warp_max(mine.high);
  const unsigned low = UsesLow ? warp_max(mine.high == high ? mine.low : 0) : 0;
  const unsigned position = ~warp_max(mine.high == high && mine.low == low ? ~mine.position : 0);
  return {high, low, position, mine.row};
}

// The lane with the best claim. The high bits nearly always decide.
__device__ inline int best_lane(Claim mine) {
  unsigned leaders = __ballot_sync(all_lanes, mine.high == warp_max(mine.high));
  if ((leaders & (leaders - 1)) != 0)
    leaders = __ballot_sync(all_lanes, mine.position == best_in_warp(mine).position);
  return warp_size - 1 - __clz(int(leaders));
}

// Below a zero pivot the column is all zeros, and stays so.
template <class N>
__device__ N multiplier(N value, N pivot) {
  return is_zero(pivot) ? value : divide(value, pivot);
}

}  // namespace hyla::cuda
