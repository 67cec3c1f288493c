#pragma once

#include <cuda_runtime_api.h>

namespace hyla::test {

// Queues a kernel that takes this many whole SMs for a while.
cudaError_t hog_the_card(cudaStream_t stream, int multiprocessors, int microseconds);

}  // namespace hyla::test
