// trsyl: Bartels and Stewart's substitution, by tiles. The tiles on one antidiagonal of X are solved side by
// side, and products subtract them from the others.
#pragma once

#include "runtime/executor.hpp"

namespace hyla {

// op(A) X + sign X op(B) = scale C, where A and B are Schur forms. X replaces C.
template <Scalar T>
struct SylvesterProblem {
  Factor<T> a;
  Factor<T> b;
  int sign;
  Matrix<T> c;
};

template <class R>
struct SylvesterOutcome {
  R scale = 1;
  // Whether A and -sign B have eigenvalues so close that they had to be moved apart.
  bool perturbed = false;
};

// The host waits.
template <Scalar T>
SylvesterOutcome<Real<T>> solve_sylvester(Executor& executor, const SylvesterProblem<T>& problem);

}  // namespace hyla
