// Runs a step (see runtime/step.hpp) on the GPU. A warp owns one index at a time, and its threads are the
// step's lanes.
#pragma once

#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"
#include "runtime/step.hpp"

namespace hyla::cuda {
constexpr int step_threads = 128;
constexpr int step_warps = step_threads / warp_size;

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
  __device__ static void meet() { __syncwarp(); }

  // Most values raise nothing, and a load is cheaper than an atomic.
  __device__ static void raise(Int* tally, Int value) {
    if (value > *tally) atomicMax(tally, value);
  }
};

template <class Each>
__global__ __launch_bounds__(step_threads) void step_kernel(Index count, const Each each) {
  await_previous_kernel();
  let_next_kernel_start();
  for (Index index = Index(blockIdx.x) * step_warps + threadIdx.x / warp_size; index < count;
       index += Index(gridDim.x) * step_warps)
    each(WarpLanes{}, index);
}

constexpr int turn_threads = 512;

template <class... Loop>
__global__ __launch_bounds__(turn_threads) void turns_kernel(Loop... loops) {
  await_previous_kernel();
  let_next_kernel_start();
  const auto run = [](const auto& loop) {
    for (Index index = threadIdx.x / warp_size; index < loop.count; index += turn_threads / warp_size)
      loop.step(WarpLanes{}, index);
    __syncthreads();
  };
  (run(loops), ...);
}

// Steps come by the dozen, and many are shorter than the gap between two launches.
inline Gpu hurried(Gpu gpu) {
  gpu.critical = true;
  return gpu;
}

}  // namespace hyla::cuda

template <class Step>
void hyla::steps::ForEachIndex<Step>::on_gpu(const Gpu& gpu) const {
  using namespace cuda;
  // A few waves of blocks at most, since some steps of a million indices find nothing to do.
  const Grid grid{std::min<Index>(divide_up(count, step_warps), 64 * gpu.card.multiprocessors), step_threads,
                  0, Start::early};
  launch(hurried(gpu), step_kernel<Step>, grid, count, step);
}

template <class... Step>
void hyla::steps::InTurn<Step...>::on_gpu(const Gpu& gpu) const {
  using namespace cuda;
  const auto kernel = turns_kernel<ForEachIndex<Step>...>;
  std::apply(
      [&](const auto&... each) {
        launch(hurried(gpu), kernel, {1, turn_threads, 0, Start::early}, each...);
      },
      loops);
}

// Compiles a step's kernel, or those of a step that is a template over float and double.
#define HYLA_INSTANTIATE_STEP(...) \
  template void hyla::steps::ForEachIndex<hyla::steps::__VA_ARGS__>::on_gpu(const hyla::Gpu&) const
#define HYLA_INSTANTIATE_REAL_STEP(Step) \
  HYLA_INSTANTIATE_STEP(Step<float>);    \
  HYLA_INSTANTIATE_STEP(Step<double>)
// The same for a template over all four scalars.
#define HYLA_INSTANTIATE_SCALAR_STEP(Step)          \
  HYLA_INSTANTIATE_REAL_STEP(Step);                 \
  HYLA_INSTANTIATE_STEP(Step<std::complex<float>>); \
  HYLA_INSTANTIATE_STEP(Step<std::complex<double>>)
// Compiles the kernel for these steps in turn. It stands in their namespace.
#define HYLA_INSTANTIATE_TURNS(...) template void InTurn<__VA_ARGS__>::on_gpu(const Gpu&) const
