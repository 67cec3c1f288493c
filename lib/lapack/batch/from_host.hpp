#pragma once

#include <vector>

#include "lapack/batch/problem.hpp"
#include "transfer/caller_matrix.hpp"

namespace hyla {

// Runs a batch that is in host memory, a few matrices at a time. If memory runs out after some results have
// been stored, it returns the problems that are left, whose input is whole.
template <Scalar T>
std::vector<Range> stream_batch(Staging& staging, const BatchProblem<T>& problem);

}  // namespace hyla
