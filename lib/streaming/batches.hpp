#pragma once

#include "transfer/staged_matrix.hpp"

namespace hyla {

// Runs a batch that is in host memory, a few matrices at a time. Returns when all results are there.
template <Scalar T>
void stream_batch(Staging& staging, const BatchProblem<T>& problem);

}  // namespace hyla
