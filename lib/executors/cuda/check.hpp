#pragma once

#include <cuda_runtime_api.h>

namespace hyla::cuda {

// Throws unless `status` is success. `action` completes "CUDA could not ...".
void check(cudaError_t status, const char* action);

}  // namespace hyla::cuda
