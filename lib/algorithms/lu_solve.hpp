#pragma once

#include "algorithms/triangular.hpp"

namespace hyla {

// b = inv(op(L U)) b
template <Scalar T>
void solve_factors(Queue<T>& queue, const Tuning& tuning, Op op, ConstMatrix<T> lu, Matrix<T> b) {
  const bool plain = op == Op::none;
  solve_triangular(queue, tuning, Side::left, plain ? unit_lower(lu) : upper(lu, op), b);
  solve_triangular(queue, tuning, Side::left, plain ? upper(lu) : unit_lower(lu, op), b);
}

// How many vectors of `length` entries a workspace may hold: the tuned size, or 5% of a square matrix.
template <Scalar T>
Index workspace_vectors(const Tuning& tuning, Index length) {
  return std::max(
      {Index{1}, length / 20, tuning.workspace_bytes / (std::max<Index>(length, 1) * Index(sizeof(T)))});
}

}  // namespace hyla
