// A panel of sytrf, for a team of threads: see panel_rows.hpp. The pivots are those of Bunch and Kaufman
// (Math. Comp. 31, 1977), as in LAPACK. A step looks at the next column, and unless its diagonal entry is
// large enough, also at the column of its largest entry's row, the rival. Each look costs one election.
#pragma once

#include "lapack/symmetric_pivoting/panel_rows.hpp"
#include "lapack/symmetric_pivoting/pivot_block.hpp"

namespace hyla::symmetric_pivoting {

template <Scalar T, class Team>
class BunchKaufman {
  using N = Number<T>;
  using R = RealOf<N>;
  using Trade = typename PanelRows<T, Team>::Trade;

 public:
  HYLA_STEP BunchKaufman(const SymmetricPanel<T>& panel, Team& team, PanelNotes<N>& notes)
      : panel_(panel), team_(team), notes_(notes), rows_(panel, team, notes) {}

  HYLA_STEP void run() {
    int k = rows_.begin;
    while (k < panel_.width) {
      k += step(k);
      team_.sync_block();
    }
    rows_.finish(
        k, [&](int position, int /*j*/) { return position >= k; },
        [&](int position, int j, int row) {
          panel_.l(position, j) = row < 0 ? N{} : team_.slab(row, j);
          panel_.ld(position, j) = row < 0 ? N{} : entry_of_ld(row, j, k);
        });
  }

 private:
  // (1 + sqrt(17)) / 8, which gives the least bound on the entries' growth.
  static constexpr R alpha = R(0.6403882032022076);

  HYLA_STEP static R size_of(N a) { return std::fabs(real_part(a)) + std::fabs(imaginary_part(a)); }

  // Returns the order of the pivot that it took.
  HYLA_STEP int step(int k) {
    const int own = notes_.row_at[k];
    const int next = notes_.row_at[k + 1];
    // The row's entry in the column just looked at travels behind its part of L D.
    const auto message = [&](int row, int j) {
      return j == k ? rows_.spare(row, 0) : mirrored(panel_.symmetry, entry_of_ld(row, j, k));
    };
    team_.broadcast(own, k, message);
    const Bid rival = team_.elect(look_at(own, k, k, 0), k + 1, message, true);
    const N diagonal = notes_.posted;
    const R size = size_of(diagonal);
    const R largest = R(rival.size());
    const Trade stay{own, k, own, k};
    if ((size == 0 && largest == 0) || std::isnan(size) || std::isnan(largest)) {
      if (team_.leads() && *panel_.info == 0) *panel_.info = lapack_index(k);
      return take_single(stay, diagonal, 0, false);
    }
    if (size >= alpha * largest) return take_single(stay, diagonal, 0, true);

    const Bid in_rival = look_at(rival.row, k, k + 1, 1);
    const N between = notes_.pivot_row[k];
    // The rival's column holds the same entry, but computed in another way, which may give 0.
    const R rivals_largest = std::max(R(team_.elect(in_rival, 0, message, true).size()), largest);
    const N rivals_diagonal = notes_.posted;
    const int from = std::abs(rival.precedence);
    if (size > 0 && size >= alpha * largest * (largest / rivals_largest))
      return take_single(stay, diagonal, 0, true);
    if (size_of(rivals_diagonal) >= alpha * rivals_largest)
      return take_single({rival.row, from, own, k}, rivals_diagonal, 1, true);
    return take_pair({rival.row, from, next, k + 1}, diagonal, between, rivals_diagonal);
  }

  // Keeps the pivot's column in a spare one, and posts its diagonal entry. Returns this thread's largest
  // other.
  HYLA_STEP Bid look_at(int pivot, int k, int count, int spare) {
    Bid mine{};
    rows_.visit_column(pivot, k, count, [&](int i, N entry) {
      rows_.spare(i, spare) = entry;
      if (i == pivot) return team_.post(entry);
      // Among equals LAPACK takes the first that is stored.
      const int position = team_.position(i);
      mine.improve(Bid::of(size_of(entry), panel_.reversed ? -position : position, i));
    });
    return mine;
  }

  HYLA_STEP int take_single(Trade trade, N diagonal, int spare, bool divides) {
    const int k = trade.to;
    team_.for_each_row([&](int i) {
      const int position = rows_.move(i, trade);
      if (position < k) return;
      const N entry = rows_.spare(i, spare);
      panel_.stored(position, k) = team_.slab(i, k) = divides && position > k ? over(entry, diagonal) : entry;
    });
    if (team_.leads_block()) {
      rows_.note(trade);
      // An infinite pivot, as of a penalty, leaves zeros in L. Their products with it must be 0 too.
      notes_.diagonal[k] = std::isinf(real_part(diagonal)) ? N{} : diagonal;
      notes_.below[k] = N{};
    }
    if (team_.leads()) panel_.pivots[lapack_index(k) - 1] = lapack_index(trade.from);
    return 1;
  }

  HYLA_STEP int take_pair(Trade trade, N first, N below, N second) {
    const int k = trade.to - 1;
    // A row of L solves with the block's transpose.
    const PivotBlock<N> block(first, below, mirrored(panel_.symmetry, below), second);
    team_.for_each_row([&](int i) {
      const int position = rows_.move(i, trade);
      if (position < k) return;
      N x = rows_.spare(i, 0);
      N y = rows_.spare(i, 1);
      if (position > k + 1) block.solve(x, y);
      panel_.stored(position, k) = team_.slab(i, k) = x;
      panel_.stored(position, k + 1) = team_.slab(i, k + 1) = y;
    });
    if (team_.leads_block()) {
      rows_.note(trade);
      notes_.diagonal[k] = first;
      notes_.diagonal[k + 1] = second;
      notes_.below[k] = below;
      notes_.below[k + 1] = N{};
    }
    if (team_.leads())
      panel_.pivots[lapack_index(k) - 1] = panel_.pivots[lapack_index(k + 1) - 1] = -lapack_index(trade.from);
    return 2;
  }

  // Of a row that is still below the columns up to `end`.
  HYLA_STEP N entry_of_ld(int row, int j, int end) const {
    if (j < rows_.begin) return N{};
    N sum = team_.slab(row, j) * notes_.diagonal[j];
    if (j + 1 < end) sum = sum + team_.slab(row, j + 1) * notes_.below[j];
    if (j > rows_.begin) sum = sum + team_.slab(row, j - 1) * mirrored(panel_.symmetry, notes_.below[j - 1]);
    return sum;
  }

  // A position in the whole stored matrix, counted from 1.
  HYLA_STEP Int lapack_index(int position) const {
    return panel_.reversed ? panel_.a.rows - position : panel_.first + position + 1;
  }

  const SymmetricPanel<T>& panel_;
  Team& team_;
  PanelNotes<N>& notes_;
  PanelRows<T, Team> rows_;
};

}  // namespace hyla::symmetric_pivoting
