// Runs many problems of one shape in device memory. The work is queued on the executor's main stream, and the
// host waits only in getri of large matrices.
#pragma once

#include "lapack/batch/problem.hpp"
#include "runtime/executor.hpp"

namespace hyla {

// Whether one kernel takes the whole batch. Larger matrices go through the usual routines, one by one.
template <Scalar T>
bool suits_batch_kernel(const Tuning& tuning, const BatchProblem<T>& problem) {
  // The kernels are slow on one matrix, but take many in the same time.
  const bool has_block_kernel =
      problem.is_hermitian() || (problem.writes_pivots() && problem.a.first.rows() <= longest_blocked_column);
  const Index company = std::clamp<Index>(problem.count / (has_block_kernel ? 1 : 16), 1, 5);
  return problem.a.entries() + problem.b.entries() <= company * tuning.batch_kernel_entries;
}

// On a tiny matrix the launches take all the time, and a batch's kernel is only one.
template <Scalar T>
bool suits_one_launch(const Tuning& tuning, const BatchProblem<T>& problem) {
  const Index entries = problem.a.entries() + problem.b.entries();
  const bool is_gels = problem.routine == BatchRoutine::refined_gels;
  const bool heavy = problem.routine == BatchRoutine::geqrf || (is_gels && problem.a.first.cols() > 16);
  const Index factor = heavy ? 1 : (problem.routine == BatchRoutine::getri ? 3 : 4);
  if (entries == 0 || entries > factor * tuning.lone_kernel_entries) return false;
  // Refinement keeps a copy of the problem in shared memory, for which any card has this much room.
  if (is_gels && (entries > tuning.gels_refined_entries || entries * Index(sizeof(T)) > (48 << 10)))
    return false;
  // Outside registers, each column takes a few barriers.
  return problem.routine == BatchRoutine::geqrf || problem.routine == BatchRoutine::getri ||
         problem.a.first.cols() <= 40;
}

// Runs a single call as a batch of one if that suits it, and returns whether it did. orgqr and ormqr need no
// info.
template <Scalar T>
bool run_as_lone_batch(Executor& executor, BatchProblem<T> problem, Int* info = nullptr) {
  if (!suits_one_launch(executor.tuning(), problem)) return false;
  problem.count = 1;
  problem.info = {{packed(info, 1)}};
  executor.main().enqueue(problem);
  return true;
}

// Solves each problem in place as its LAPACK routine would, and writes an info for each.
template <Scalar T>
void run_batch(Executor& executor, const BatchProblem<T>& problem);

}  // namespace hyla
