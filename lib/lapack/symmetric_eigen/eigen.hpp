// The Hermitian eigenproblem. All is queued on the executor's main stream.
#pragma once

#include <optional>

#include "runtime/executor.hpp"

namespace hyla {

template <class T>
struct EigenProblem {
  Uplo uplo;
  Matrix<T> a;  // its triangle is destroyed
  // The places of the wanted values, in rising order; and of those, only the ones in (first, second].
  Range places;
  std::optional<std::pair<Real<T>, Real<T>>> interval;
  // With room for all that may be found. `vectors` may be empty, or a itself.
  Matrix<Real<T>> values;
  Matrix<T> vectors;
};

// Returns how many it finds, and waits only if there is an interval. *info gets 1 if the triangle holds NaN
// or Inf, and the results are then NaN.
template <Scalar T>
Index decompose_hermitian(Executor& executor, EigenProblem<T> problem, Int* info);

}  // namespace hyla
