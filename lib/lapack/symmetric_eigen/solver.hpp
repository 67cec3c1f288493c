#pragma once

#include "lapack/symmetric_eigen/eigen.hpp"
#include "lapack/two_stage/band_solver.hpp"
#include "lapack/two_stage/normalizer.hpp"

namespace hyla {

// decompose_hermitian for a caller that must have all memory before it changes anything itself.
template <Scalar T>
class HermitianSolver {
 public:
  // The order is at least 1.
  HermitianSolver(Executor& executor, Index order, bool with_vectors);

  Index decompose(EigenProblem<T> problem, Int* info) const;

 private:
  // The last of the first stage's reflectors, whose product is worth forming for so many vectors.
  Range reflectors_to_form(Index vectors) const;
  // Where such reflectors are stored, and then their product.
  Matrix<T> square_of(Range reflectors) const;
  void apply_first_stage(Range formed, Matrix<T> vectors) const;

  Executor& executor_;
  Stream& stream_;
  Normalizer<T> normalizer_;
  BandReduction<T> reduction_;
  BandSolver<T> solver_;
  Buffer<Real<T>> all_values_;
  Buffer<T> work_;
  // Only with vectors.
  std::optional<QrWorkspace<T>> workspace_;
};

}  // namespace hyla
