// What the two pivot rules share, written once for both executors. It runs on a team of threads, each of
// which owns some rows. The team is made of blocks, and every block keeps a PanelNotes of its own.
//
//   team.for_each_row(f)          calls f on this thread's rows
//   team.first_row()              the first of those, or any row if it has none
//   team.slab(row, j)             for a row of this block
//   team.position(row)            likewise
//   team.for_each(count, f)       the block's threads share the calls of f
//   team.leads_block(), leads()   true for one thread of the block, or of the team
//   team.sync_block()
//   team.broadcast(row, n, f)     the block that owns the row sends f(row, 0) to f(row, n - 1) to all
//   team.elect(bid, n, f)         returns the best of all threads' bids. The winner's block sends likewise.
//   team.receive(n)               waits for what was sent last, and puts it in notes.pivot_row
//   team.post(value)              one thread may do this before an election, which must then be told to
//                                 collect it. It arrives in notes.posted.
#pragma once

#include <cstring>
#include <limits>

#include "lapack/symmetric_pivoting/panel.hpp"
#include "runtime/step.hpp"

namespace hyla::symmetric_pivoting {

// A row's bid to be the pivot. The largest size wins, and then the lowest precedence. NaN beats all numbers.
struct alignas(16) Bid {
  // The size's bits, in an order that integers can compare. 0 for no bid.
  std::uint64_t key;
  int precedence;
  int row;

  HYLA_STEP static Bid of(double size, int precedence, int row) {
    std::uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    return {std::isnan(size) ? ~std::uint64_t{0} : (size < 0 ? ~bits : bits | sign_bit), precedence, row};
  }
  HYLA_STEP double size() const {
    const std::uint64_t bits = key >= sign_bit ? key - sign_bit : ~key;
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return key == 0 ? 0 : value;
  }
  HYLA_STEP void improve(Bid other) {
    if (other.key > key || (other.key == key && other.precedence < precedence)) *this = other;
  }

  static constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;
};

template <class N>
struct PanelNotes {
  // The mirror image of the pivot's row of L D.
  N pivot_row[kernel_order + 1];
  N posted;
  // D's diagonal, and the entries below it.
  N diagonal[kernel_order];
  N below[kernel_order];
  // The rows at the panel's own positions.
  int row_at[kernel_order + 1];
};

template <Scalar T, class Team>
class PanelRows {
 public:
  using N = Number<T>;

  HYLA_STEP PanelRows(const SymmetricPanel<T>& panel, Team& team, PanelNotes<N>& notes)
      : begin(panel.ends[0] - panel.first), panel_(panel), team_(team), notes_(notes) {
    team.for_each_row([&](int i) { team.position(i) = i; });
    team.for_each(kernel_order + 1, [&](int j) { notes.row_at[j] = j; });
    team.sync_block();
  }

  // The two numbers that a rule keeps for each row.
  HYLA_STEP N& spare(int row, int which) const { return team_.slab(row, panel_.l.cols + which); }

  // Receives `count` numbers of the pivot's row, and then calls use(row, entry) with the pivot's column, for
  // the rows from position k on.
  template <class Use>
  HYLA_STEP void visit_column(int pivot, int k, int count, Use use) const {
    const auto stored = [&](int i) { return i >= pivot ? panel_.a(i, pivot) : panel_.a(pivot, i); };
    // This load and the pivot's row are under way at the same time.
    const int first_row = team_.first_row();
    const N early = stored(first_row);
    team_.receive(count);
    team_.for_each_row([&](int i) {
      if (team_.position(i) < k) return;
      const N entry = i == first_row ? early : stored(i);
      N updated = (i >= pivot ? entry : mirrored(panel_.symmetry, entry)) - times_pivot_row(i, k);
      if (i == pivot && panel_.symmetry == Symmetry::hermitian) updated = N(real_part(updated));
      use(i, updated);
    });
  }

  // Two rows, and their positions before they trade them.
  struct Trade {
    int pivot;
    int from;
    int displaced;
    int to;
  };
  // The new position of one of this thread's rows.
  HYLA_STEP int move(int row, Trade trade) const {
    int& position = team_.position(row);
    if (row == trade.displaced) position = trade.from;
    if (row == trade.pivot) position = trade.to;
    return position;
  }
  // For one thread of each block.
  HYLA_STEP void note(Trade trade) const {
    if (trade.from <= kernel_order) notes_.row_at[trade.from] = trade.displaced;
    notes_.row_at[trade.to] = trade.pivot;
  }

  // Writes where the rows have gone, and calls write(position, j, row) for every entry of L. The row is
  // negative where the entry is 0. `has_entry(position, j)` is asked for the factored columns.
  template <class HasEntry, class Write>
  HYLA_STEP void finish(int end, HasEntry has_entry, Write write) const {
    if (team_.leads()) panel_.ends[1] = panel_.first + end;
    team_.for_each_row([&](int i) {
      const int position = team_.position(i);
      panel_.sources[position] = i;
      panel_.positions[i] = position;
      for (int j = 0; j < panel_.l.cols; j++)
        write(position, j, j >= begin && j < end && has_entry(position, j) ? i : -1);
    });
  }

  // The first column to factor. It is negative if the factorization has already stopped.
  const int begin;

 private:
  // In this order each part takes two fused steps.
  HYLA_STEP static N plus_product(N c, N a, N b) {
    if constexpr (RealNumber<N>) {
      return c + a * b;
    } else {
      return {c.re + a.re * b.re - a.im * b.im, c.im + a.re * b.im + a.im * b.re};
    }
  }

  // Four sums, so that the additions do not wait for each other.
  HYLA_STEP N times_pivot_row(int row, int end) const {
    N sums[4] = {};
    const auto add = [&](N& sum, int j) { sum = plus_product(sum, team_.slab(row, j), notes_.pivot_row[j]); };
    int j = begin;
    HYLA_UNROLL_BY(2)
    for (; j + 4 <= end; j += 4) {
      HYLA_UNROLL_BY(4)
      for (int e = 0; e < 4; e++) add(sums[e], j + e);
    }
    for (; j < end; j++) add(sums[0], j);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }

  const SymmetricPanel<T>& panel_;
  Team& team_;
  PanelNotes<N>& notes_;
};

}  // namespace hyla::symmetric_pivoting
