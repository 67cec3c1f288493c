// Matrices whose singular values are known by construction, so that no other solver is needed to check them.
#pragma once

#include "timing/matrices/generators.hpp"

namespace hyla {

// Those of with_condition and with_known_values, from the largest down.
template <Scalar T>
Dense<Real<T>> known_values(Index count, double condition) {
  return Dense<Real<T>>::from(count, 1, [&](Index i, Index) {
    return std::pow(condition, -double(i) / double(std::max<Index>(1, count - 1)));
  });
}

// Of any shape: a square matrix, spread over the longer side by an orthogonal transform.
template <Scalar T>
Dense<T> with_known_values(Index rows, Index cols, double condition) {
  const Index count = std::min(rows, cols);
  const Index length = std::max(rows, cols);
  Dense<T> square = with_condition<T>(count, condition, false);
  if (rows == cols) return square;
  Dense<T> a(rows, cols);
  for_each_column(length, count, [&](Index j) {
    const auto add = [&](T unit, auto part_of) {
      std::vector<Real<T>> x(length);
      for (Index i = 0; i < count; i++) x[i] = part_of(square(i, j));
      butterflies(x, Direction::forward);
      for (Index i = 0; i < length; i++) (rows > cols ? a(i, j) : a(j, i)) += unit * x[i];
    };
    add(T{1}, [](T entry) { return std::real(entry); });
    if constexpr (ComplexScalar<T>) add(T{0, 1}, [](T entry) { return entry.imag(); });
  });
  return a;
}

}  // namespace hyla
