// Stores one integer in a stream's order. The kernel is a single thread.
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/store.hpp"

namespace hyla::cuda {
namespace {

__global__ void store_kernel(const Int* condition, Int value, Int* to) {
  if (condition == nullptr || *condition != 0) *to = value;
}

}  // namespace

void store_integer(const Gpu& gpu, const Int* condition, Int value, Int* to) {
  launch(gpu, store_kernel, {1, 1}, condition, value, to);
}

int compiled_capability() {
  cudaFuncAttributes compiled{};
  check(cudaFuncGetAttributes(&compiled, store_kernel), "load Hyla's kernels");
  return compiled.ptxVersion;
}

}  // namespace hyla::cuda
