// The Hermitian eigenproblem. All is queued on the executor's main stream.
#pragma once

#include <optional>

#include "runtime/executor.hpp"

namespace hyla {

template <class T>
struct EigenProblem {
  Uplo uplo;
  Matrix<T> a;  // its triangle is destroyed
  // The wanted eigenvalues, as positions in rising order. If there is an interval (first, second], those
  // within it are wanted instead.
  Range places;
  std::optional<std::pair<Real<T>, Real<T>>> interval;
  // Both have room for all that may be found. If `vectors` is empty, none are computed. It may also be a
  // itself.
  Matrix<Real<T>> values;
  Matrix<T> vectors;
};

// syev, syevd, syevr and their complex counterparts: writes the wanted eigenvalues in rising order, and their
// vectors as columns. Returns how many there are. The host waits only if there is an interval. *info gets 1
// if the triangle holds NaN or Inf, and the results are then NaN.
template <Scalar T>
Index decompose_hermitian(Executor& executor, EigenProblem<T> problem, Int* info);

}  // namespace hyla
