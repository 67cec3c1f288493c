// Detects the steeply graded matrices, whose entries shrink so fast along the diagonal that LAPACK's
// reduction keeps more digits than the GPU's. A dense random matrix is ruled out in O(n) work.
//
// Reducing to a band mixes rows that lie a band's width apart, where LAPACK's reduction mixes neighbours.
// That costs digits if the matrix falls steeply over that width. LAPACK keeps them only if the matrix falls
// in the direction in which it works, since it does not sort.
#pragma once

#include <cmath>
#include <vector>

#include "core/matrix.hpp"

namespace hyla {

// A fall by 2 to these powers over a band's width is steep: the loss then passes a digit or two. Eigenvalues
// lose about the square root of the fall.
constexpr int steep_for_eigenvalues = 16;
constexpr int steep_for_singular_values = 40;
// Why such a matrix goes to LAPACK, for the log.
constexpr const char* steeply_graded = "steeply graded, so that its reduction keeps more digits";

// By how much the sizes fall over a band's width, from the second on, since the first row is never mixed with
// another. 0 if one rises so far above an earlier one that LAPACK loses as much. Zeros do not count.
inline double steepest_fall(const std::vector<double>& sizes, double largest_rise) {
  constexpr Index band_width = 64;
  // The largest from each place on, last first.
  std::vector<double> envelope;
  double fall = 1;
  for (Index i = std::ssize(sizes) - 1; i >= 0; i--) {
    if (!(sizes[i] > 0)) continue;
    if (!envelope.empty() && envelope.back() > largest_rise * sizes[i]) return 0;
    envelope.push_back(envelope.empty() ? sizes[i] : std::max(sizes[i], envelope.back()));
    if (i > 0)
      fall = std::max(fall,
                      envelope.back() / envelope[std::max<Index>(0, std::ssize(envelope) - 1 - band_width)]);
  }
  return fall;
}

// size(i, j) is an entry's magnitude, in LAPACK's order. This asks only for the three middle diagonals.
template <class Size>
bool diagonal_falls_steeply(Index order, int steep, Size size) {
  // A matrix this small is a band already.
  if (order <= 32) return false;
  // The off-diagonal entries stand in for a diagonal one that is small by chance.
  std::vector<double> diagonal(order - 1);
  for (Index i = 0; i < order - 1; i++) diagonal[i] = std::max({size(i, i), size(i + 1, i), size(i, i + 1)});
  diagonal.back() = std::max(diagonal.back(), size(order - 1, order - 1));
  return steepest_fall(diagonal, 0x1p10) > std::ldexp(1.0, steep);
}

template <class Size>
bool falls_steeply(Index rows, Index cols, int steep, Size size) {
  if (!diagonal_falls_steeply(std::min(rows, cols), steep, size)) return false;
  // A large entry far from the diagonal would upset LAPACK's order too. These sizes vary more by chance.
  std::vector<double> of_rows(rows);
  std::vector<double> of_cols(cols);
  for (Index j = 0; j < cols; j++) {
    for (Index i = 0; i < rows; i++) {
      of_rows[i] = std::max(of_rows[i], size(i, j));
      of_cols[j] = std::max(of_cols[j], size(i, j));
    }
  }
  return steepest_fall(of_rows, 0x1p16) > 0 && steepest_fall(of_cols, 0x1p16) > 0;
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
