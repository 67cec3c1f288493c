// Batches. All is queued on the executor's main stream; only getri of large matrices waits.
#pragma once

#include "executors/executor.hpp"

namespace hyla {

// Whether one kernel takes the whole batch. Larger matrices go through the usual routines, one by one.
template <Scalar T>
bool suits_batch_kernel(const Tuning& tuning, const BatchProblem<T>& problem) {
  return problem.a.entries() + problem.b.entries() <= tuning.batch_kernel_entries;
}

// Column-major.
template <Scalar T>
void run_batch(Executor& executor, const BatchProblem<T>& problem);

}  // namespace hyla
