// Matrices with a given property, for tests and timings.
#pragma once

#include "timing/residuals.hpp"

namespace hyla {

// Its singular values fall evenly, on a logarithmic scale, by about `condition`. No scaling of its rows or
// columns helps.
template <Scalar T>
Dense<T> ill_conditioned(Index rows, Index cols, double condition) {
  const Index rank = std::min(rows, cols);
  Dense<T> graded = random_matrix<T>(rows, rank, 11);
  for_each_column(rows, rank, [&](Index j) {
    const auto weight = Real<T>(std::pow(condition, -double(j) / double(rank)));
    for (Index i = 0; i < rows; i++) graded(i, j) *= weight;
  });
  return product(graded, random_matrix<T>(rank, cols, 12));
}

// LAPACK's uplo and diag.
struct Shape {
  char uplo;
  char diag = 'N';

  bool stores(Index i, Index j) const { return i == j ? diag == 'N' : (i < j) == (uplo == 'U'); }
};

template <Scalar T>
Dense<T> triangle_of(Shape shape, const Dense<T>& a) {
  return Dense<T>::from(a.rows(), a.cols(),
                        [&](Index i, Index j) { return shape.stores(i, j) ? a(i, j) : T(i == j ? 1 : 0); });
}

template <Scalar T>
Dense<T> hermitian_of(char uplo, const Dense<T>& a) {
  return Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) {
    return Shape{uplo}.stores(i, j) ? a(i, j) : conjugate_of(a(j, i));
  });
}

// Hermitian, and positive definite by a wide margin: a random one's eigenvalues lie within 2 sqrt(n) of 0.
template <Scalar T>
Dense<T> positive_definite(Index n, std::uint64_t seed) {
  const auto shift = Real<T>(3 * std::sqrt(double(n)) + 1);
  return Dense<T>::from(n, n, [&](Index i, Index j) {
    if (i == j) return T(shift);
    return i > j ? random_entry<T>(i + j * n, seed) : conjugate_of(random_entry<T>(j + i * n, seed));
  });
}

}  // namespace hyla
