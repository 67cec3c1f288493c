#include "runtime/cuda/check.hpp"

#include "core/error.hpp"

namespace hyla::cuda {
namespace {

[[noreturn]] void fail(hyla_int code, cudaError_t status, const char* action) {
  // Reported here, so the caller's own next cudaGetLastError must not find it.
  cudaGetLastError();
  throw Error(code, text("CUDA could not ", action, ": ", cudaGetErrorString(status)));
}

}  // namespace

void check(cudaError_t status, const char* action) {
  if (status != cudaSuccess) fail(HYLA_ERROR_CUDA, status, action);
}

void check_setup(cudaError_t status, const char* action) {
  if (status == cudaErrorMemoryAllocation) fail(HYLA_ERROR_OUT_OF_MEMORY, status, action);
  check(status, action);
}

}  // namespace hyla::cuda
