// Jacobi's methods in long double: the oracle for small values, which they find to the relative accuracy that
// a graded matrix determines (Demmel and Veselić, 1992). Reference LAPACK does so for some drivers only.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "cli/matrices/dense.hpp"

namespace hyla::test::jacobi {

using Long = long double;

// The plane rotation that makes [a b; b c] diagonal.
struct Rotation {
  static bool is_needed(Long a, Long b, Long c) {
    return std::abs(b) > 0x1p-60L * std::sqrt(std::abs(a * c));
  }

  Rotation(Long a, Long b, Long c) {
    const Long ratio = (c - a) / (2 * b);
    tangent = std::copysign(1.0L, ratio) / (std::abs(ratio) + std::hypot(1.0L, ratio));
    cosine = 1 / std::hypot(1.0L, tangent);
  }

  void turn_columns(Dense<Long>& a, Index p, Index q) const {
    Long* const first = &a(0, p);
    Long* const second = &a(0, q);
    for (Index i = 0; i < a.rows(); i++) {
      const Long x = first[i];
      first[i] = cosine * (x - tangent * second[i]);
      second[i] = cosine * (second[i] + tangent * x);
    }
  }

  Long tangent;
  Long cosine;
};

// Until rotate(p, q) is false for every pair.
template <class Rotate>
void sweep(Index order, Rotate rotate) {
  for (bool any = true; std::exchange(any, false);) {
    for (Index p = 0; p < order; p++) {
      for (Index q = p + 1; q < order; q++) any |= rotate(p, q);
    }
  }
}

// Falling.
inline Dense<double> singular_values(const Dense<double>& matrix) {
  const bool tall = matrix.rows() >= matrix.cols();
  const Index order = std::min(matrix.rows(), matrix.cols());
  Dense<Long> a = Dense<Long>::from(std::max(matrix.rows(), matrix.cols()), order,
                                    [&](Index i, Index j) { return tall ? matrix(i, j) : matrix(j, i); });
  const auto dot = [&](Index p, Index q) {
    return std::inner_product(&a(0, p), &a(0, p) + a.rows(), &a(0, q), 0.0L);
  };
  sweep(order, [&](Index p, Index q) {
    const Long first = dot(p, p);
    const Long both = dot(p, q);
    const Long second = dot(q, q);
    if (!Rotation::is_needed(first, both, second)) return false;
    Rotation(first, both, second).turn_columns(a, p, q);
    return true;
  });
  Dense<double> values =
      Dense<double>::from(order, 1, [&](Index i, Index /*j*/) { return std::sqrt(dot(i, i)); });
  std::sort(values.data(), values.data() + order, std::greater());
  return values;
}

// Of a symmetric matrix, rising.
inline Dense<double> eigenvalues(const Dense<double>& matrix) {
  const Index order = matrix.rows();
  Dense<Long> a = Dense<Long>::from(order, order, matrix);
  sweep(order, [&](Index p, Index q) {
    const Long first = a(p, p);
    const Long both = a(p, q);
    const Long second = a(q, q);
    if (!Rotation::is_needed(first, both, second)) return false;
    const Rotation rotation(first, both, second);
    rotation.turn_columns(a, p, q);
    a(p, p) = first - rotation.tangent * both;
    a(q, q) = second + rotation.tangent * both;
    a(p, q) = a(q, p) = 0;
    for (Index i = 0; i < order; i++) {
      a(p, i) = a(i, p);
      a(q, i) = a(i, q);
    }
    return true;
  });
  Dense<double> values = Dense<double>::from(order, 1, [&](Index i, Index /*j*/) { return a(i, i); });
  std::sort(values.data(), values.data() + order);
  return values;
}

}  // namespace hyla::test::jacobi
