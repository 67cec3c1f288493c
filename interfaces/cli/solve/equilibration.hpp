// Scales a system by powers of two, which round nothing, so that the units of its equations and unknowns
// affect neither the pivots nor the condition number.
#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "cli/matrices/dense.hpp"

namespace hyla::cli {

// Of two: one for each row, or for each column.
using Exponents = std::vector<int>;

template <Scalar T>
T times_power_of_two(T value, int exponent) {
  if constexpr (ComplexScalar<T>) {
    return {std::ldexp(value.real(), exponent), std::ldexp(value.imag(), exponent)};
  } else {
    return std::ldexp(value, exponent);
  }
}

// Each entry is scaled once, so that nothing overflows or underflows on the way.
template <Scalar T>
Dense<T> scaled_by(const Exponents& rows, const Dense<T>& a, const Exponents& cols) {
  return Dense<T>::from(a.rows(), a.cols(),
                        [&](Index i, Index j) { return times_power_of_two(a(i, j), rows[i] + cols[j]); });
}

// For A X = B subject to C X = D. Only what leaves X the same is scaled: the rows of a least-squares problem
// are weights, and the columns of a least-norm problem define the norm.
class Equilibration {
 public:
  template <Scalar T>
  Equilibration(const Dense<T>& a, const Dense<T>& b, const Dense<T>& c, const Dense<T>& d)
      : equations(largest_in_rows(a)), constraints(largest_in_rows(c)), unknowns(a.cols()), sides(b.cols()) {
    const bool constrained = c.rows() > 0;
    if (a.rows() > 0 && (constrained || a.rows() > a.cols()))
      std::ranges::fill(equations, int{std::ranges::max(equations)});
    for (int& exponent : equations) exponent = to_one(exponent);
    for (int& exponent : constraints) exponent = to_one(exponent);
    if (constrained || a.rows() >= a.cols()) {
      for_each_column(a.rows(), a.cols(), [&](Index j) {
        unknowns[j] =
            to_one(std::max(largest_in_column(equations, a, j), largest_in_column(constraints, c, j)));
      });
    }
    // A right-hand side is scaled down no more than it must be, which spares its small entries.
    constexpr int near_overflow = 1000;
    for (Index j = 0; j < b.cols(); j++) {
      const int up =
          to_one(std::max(largest_in_column(equations, b, j), largest_in_column(constraints, d, j)));
      sides[j] = up > 0 ? up : std::min(0, up + near_overflow);
    }
  }

  // X, from the solution of the scaled system.
  template <Scalar T>
  Dense<T> unscaled(const Dense<T>& y) const {
    return Dense<T>::from(Index(unknowns.size()), y.cols(), [&](Index i, Index j) {
      return times_power_of_two(y(i, j), unknowns[i] - sides[j]);
    });
  }

  Exponents equations;    // the rows of A and B
  Exponents constraints;  // the rows of C and D
  Exponents unknowns;     // the columns of A and C
  Exponents sides;        // the columns of B and D

 private:
  static constexpr int all_zero = std::numeric_limits<int>::min();

  static int to_one(int largest) { return largest == all_zero ? 0 : -largest; }

  template <Scalar T>
  static int exponent_of(T entry, int shift) {
    const double size = std::max(std::abs(std::real(entry)), std::abs(std::imag(entry)));
    return size == 0 || !std::isfinite(size) ? all_zero : std::ilogb(size) + shift;
  }

  template <Scalar T>
  static Exponents largest_in_rows(const Dense<T>& a) {
    constexpr Index strip = 512;
    Exponents largest(a.rows(), all_zero);
    for_each_column(strip * a.cols(), divide_up(a.rows(), strip), [&](Index k) {
      for (Index j = 0; j < a.cols(); j++) {
        for (Index i = k * strip; i < std::min<Index>((k + 1) * strip, a.rows()); i++)
          largest[i] = std::max(largest[i], exponent_of(a(i, j), 0));
      }
    });
    return largest;
  }

  template <Scalar T>
  static int largest_in_column(const Exponents& rows, const Dense<T>& a, Index j) {
    int largest = all_zero;
    for (Index i = 0; i < a.rows(); i++) largest = std::max(largest, exponent_of(a(i, j), rows[i]));
    return largest;
  }
};

}  // namespace hyla::cli
