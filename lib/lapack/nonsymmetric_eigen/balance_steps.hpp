// The steps of gebal. A is not changed until the end: its entry (i, j) counts as multiplied by
// 2^(exponents[j] - exponents[i]).
#pragma once

#include "lapack/schur/elementary.hpp"

namespace hyla::steps {

template <class R>
HYLA_STEP bool joins(const Entries<R>& a, Index i, Index j) {
  return i != j && (a.real(i, j) != 0 || a.imaginary(i, j) != 0);
}

// Counts the entries off the diagonal that are not zero. An index is a column, or n plus a row.
template <class R>
struct CountEntries {
  Entries<R> a;
  Int* counts;

  Index indices() const { return 2 * a.rows; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    Int count = 0;
    lanes.visit({0, a.rows}, [&](Index k) {
      count += (index < a.rows ? joins(a, k, index) : joins(a, index - a.rows, k)) ? 1 : 0;
    });
    count = sum(lanes, count);
    if (lanes.leads()) counts[index] = count;
  }
};

constexpr Index pattern_bits = 32;

// Writes a bit for each such entry. An index is a word, and each column has its own.
template <class R>
struct MarkEntries {
  Entries<R> a;
  std::uint32_t* pattern;

  Index indices() const { return divide_up(a.rows, pattern_bits) * a.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index words = divide_up(a.rows, pattern_bits);
    const Index top = index % words * pattern_bits;
    std::uint32_t word = 0;
    lanes.visit({top, std::min(top + pattern_bits, a.rows)},
                [&](Index i) { word |= (joins(a, i, index / words) ? 1U : 0U) << (i - top); });
    word = sum(lanes, word);
    if (lanes.leads()) pattern[index] = word;
  }
};

// The exponents that keep A finite.
struct ExponentBounds {
  int least;
  int most;
};

// By how much an exponent should rise, given the norms of its column and row. It moves only for a gain of 5%.
HYLA_STEP inline int balancing_move(double column, double row, int exponent, ExponentBounds bounds) {
  const double before = column + row;
  if (column == 0 || row == 0 || !(before <= std::numeric_limits<double>::max())) return 0;
  int move = 0;
  for (; column < row / 2 && exponent + move < bounds.most; move++) column *= 2, row /= 2;
  for (; column / 2 >= row && exponent + move > bounds.least; move--) column /= 2, row *= 2;
  return column + row < 0.95 * before ? move : 0;
}

template <class R>
struct Balanced {
  Entries<R> a;
  Int* exponents;

  // The norm of column or row i within `within` but outside `excluded`, with one further entry.
  template <class Lanes>
  HYLA_STEP double norm(Lanes lanes, Index i, bool of_row, Range within, Range excluded,
                        double further) const {
    const auto each_entry = [&](int common, auto visit) {
      lanes.visit(within, [&](Index k) {
        const Index row = of_row ? i : k;
        const Index col = of_row ? k : i;
        const Complex<double> entry(a.real(row, col), a.imaginary(row, col));
        if (k < excluded.begin || k >= excluded.end)
          visit(schur::shifted(entry, exponents[col] - exponents[row] - common));
      });
    };
    const auto squares_at = [&](int common) {
      double squares = 0;
      each_entry(common, [&](Complex<double> entry) { squares += schur::square_of(entry); });
      return sum(lanes, squares) + schur::square_of(schur::shifted(further, -common));
    };
    if (const double squares = squares_at(0); schur::is_ordinary(squares)) return std::sqrt(squares);
    double largest = further;
    each_entry(0, [&](Complex<double> entry) { largest = std::fmax(largest, schur::size_of(entry)); });
    const int common = schur::exponent_above(greatest(lanes, largest));
    return schur::shifted(std::sqrt(squares_at(common)), common);
  }
};

// The norms of the columns and rows `measured`, without their entries in `excluded`. An index is twice such a
// column, or one more for the row, and so is its place in `norms`.
template <class R>
struct MeasureBalance {
  Balanced<R> matrix;
  Range measured;
  Range excluded;
  double* norms;

  Index indices() const { return 2 * measured.size(); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const double norm =
        matrix.norm(lanes, measured.begin + index / 2, index % 2 == 1, {0, matrix.a.rows}, excluded, 0);
    if (lanes.leads()) norms[index] = norm;
  }
};

// Moves the exponents in `tile` one after the other, as LAPACK does. `norms` has what lies outside the tile.
// There is one index.
template <class R>
struct BalanceTile {
  Balanced<R> matrix;
  Range tile;
  const double* norms;
  ExponentBounds bounds;
  Int* moved;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index /*only*/) const {
    for (Index i = tile.begin; i < tile.end; i++) {
      const double* const outside = norms + 2 * (i - tile.begin);
      const int move =
          balancing_move(matrix.norm(lanes, i, false, tile, {}, outside[0]),
                         matrix.norm(lanes, i, true, tile, {}, outside[1]), matrix.exponents[i], bounds);
      lanes.meet();
      if (move != 0 && lanes.leads()) matrix.exponents[i] += move, *moved = 1;
      lanes.meet();
    }
  }
};

// An index is a piece of a column.
template <class R>
struct ApplyBalance {
  Balanced<R> matrix;

  Index indices() const { return pieces_of(matrix.a); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Entries<R>& a = matrix.a;
    const Index j = column_at(a, index);
    lanes.visit(rows_at(a, Part::all, index), [&](Index i) {
      const int exponent = matrix.exponents[j] - matrix.exponents[i];
      a.set(i, j, schur::shifted(a.real(i, j), exponent), schur::shifted(a.imaginary(i, j), exponent));
    });
  }
};

}  // namespace hyla::steps
