// What code that runs on both the CPU and the GPU needs from the compiler.
#pragma once

#ifdef __CUDACC__
#define PORTABLE __host__ __device__ __forceinline__
#else
#define PORTABLE [[gnu::always_inline]] inline
#endif

namespace wavefront {

// From Hopper on, a hyperplane's kernel starts before the previous one has finished.
PORTABLE void await_previous_hyperplane() {
#if __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
#endif
}

// Passes the L1 cache, which may hold what an overlapping kernel has since overwritten.
PORTABLE double read_latest(const double* address) {
#ifdef __CUDA_ARCH__
  return __ldcg(address);
#else
  return *address;
#endif
}

}  // namespace wavefront
