#include "hog.hpp"

namespace hyla::test {
namespace {

__device__ unsigned long long nanoseconds() {
  unsigned long long now = 0;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

// A block holds an SM by its shared memory.
__global__ void hog_kernel(int microseconds) {
  for (const unsigned long long start = nanoseconds(); nanoseconds() - start < 1000ULL * microseconds;)
    continue;
}

}  // namespace

cudaError_t hog_the_card(cudaStream_t stream, int multiprocessors, int microseconds) {
  int bytes = 0;
  cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);
  cudaFuncSetAttribute(hog_kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  cudaLaunchConfig_t config{dim3(multiprocessors), dim3(1024), std::size_t(bytes), stream, nullptr, 0};
  return cudaLaunchKernelEx(&config, hog_kernel, microseconds);
}

}  // namespace hyla::test
