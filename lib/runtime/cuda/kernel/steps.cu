// Runs a step. A warp takes an index.
#include "lapack/two_stage/band_steps.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 128;
constexpr int warps = threads / warp_size;

struct WarpLanes {
  template <class Visit>
  __device__ void visit(Range range, Visit each) const {
#pragma unroll 4
    for (Index i = range.begin + threadIdx.x % warp_size; i < range.end; i += warp_size) each(i);
  }

  template <class V, class Combine>
  __device__ V reduce(V value, Combine combine) const {
#pragma unroll
    for (int distance = 1; distance < warp_size; distance *= 2)
      value = combine(value, __shfl_xor_sync(all_lanes, value, distance));
    // The lanes must agree to the bit, since they branch on it.
    return __shfl_sync(all_lanes, value, 0);
  }

  __device__ static bool leads() { return threadIdx.x % warp_size == 0; }

  // Most values raise nothing, and a load is cheaper than an atomic.
  __device__ static void raise(Int* tally, Int value) {
    if (value > *tally) atomicMax(tally, value);
  }
};

template <class Each>
__global__ __launch_bounds__(threads) void step_kernel(Index count, const Each each) {
  await_previous_kernel();
  let_next_kernel_start();
  for (Index index = Index(blockIdx.x) * warps + threadIdx.x / warp_size; index < count;
       index += Index(gridDim.x) * warps)
    each(WarpLanes{}, index);
}

}  // namespace

void for_each_index(const Site& site, Index count, const Step& step) {
  if (count == 0) return;
  // A few waves of blocks at most, since some steps of a million indices find nothing to do.
  const Grid grid{std::min<Index>(divide_up(count, warps), 64 * site.card.multiprocessors), threads, 0,
                  Start::early};
  // Steps come by the dozen, and many are shorter than the gap between two launches.
  Site hurried = site;
  hurried.critical = true;
  std::visit([&]<class Each>(const Each& each) { launch(hurried, step_kernel<Each>, grid, count, each); },
             step.each);
}

}  // namespace hyla::cuda
