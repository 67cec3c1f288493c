#pragma once

#include <cuda_runtime_api.h>

namespace hyla::cuda {

// Throws unless `status` is success. `action` completes "CUDA could not ...".
void check(cudaError_t status, const char* action);

// The same for what a call does before it writes. Only this throws HYLA_ERROR_OUT_OF_MEMORY, which promises
// that the input is intact, so that the call can start again in another way. CUDA can also run out in
// mid-call, when it loads a kernel.
void check_setup(cudaError_t status, const char* action);

}  // namespace hyla::cuda
