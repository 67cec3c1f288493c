// A panel of pstrf, for a team of threads: see panel_rows.hpp. Each step takes the largest entry of the
// remaining diagonal as its pivot, which costs one election.
#pragma once

#include "lapack/symmetric_pivoting/panel_rows.hpp"

namespace hyla::symmetric_pivoting {

template <Scalar T, class Team>
HYLA_STEP void pivot_on_largest_diagonal(const SymmetricPanel<T>& panel, Team& team,
                                         PanelNotes<Number<T>>& notes) {
  using N = Number<T>;
  using R = RealOf<N>;
  const PanelRows<T, Team> rows(panel, team, notes);
  Bid mine{};
  const auto bid_with = [&](int row, R diagonal) {
    rows.spare(row, 0) = N(diagonal);
    mine.improve(Bid::of(diagonal, team.position(row), row));
  };
  team.for_each_row([&](int i) { bid_with(i, real_part(panel.a(i, i))); });

  double threshold = panel.first > 0 ? *panel.threshold : 0;
  int k = rows.begin;
  for (; k >= 0 && k < panel.width; k++) {
    const Bid best = team.elect(mine, k, [&](int row, int j) { return conjugate(team.slab(row, j)); });
    if (!(best.size() > threshold)) break;
    // As in LAPACK, the first pivot need only be positive.
    if (panel.first + k == 0) {
      constexpr double roundoff = std::numeric_limits<R>::epsilon() / 2;
      threshold = panel.tolerance < 0 ? panel.a.rows * roundoff * best.size() : panel.tolerance;
      if (team.leads()) *panel.threshold = threshold;
    }
    const typename PanelRows<T, Team>::Trade trade{best.row, best.precedence, notes.row_at[k], k};
    const R root = std::sqrt(R(best.size()));
    const R inverse = 1 / root;
    mine = {};
    rows.visit_column(best.row, k, k, [&](int i, N entry) {
      const N l = team.slab(i, k) = rows.move(i, trade) == k ? N(root) : entry * inverse;
      if (i != best.row) bid_with(i, real_part(rows.spare(i, 0)) - real_part(l * conjugate(l)));
    });
    if (team.leads_block()) rows.note(trade);
    if (team.leads()) panel.pivots[panel.first + k] = panel.first + trade.from + 1;
  }

  if (team.leads() && k < panel.width) {
    *panel.info = 1;
    for (int j = panel.first + std::max(k, 0); j < panel.first + panel.width; j++) panel.pivots[j] = j + 1;
  }
  rows.finish(
      k, [](int position, int j) { return position >= j; },
      [&](int position, int j, int row) { panel.l(position, j) = row < 0 ? N{} : team.slab(row, j); });
}

}  // namespace hyla::symmetric_pivoting
