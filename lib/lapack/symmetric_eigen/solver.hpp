#pragma once

#include <memory>

#include "lapack/symmetric_eigen/eigen.hpp"

namespace hyla {

// decompose_hermitian for a caller that must have all memory before it changes anything itself.
class HermitianSolver {
 public:
  virtual ~HermitianSolver() = default;

  virtual Index decompose(Int* info) const = 0;
};

// Takes the memory. The order is at least 1.
template <Scalar T>
std::unique_ptr<HermitianSolver> solver_for(Executor& executor, const EigenProblem<T>& problem);

}  // namespace hyla
