#include "executors/cuda/check.hpp"

#include "core/error.hpp"

namespace hyla::cuda {

void check(cudaError_t status, const char* action) {
  if (status == cudaSuccess) return;
  // Reported here, so the caller's own next cudaGetLastError must not find it.
  cudaGetLastError();
  throw Error(status == cudaErrorMemoryAllocation ? HYLA_ERROR_OUT_OF_MEMORY : HYLA_ERROR_CUDA,
              text("CUDA could not ", action, ": ", cudaGetErrorString(status)));
}

}  // namespace hyla::cuda
