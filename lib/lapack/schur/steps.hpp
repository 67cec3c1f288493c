// The steps that look at a Hessenberg matrix's or a Schur form's diagonal, and the one that turns it around.
#pragma once

#include "lapack/schur/elementary.hpp"

namespace hyla::steps {

// Sets negligible subdiagonal entries to 0, and raises `last` to their rows. An index is a row from `first`
// on.
template <Scalar T>
struct FindSplits {
  Strided<Number<T>> h;
  Index first;
  schur::Rounding<Real<T>> rounding;
  Int* last;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index k = first + index;
    if (!lanes.leads()) return;
    // The neighbours on the subdiagonal may be changing, so they do not count.
    const schur::TwoByTwo<Number<T>> block{h(k - 1, k - 1), h(k - 1, k), h(k, k - 1), h(k, k)};
    if (!schur::is_negligible(block, Real<T>(0), rounding)) return;
    h(k, k - 1) = Number<T>(0);
    lanes.raise(last, Int(k));
  }
};

// Writes a Schur form's eigenvalues, times `factor`. A real form has its pairs within `paired`, and the
// imaginary parts go to an array of their own. An index is a row.
//
// If underflow has taken the entry above a pair's diagonal, that gets the least size there is, so that the
// pair stays one.
template <Scalar T>
struct ReadEigenvalues {
  Strided<Number<T>> t;
  Range paired;
  Real<T> factor;
  Number<T>* values;
  Real<T>* imaginary_parts;

  Index indices() const { return t.rows; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    if (!lanes.leads()) return;
    values[j] = t(j, j) * factor;
    if constexpr (!ComplexScalar<T>) {
      constexpr T least = std::numeric_limits<T>::denorm_min();
      const auto opens = [&](Index k) { return k >= paired.begin && k + 1 < paired.end && t(k + 1, k) != 0; };
      if (opens(j - 1)) return;
      imaginary_parts[j] = 0;
      if (!opens(j)) return;
      if (t(j, j + 1) == 0) t(j, j + 1) = std::copysign(least, -t(j + 1, j));
      const T part = std::fmax(least, schur::imaginary_part_of_pair(t(j, j + 1), t(j + 1, j)) * factor);
      imaginary_parts[j] = part;
      imaginary_parts[j + 1] = -part;
    }
  }
};

// Copies a view times `factor`, or its conjugate. Entries further than `depth` below the diagonal become 0
// unread. An index is a piece of a column.
template <Scalar T>
struct CopyTurned {
  Strided<const Number<T>> from;
  Strided<Number<T>> to;
  bool conjugates;
  Index depth;
  Real<T> factor;

  Index indices() const { return pieces_of(to); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(to, index);
    lanes.visit(rows_at(to, Part::all, index), [&](Index i) {
      to(i, j) = i > j + depth ? Number<T>(0) : conjugate_if(conjugates, from(i, j)) * factor;
    });
  }
};

}  // namespace hyla::steps
