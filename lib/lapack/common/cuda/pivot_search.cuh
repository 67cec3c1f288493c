// The search for a pivot among the threads of a warp.
#pragma once

#include "runtime/cuda/kernel/numbers.cuh"

namespace hyla::cuda {

// This bit takes the place of a size's sign bit, so that any row's claim beats no_claim().
constexpr unsigned real_claim = 0x80000000;

// A row's claim to be the pivot. The largest size wins, then the lowest position, as in LAPACK.
// Sizes are compared by their bits, which orders NaN too: some row always wins.
struct alignas(16) Claim {
  unsigned high;
  unsigned low;
  int position;
  int row;  // where the row is stored

  __device__ bool beats(const Claim& other) const {
    const std::uint64_t size = std::uint64_t(high) << 32 | low;
    const std::uint64_t other_size = std::uint64_t(other.high) << 32 | other.low;
    return size > other_size || (size == other_size && position < other.position);
  }
};

__device__ inline Claim no_claim() { return {}; }

template <class N>
__device__ Claim claim_of(N value, int position, int row) {
  // The sign bit is overwritten, so a real number needs no fabs.
  const auto size = [&] {
    if constexpr (RealNumber<N>) {
      return value;
    } else {
      return fabs(value.re) + fabs(value.im);
    }
  }();
  if constexpr (sizeof(size) == 4) {
    return {__float_as_uint(size) | real_claim, 0, position, row};
  } else {
    return {unsigned(__double2hiint(size)) | real_claim, unsigned(__double2loint(size)), position, row};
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

// The lane with the best claim.
__device__ inline int best_lane(Claim mine) {
  bool leading = mine.high == warp_max(mine.high);
  leading &= mine.low == warp_max(leading ? mine.low : 0);
  leading &= ~unsigned(mine.position) == warp_max(leading ? ~unsigned(mine.position) : 0);
  return warp_size - 1 - __clz(int(__ballot_sync(all_lanes, leading)));
}

// A key is a claim's leading bits, with the claimant's number, below `count`, in place of the last few.
// One reduction of keys then names the winner, unless another key is too close to call.
__device__ inline unsigned key_of(unsigned high, unsigned number, unsigned count) {
  return (high & ~(count - 1)) | number;
}

__device__ inline bool too_close(unsigned key, unsigned best, unsigned count) {
  return (key ^ best) - 1 < count - 1 && best >= real_claim;
}

// Of up to a warp's worth of messages, the one with the best claim.
template <class Message>
__device__ const Message& best_of(const Message* messages, int count) {
  const int lane = int(threadIdx.x) % warp_size;
  const Claim& mine = messages[min(lane, count - 1)].claim;
  const unsigned key = key_of(mine.high, min(lane, count - 1), warp_size);
  const unsigned best = warp_max(key);
  int winner = int(best % warp_size);
  if (__builtin_expect(__any_sync(all_lanes, too_close(key, best, warp_size)), 0)) {
    winner = min(best_lane(mine), count - 1);
  }
  return messages[winner];
}

}  // namespace hyla::cuda
