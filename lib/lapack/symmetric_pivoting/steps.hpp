// The steps that carry out what a panel has decided (see panel.hpp).
#pragma once

#include "lapack/symmetric_pivoting/panel.hpp"
#include "runtime/step.hpp"

namespace hyla::steps {

// These steps come between two panels, so they give each warp little to do.
constexpr Index short_piece = 256;

// A row that a pivot has pushed out of the panel takes the pivot's place, and its column likewise. All that
// is read lies in the panel's columns, and all that is written beyond them. An index is a piece of such a
// row.
template <Scalar T>
struct MoveDisplacedRows {
  SymmetricPanel<T> panel;

  Index indices() const { return divide_up(panel.a.rows, short_piece) * panel.l.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index end = panel.ends[1] - panel.first;
    const Index row = index % panel.l.cols;
    if (row >= end || panel.positions[row] < end) return;
    const Index to = panel.positions[row];
    const Index top = index / panel.l.cols * short_piece;
    lanes.visit({std::max(top, end), std::min<Index>(top + short_piece, panel.a.rows)}, [&](Index position) {
      const Index other = panel.sources[position];
      const bool was_below = other >= row;
      const bool is_below = position >= to;
      const Number<T> entry = was_below ? panel.a(other, row) : panel.a(row, other);
      (is_below ? panel.a(position, to) : panel.a(to, position)) =
          was_below == is_below ? entry : mirrored(panel.symmetry, entry);
    });
  }
};

// Puts the factored columns into the matrix. An index is a piece of one.
template <Scalar T>
struct StorePanel {
  SymmetricPanel<T> panel;

  Index indices() const { return divide_up(panel.a.rows, short_piece) * panel.l.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = index % panel.l.cols;
    if (panel.first + j < panel.ends[0] || panel.first + j >= panel.ends[1]) return;
    const Index top = index / panel.l.cols * short_piece;
    lanes.visit({std::max(top, j), std::min<Index>(top + short_piece, panel.a.rows)},
                [&](Index i) { panel.a(i, j) = panel.stored(i, j); });
  }
};

// A step that follows rows through a list of swaps has an index for this many rows, one for each lane.
constexpr Index traced_rows = 32;

// Where the row at `position` was before the j-th swap.
HYLA_STEP inline Index before_swap(ConstPivots swaps, Index j, Index position) {
  const Index partner = swaps.data[j] - swaps.base;
  return position == j ? partner : (position == partner ? j : position);
}

// Writes which row ends at each position, counted from the swaps' base. No swap may reach up to an earlier
// row.
struct TraceSwaps {
  ConstPivots swaps;
  Int* origins;

  Index indices() const { return divide_up(swaps.count, traced_rows); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index end = std::min((index + 1) * traced_rows, swaps.count);
    lanes.visit({index * traced_rows, end}, [&](Index position) {
      Index source = position;
      HYLA_UNROLL_BY(8)
      for (Index j = end - 1; j >= 0; j--) source = before_swap(swaps, j, source);
      origins[position] = Int(source + swaps.base);
    });
  }
};

}  // namespace hyla::steps
