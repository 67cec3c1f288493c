// The steps of geqrt and gemqrt (see block_factors.hpp).
#pragma once

#include "runtime/step.hpp"

namespace hyla::steps {

// Copies the blocks on the diagonal of a square into `t`, side by side. An index is a column.
template <class R>
struct CollectTriangles {
  Entries<R> square;
  Entries<R> t;

  Index indices() const { return t.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    const Index top = j / t.rows * t.rows;
    lanes.visit({top, j + 1}, [&](Index i) { t.set(i - top, j, square.real(i, j), square.imaginary(i, j)); });
  }
};

// The diagonals of the triangles are tau. An index is a piece of it.
template <class R>
struct CollectTau {
  Entries<R> t;
  Entries<R> tau;

  Index indices() const { return pieces_of(tau); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    lanes.visit(rows_at(tau, Part::all, index),
                [&](Index j) { tau.set(j, 0, t.real(j % t.rows, j), t.imaginary(j % t.rows, j)); });
  }
};

}  // namespace hyla::steps
