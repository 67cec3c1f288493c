// The matrices on which LAPACK's reduction keeps more digits than the GPU's. A dense random one tells in
// O(n).
//
// Reducing to a band mixes rows that lie a band's width apart, where LAPACK's reduction mixes neighbours.
// That costs digits if the matrix falls steeply over that width. LAPACK keeps them only if the matrix falls
// in the direction in which it works, since it does not sort.
#pragma once

#include <cmath>
#include <vector>

#include "core/matrix.hpp"

namespace hyla {

// From these falls on the loss passes a digit or two, in powers of two. Eigenvalues lose about its square
// root.
constexpr int steep_for_eigenvalues = 16;
constexpr int steep_for_singular_values = 40;

// Judges by the entries on the diagonal and beside it. size(i, j) is an entry's magnitude, in LAPACK's order.
template <class Size>
bool falls_steeply(Index order, int steep, Size size) {
  constexpr Index band_width = 64;
  // A rise like this costs LAPACK about as much.
  constexpr double largest_rise = 0x1p10;
  // The largest from each place on, last first.
  std::vector<double> envelope;
  double fall = 1;
  for (Index i = order - 2; i >= 0; i--) {
    const double own =
        std::max({size(i, i), size(i + 1, i), size(i, i + 1), i == order - 2 ? size(i + 1, i + 1) : 0});
    if (!(own > 0)) continue;
    if (!envelope.empty() && envelope.back() > largest_rise * own) return false;
    envelope.push_back(envelope.empty() ? own : std::max(own, envelope.back()));
    // The first row is never mixed with another.
    if (i > 0)
      fall = std::max(fall,
                      envelope.back() / envelope[std::max<Index>(0, std::ssize(envelope) - 1 - band_width)]);
  }
  return fall > std::ldexp(1.0, steep);
}

// Whether a part of the stored matrix is zero outside the band of j - i from `lowest` to `highest`.
template <Scalar T>
bool is_banded(ConstMatrix<T> a, Part part, Index lowest, Index highest) {
  for (Index j = 0; j < a.cols; j++) {
    const Range rows = rows_in(part, j, a.rows);
    for (Index i = rows.begin; i < rows.end; i++) {
      if ((j - i < lowest || j - i > highest) && a(i, j) != T{}) return false;
    }
  }
  return true;
}

}  // namespace hyla
