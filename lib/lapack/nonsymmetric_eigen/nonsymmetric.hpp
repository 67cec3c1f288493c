// The drivers of the nonsymmetric eigenproblem. Arrays are in device memory, and one that is empty is not
// wanted. The host waits many times. Each gives LAPACK's info; if the matrix holds Inf or NaN, that is its
// order, and the results are NaN.
#pragma once

#include "lapack/schur/form.hpp"
#include "lapack/schur/multishift.hpp"

namespace hyla {

template <Scalar T>
struct NonsymmetricProblem {
  Matrix<T> a;
  bool permutes;
  bool scales;
  Eigenvalues<T> values;
  Matrix<T> left;
  Matrix<T> right;
  // geevx's scale, rconde and rcondv.
  Matrix<Real<T>> balancing;
  Matrix<Real<T>> value_conditions;
  Matrix<Real<T>> vector_conditions;
};

template <class R>
struct NonsymmetricOutcome {
  Int info;
  // What balancing has left to be reduced, and the balanced matrix's 1-norm.
  Range block;
  R norm;
};

// geevx. With vectors, A ends as the balanced matrix's Schur form.
template <Scalar T>
NonsymmetricOutcome<Real<T>> decompose_nonsymmetric(Executor& executor,
                                                    const NonsymmetricProblem<T>& problem);

// gees, without sorting.
template <Scalar T>
Int find_schur_form(Executor& executor, Matrix<T> a, Eigenvalues<T> values, Matrix<T> z);

// hseqr. z is multiplied by the Schur vectors, after it has become the identity if `z_starts_as_identity`.
template <Scalar T>
Int iterate_on_hessenberg(Executor& executor, const SchurProblem<T>& problem, bool z_starts_as_identity,
                          Eigenvalues<T> values);

}  // namespace hyla
