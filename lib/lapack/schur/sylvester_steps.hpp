// The steps of trsyl.
#pragma once

#include "lapack/schur/small_systems.hpp"

namespace hyla::steps {

// One side of X, cut at a Schur form's diagonal blocks. A tile is `per_tile` of those.
struct Blocks {
  const Int* starts;
  Index count;
  Index per_tile;
  // The rows are solved from the last one up, and so are numbered that way.
  bool backward;

  constexpr Index tiles() const { return divide_up(count, per_tile); }
  constexpr Range between(Index first, Index last) const {
    last = std::min(last, count);
    return backward ? Range{starts[count - last], starts[count - first]} : Range{starts[first], starts[last]};
  }
  constexpr Range block(Index i) const { return between(i, i + 1); }
  constexpr Range tile(Index i) const { return between(i * per_tile, (i + 1) * per_tile); }
};

// Solves A X + X B = C for the blocks on one antidiagonal of each tile on one antidiagonal of X. All other
// tiles have been subtracted from those. An index is a tile and a block's row in it.
template <Scalar T>
struct SolveSylvesterBlocks {
  using N = Number<T>;

  Strided<const N> a;
  Strided<const N> b;
  Strided<N> x;
  Blocks rows;
  Blocks cols;
  Index first_tile_row;
  Index tile_diagonal;
  Index block_diagonal;
  schur::Safeguards<Real<T>> safe;
  // If not, the step only finds out how far X must shrink first.
  bool writes;
  Int* shrink;
  Int* perturbed;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index tile_row = first_tile_row + index / rows.per_tile;
    const Index tile_col = tile_diagonal - tile_row;
    const Index across = block_diagonal - index % rows.per_tile;
    const Index row = tile_row * rows.per_tile + index % rows.per_tile;
    const Index col = tile_col * cols.per_tile + across;
    if (across < 0 || across >= cols.per_tile || row >= rows.count || col >= cols.count) return;
    const Range i = rows.block(row);
    const Range j = cols.block(col);
    const Range below{i.end, rows.tile(tile_row).end};
    const Range before{cols.tile(tile_col).begin, j.begin};
    schur::with_orders<N>(int(i.end - i.begin), int(j.end - j.begin), [&](auto height, auto width) {
      solve<decltype(height)::value, decltype(width)::value>(lanes, i.begin, j.begin, below, before);
    });
  }

  template <int Rows, int Cols, class Lanes>
  HYLA_STEP void solve(Lanes lanes, Index i, Index j, Range below, Range before) const {
    N sums[Rows * Cols] = {};
    lanes.visit(below, [&](Index k) {
      for (int e = 0; e < Rows * Cols; e++) sums[e] = sums[e] + a(i + e % Rows, k) * x(k, j + e / Rows);
    });
    lanes.visit(before, [&](Index k) {
      for (int e = 0; e < Rows * Cols; e++) sums[e] = sums[e] + x(i + e % Rows, k) * b(k, j + e / Rows);
    });
    for (int e = 0; e < Rows * Cols; e++) {
      if constexpr (RealNumber<N>) {
        sums[e] = sum(lanes, sums[e]);
      } else {
        sums[e] = {sum(lanes, sums[e].re), sum(lanes, sums[e].im)};
      }
    }
    if (!lanes.leads()) return;
    for (int e = 0; e < Rows * Cols; e++) sums[e] = x(i + e % Rows, j + e / Rows) - sums[e];
    const schur::Solved solved =
        schur::solve_small_sylvester<Rows, Cols>([&](int p, int q) { return a(i + p, i + q); },
                                                 [&](int p, int q) { return b(j + p, j + q); }, sums, safe);
    if (solved.shrink > 0) lanes.raise(shrink, solved.shrink);
    if (solved.perturbed) lanes.raise(perturbed, 1);
    for (int e = 0; e < Rows * Cols && writes; e++) x(i + e % Rows, j + e / Rows) = sums[e];
  }
};

// Divides X by 2^shrink. An index is a column.
template <Scalar T>
struct ShrinkSolution {
  Strided<Number<T>> x;
  const Int* shrink;

  Index indices() const { return x.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    if (*shrink > 0) lanes.visit({0, x.rows}, [&](Index i) { x(i, j) = schur::shifted(x(i, j), -*shrink); });
  }
};

}  // namespace hyla::steps
