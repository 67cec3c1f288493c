// syevd and gesdd on many matrices of one shape.
#pragma once

#include "lapack/batch_spectral/problem.hpp"
#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"

namespace hyla {

// For a batch in device memory. The work is queued on the executor's main stream.
template <Scalar T>
void decompose_batch(Executor& executor, const SpectralBatch<T>& problem);

// For one in host memory, which goes through the device in parts. It takes all its device memory first.
template <Scalar T>
void decompose_batch_from_host(Staging& staging, const SpectralBatch<T>& problem);

}  // namespace hyla
