// Matrices with a given property, for tests and timings.
#pragma once

#include <bit>
#include <numbers>
#include <random>

#include "cli/matrices/residuals.hpp"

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

// An orthogonal transform that mixes all entries in n log n steps: Hadamard's, if n is a power of two.
template <class R>
void butterflies(std::vector<R>& x, Direction direction) {
  const auto n = Index(x.size());
  const int levels = std::bit_width(x.size() - 1);
  for (int level = 0; level < levels; level++) {
    const Index gap = Index{1} << (direction == Direction::forward ? level : levels - 1 - level);
    for (Index first = 0; first + gap < n; first += 2 * gap) {
      for (Index i = first; i < std::min(first + gap, n - gap); i++) {
        const R sum = (x[i] + x[i + gap]) * std::numbers::sqrt2_v<R> / 2;
        x[i + gap] = (x[i] - x[i + gap]) * std::numbers::sqrt2_v<R> / 2;
        x[i] = sum;
      }
    }
  }
}

// Square, with singular values that fall evenly on a logarithmic scale from 1 to exactly 1 / condition. It
// takes only n^2 log n steps to make.
template <Scalar T>
Dense<T> with_condition(Index n, double condition, bool positive) {
  std::mt19937 random(n);
  std::vector<Real<T>> values(n);
  std::vector<Index> places(n);
  std::vector<T> phases(n);
  for (Index i = 0; i < n; i++) {
    values[i] = Real<T>(std::pow(condition, -double(i) / double(std::max<Index>(1, n - 1))));
    places[i] = i;
    phases[i] = random_entry<T>(i, 13) / std::abs(random_entry<T>(i, 13));
  }
  std::shuffle(values.begin(), values.end(), random);
  if (!positive) std::shuffle(places.begin(), places.end(), random);
  Dense<T> a(n, n);
  for_each_column(n, n, [&](Index j) {
    std::vector<Real<T>> right(n);
    std::vector<Real<T>> left(n);
    right[j] = 1;
    butterflies(right, Direction::forward);
    for (Index i = 0; i < n; i++) left[i] = values[i] * right[places[i]];
    butterflies(left, Direction::backward);
    for (Index i = 0; i < n; i++) a(i, j) = i == j ? left[i] : phases[i] * left[i] * conjugate_of(phases[j]);
  });
  return a;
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
