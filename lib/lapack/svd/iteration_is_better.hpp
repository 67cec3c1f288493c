#pragma once

#include "core/view.hpp"
#include "lapack/two_stage/grading.hpp"

namespace hyla {

// LAPACK's QR iteration and dqds keep the digits of small values. What it finds by divide and conquer is no
// better than Hyla's, so this is asked only if it would iterate.
template <Scalar T>
const char* why_iteration_is_better(View<const T> a, bool with_vectors) {
  const Matrix<const T> stored = a.stored;
  // On this side of the diagonal LAPACK has nothing to reduce.
  const Index side = (a.rows() >= a.cols()) != a.transposed() ? 1 : -1;
  const auto is_bidiagonal = [&](Index on) {
    return is_banded<T>(stored, Part::all, std::min<Index>(on, 0), std::max<Index>(on, 0));
  };
  if (with_vectors && is_bidiagonal(side) && !is_bidiagonal(0))
    return "bidiagonal, so that its QR iteration finds better vectors";
  const auto size = [&](Index i, Index j) { return double(rough_size(stored(i, j))); };
  if (falls_steeply(stored.rows, stored.cols, steep_for_singular_values, size) && !is_bidiagonal(1) &&
      !is_bidiagonal(-1))
    return steeply_graded;
  return nullptr;
}

}  // namespace hyla
