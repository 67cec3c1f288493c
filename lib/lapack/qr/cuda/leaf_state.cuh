// What the blocks of the QR leaf kernel share. leaf.cu explains the method.
#pragma once

#include "runtime/cuda/kernel/tickets.cuh"
#include "runtime/cuda/kernel/tile.cuh"

namespace hyla::cuda {

// The most blocks that share the rows.
constexpr int most_shares = 160;

// What the next sweep does to each row: the elimination's steps [first, last), on the columns from `first`
// on.
template <class N, int Order>
struct Sweep {
  Elimination<N, Order> elimination;
  int first;
  int last;
  bool reflects;  // those columns become Householder vectors
};

// The upper cells of every thread.
template <class N, int Order>
using StoredCells = N[upper_cells<Order>][tile_threads];

// In the stream's scratch memory.
template <class N, int Order>
struct LeafState {
  Sweep<N, Order> sweep;
  int preconditionings_left;
  // If set, the leaf's unfinished columns are those in memory times the upper triangle `undo`.
  bool transformed;
  StoredCells<N, Order> undo;
  // Minus the Gram matrix, and each share's part of that.
  StoredCells<N, Order> gram;
  StoredCells<N, Order> partial[most_shares];
};

struct LeafCounters {
  // Set in `done` once the coming sweep is the last.
  static constexpr unsigned closing = 1U << 31;

  Tickets tickets;
  unsigned done;
  // Each column's largest magnitude_key, in the top tile and below it.
  alignas(128) unsigned top[tile_order<float>];
  unsigned below[tile_order<float>];
};

template <class N, int Order>
struct LeafProblem {
  Strided<N> a;      // from the diagonal down
  Strided<N> above;  // the panel's rows above that
  Strided<N> r;      // for both
  Strided<N> tau;
  bool conjugate_tau;
  int shares;
  LeafState<N, Order>* state;
  LeafCounters* counters;

  // How many tasks add up the partial Gram matrices. If there are only a few of those, the planner adds them
  // itself.
  __device__ int adders() const { return shares > 4 ? upper_cells<Order> : 0; }
};

template <class N, int Order>
struct LeafShared {
  Tile<N, Order> tile;
  Sweep<N, Order> sweep;
  PivotRows<N, Order> gram;
  N top_row[2][Order];
  N top_col[2][Order];
  // For each column.
  RealOf<N> square[Order];
  RealOf<N> norm[Order];
  RealOf<N> beta[Order];
  N alpha[Order];
  bool trivial[Order];
};

}  // namespace hyla::cuda
