// The checks that the SVD and the symmetric eigenproblem share.
#pragma once

#include "timing/matrices/known_values.hpp"
#include "timing/routines/entry.hpp"

namespace hyla::timing {

// Without vectors there is no residual to form, so A is then made from the values that it must give. They
// fall from 1 to the inverse of this number.
template <Scalar T>
double known_condition(const Problem<T>& p) {
  return p.condition > 1 ? p.condition : 100;
}

// The factor by which the rounding errors may grow.
template <Scalar T>
Index spectral_order(const Problem<T>& p) {
  return p.k + Index(std::sqrt(p.m + p.n));
}

template <Scalar T>
double values_residual(const Problem<T>& p, const Data<T>& result) {
  return distance(top_rows(result.values, p.k), p.expected_values, spectral_order(p));
}

// For A = U diag(values) V^H, the worst of the reconstruction and the orthogonality of U and of V. The two
// functions multiply a vector by V and by V^H.
template <Scalar T>
double decomposition_residual(const Problem<T>& p, const Dense<T>& u, const Dense<Real<T>>& values,
                              auto times_v, auto times_vh) {
  const Dense<T> z = probe<T>(p.n);
  const Dense<T> y = probe<T>(p.k);
  Dense<T> middle = times_vh(z);
  for (Index i = 0; i < p.k; i++) middle(i) *= values(i);
  const Index order = spectral_order(p);
  return worse(
      distance(product(u, middle), product(p.input().a, z), order),
      worse(distance(adjoint_product(u, product(u, y)), y, order), distance(times_vh(times_v(y)), y, order)));
}

}  // namespace hyla::timing
