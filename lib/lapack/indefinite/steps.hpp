// sytrf stores L as a product of swaps and columns: each column has its rows in the order of its own step.
// These steps turn that into P A P^T = L D L^H with a plain triangle. All work on the view of factorizer.hpp.
#pragma once

#include "lapack/symmetric_pivoting/pivot_block.hpp"
#include "lapack/symmetric_pivoting/steps.hpp"

namespace hyla::steps {

// What one row has of D. The alignment gives it the same size in host code and in kernels.
template <Scalar T>
struct alignas(sizeof(T)) PivotRow {
  enum Kind : Int { single, first_of_pair, second_of_pair };

  Number<T> diagonal;
  Number<T> below;  // for the first of a pair
  Kind kind;
};

// Reads ipiv and D. A pivot that sytrf cannot have written swaps nothing. An index is a row.
template <Scalar T>
struct ReadPivotRows {
  Strided<const Number<T>> a;
  const Int* ipiv;
  bool reversed;
  Symmetry symmetry;
  PivotRow<T>* rows;
  // P as a list of swaps: of the view's rows, counted from 0, and of the stored ones, counted from 1.
  Int* seen_swaps;
  Int* stored_swaps;

  Index indices() const { return a.rows; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    using Row = PivotRow<T>;
    const auto stored = [&](Index i) { return reversed ? a.rows - 1 - i : i; };
    // Both rows of a pair have a negative pivot.
    Int negatives = 0;
    lanes.visit({0, j}, [&](Index i) { negatives += ipiv[stored(i)] < 0 ? 1 : 0; });
    negatives = sum(lanes, negatives);
    if (!lanes.leads()) return;
    const Index pivot = ipiv[stored(j)];
    const bool opens = pivot < 0 && negatives % 2 == 0 && j + 1 < a.rows && ipiv[stored(j + 1)] < 0;
    const bool closes = pivot < 0 && negatives % 2 == 1 && ipiv[stored(j - 1)] < 0;
    Index partner = stored((pivot < 0 ? -pivot : pivot) - 1);
    if (opens || partner < j || partner >= a.rows) partner = j;
    seen_swaps[j] = Int(partner);
    stored_swaps[stored(j)] = Int(stored(partner) + 1);

    rows[j] = {symmetry == Symmetry::hermitian ? Number<T>(real_part(a(j, j))) : a(j, j),
               opens ? a(j + 1, j) : Number<T>{},
               opens ? Row::first_of_pair : (closes ? Row::second_of_pair : Row::single)};
  }
};

// Writes the stored position, from 1, of the view's first 1 x 1 pivot that is zero, or else 0.
template <Scalar T>
struct FindZeroPivot {
  const PivotRow<T>* rows;
  Index order;
  bool reversed;
  Int* info;

  static Index indices() { return 1; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index /*index*/) const {
    Index first = order;
    lanes.visit({0, order}, [&](Index j) {
      if (rows[j].kind == PivotRow<T>::single && is_zero(rows[j].diagonal)) first = std::min(first, j);
    });
    first = least(lanes, first);
    if (lanes.leads()) *info = first == order ? 0 : Int(reversed ? order - first : first + 1);
  }
};

// Writes the columns of the plain L from `first` on, below their diagonal. `l` starts at that row and column.
// A lane follows one row back through the swaps, and an index is a few rows of a few columns.
template <Scalar T>
struct GatherMultipliers {
  static constexpr Index columns_each = 64;

  Strided<const Number<T>> a;
  const PivotRow<T>* rows;
  ConstPivots swaps;
  Index first;
  Strided<Number<T>> l;

  Index indices() const { return divide_up(l.rows, traced_rows) * divide_up(l.cols, columns_each); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index across = divide_up(l.cols, columns_each);
    const Index top = first + index / across * traced_rows;
    const Index bottom = std::min<Index>(top + traced_rows, a.rows);
    const Index left = first + index % across * columns_each;
    const Index right = std::min({left + columns_each, first + l.cols, bottom});
    if (left >= right) return;
    lanes.visit({top, bottom}, [&](Index i) {
      Index source = i;
      HYLA_UNROLL_BY(8)
      for (Index j = bottom - 1; j > right; j--) source = before_swap(swaps, j, source);
      // A pair's swap came before both of its columns were stored.
      Index later_source = source;
      if (right < bottom) source = before_swap(swaps, right, source);
      for (Index j = right - 1; j >= left; j--) {
        const bool opens = rows[j].kind == PivotRow<T>::first_of_pair;
        if (j < i)
          l(i - first, j - first) = opens && i == j + 1 ? Number<T>{} : a(opens ? later_source : source, j);
        later_source = source;
        source = before_swap(swaps, j, source);
      }
    });
  }
};

// b = inv(D) b. An index is a piece of a column.
template <Scalar T>
struct DivideByPivots {
  const PivotRow<T>* rows;
  Symmetry symmetry;
  Strided<Number<T>> b;

  Index indices() const { return divide_up(b.rows, short_piece) * b.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = index % b.cols;
    const Index top = index / b.cols * short_piece;
    lanes.visit({top, std::min<Index>(top + short_piece, b.rows)}, [&](Index i) {
      const Number<T> diagonal = rows[i].diagonal;
      if (rows[i].kind == PivotRow<T>::single) b(i, j) = over(b(i, j), diagonal);
      if (rows[i].kind != PivotRow<T>::first_of_pair) return;
      const Number<T> below = rows[i].below;
      PivotBlock<Number<T>>(diagonal, mirrored(symmetry, below), below, rows[i + 1].diagonal)
          .solve(b(i, j), b(i + 1, j));
    });
  }
};

// Puts the columns of inv(P A P^T) from `first` on into the triangle of inv(A), unless *failed is not 0. An
// index is a piece of a column.
template <Scalar T>
struct ScatterInverse {
  Strided<Number<T>> columns;
  Index first;
  const Int* origins;
  Symmetry symmetry;
  const Int* failed;
  Strided<Number<T>> a;

  Index indices() const { return pieces_of(columns); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    if (*failed != 0) return;
    const Index j = column_at(columns, index);
    const Range piece = rows_at(columns, Part::all, index);
    const Index col = origins[first + j];
    lanes.visit({std::max(piece.begin, first + j), piece.end}, [&](Index i) {
      const Index row = origins[i];
      const Number<T> entry = columns(i, j);
      if (row > col) a(row, col) = entry;
      if (row < col) a(col, row) = mirrored(symmetry, entry);
      if (row == col) a(row, col) = symmetry == Symmetry::hermitian ? Number<T>(real_part(entry)) : entry;
    });
  }
};

}  // namespace hyla::steps
