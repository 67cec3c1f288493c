// The values and vectors that the merges have found. Within a level, the nodes' vectors are stacked: each
// node has its own rows, and starts in the first column.
#pragma once

#include "core/scaling.hpp"
#include "lapack/two_stage/divide_and_conquer/merge.hpp"

namespace hyla::steps {

// Singular values fall, and eigenvalues rise.
template <class R>
struct SortValues {
  Spectrum spectrum;
  Index count;
  const double* unsorted;
  const Scaling* undo;  // the values are divided by its factor, unless it is null
  R* values;
  Index* slot_at;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    const double sign = spectrum == Spectrum::singular ? -1 : 1;
    const Index place = rising_place(lanes, count, i, [&](Index j) { return sign * unsorted[j]; });
    if (!lanes.leads()) return;
    slot_at[place] = i;
    values[place] = R(ldexp(unsorted[i], undo != nullptr ? -undo->exponent : 0));
  }
};

// Writes the matrices that take the halves' vectors to the nodes': stacked, or the columns of `slot_at`.
template <class R>
struct WriteMerge {
  Merge merge;
  Side side;
  Index rows;
  const Index* slot_at;  // null for the stacked form
  Entries<R> to;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index i = slot_at != nullptr ? slot_at[index] : index;
    const Node node = merge.level.node_of(i);
    const Index col = slot_at != nullptr ? index : i - node.begin;
    const double to_unit =
        side == Side::left ? merge.members[i].to_unit_left : merge.members[i].to_unit_right;
    lanes.visit({node.begin, std::min(node.end, rows)},
                [&](Index j) { to.set(j, col, R(to_unit * merge.entry(side, node, j, i))); });
  }
};

// For nodes too small to be worth a GEMM each. All three are stacked, and real.
template <class R>
struct MultiplyHalves {
  Level level;
  Index rows;
  Entries<R> halves;
  Entries<R> merge;
  Entries<R> to;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    const Node node = level.node_of(i);
    lanes.visit({node.begin, std::min(node.end, rows)}, [&](Index row) {
      const Range half = node.half_of(row);
      R total = 0;
      for (Index j = half.begin; j < std::min(half.end, rows); j++)
        total += halves.real(row, j - half.begin) * merge.real(j, i - node.begin);
      to.set(row, i - node.begin, total);
    });
  }
};

// An index is a piece of a column.
template <class R>
struct MakeComplex {
  Entries<R> real;
  Entries<R> to;

  Index indices() const { return pieces_of(to); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(to, index);
    lanes.visit(rows_at(to, Part::all, index), [&](Index i) { to.set(i, j, real.real(i, j)); });
  }
};

}  // namespace hyla::steps
