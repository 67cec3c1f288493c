// The passes over the matrix that pivoted QR and gelsy add to those of QR.
#pragma once

#include "runtime/step.hpp"

namespace hyla::steps {

// The squared norm of each column of `factor` a. An index is a column.
template <class R>
struct SquareColumnNorms {
  Entries<R> a;
  double factor;
  double* squares;

  Index indices() const { return a.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    double square = 0;
    lanes.visit({0, a.rows}, [&](Index i) {
      const double real = factor * a.real(i, j);
      const double imaginary = factor * a.imaginary(i, j);
      square += real * real + imaginary * imaginary;
    });
    square = sum(lanes, square);
    if (lanes.leads()) squares[j] = square;
  }
};

// Copies the chosen columns of `factor` a into double precision. An index is a piece of a column.
template <class R>
struct WidenColumns {
  Entries<R> a;
  const Int* chosen;
  double factor;
  Entries<double> to;

  Index indices() const { return pieces_of(to); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(to, index);
    const Index from = chosen[j];
    lanes.visit(rows_at(to, Part::all, index),
                [&](Index i) { to.set(i, j, factor * a.real(i, from), factor * a.imaginary(i, from)); });
  }
};

// Row i of `from` goes to row targets[i] - 1, after the first `shift` rows have moved to the end. An index is
// a piece of a column.
template <class R>
struct ScatterRows {
  Entries<R> from;
  Index shift;
  const Int* targets;
  Entries<R> to;

  Index indices() const { return pieces_of(from); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(from, index);
    lanes.visit(rows_at(from, Part::all, index), [&](Index i) {
      const Index row = targets[i < shift ? i + from.rows - shift : i - shift] - 1;
      to.set(row, j, from.real(i, j), from.imaginary(i, j));
    });
  }
};

}  // namespace hyla::steps
