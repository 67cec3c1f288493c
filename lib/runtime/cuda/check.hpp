#pragma once

#include <cuda_runtime_api.h>

namespace hyla::cuda {

// Throws unless `status` is success. `action` completes "CUDA could not ...".
void check(cudaError_t status, const char* action);

// The same for the set-up that a call does before it writes any result. Only this check throws
// HYLA_ERROR_OUT_OF_MEMORY, which promises that the input is intact, so that the call can start again in
// another way. If CUDA runs out in mid-call, as it can when it loads a kernel, that is HYLA_ERROR_CUDA.
void check_setup(cudaError_t status, const char* action);

}  // namespace hyla::cuda
