// Runs a step. A warp takes an index.
#include "executors/cuda/kernels/launch.cuh"
#include "executors/steps/step.hpp"

namespace hyla::cuda {
namespace {

constexpr int threads = 128;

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
};

template <class Each>
__global__ __launch_bounds__(threads) void step_kernel(Index count, const Each each) {
  const Index index = (Index(blockIdx.x) * threads + threadIdx.x) / warp_size;
  if (index < count) each(WarpLanes{}, index);
}

}  // namespace

void for_each_index(const Site& site, Index count, const Step& step) {
  if (count == 0) return;
  const Grid grid{divide_up(count, threads / warp_size), threads};
  std::visit([&]<class Each>(const Each& each) { launch(site, step_kernel<Each>, grid, count, each); },
             step.each);
}

}  // namespace hyla::cuda
