#include "lapack/common/look_ahead.hpp"

namespace hyla {

void LookAhead::run() {
  Turn turn{.previous = {}, .panel = widths_.after({}), .next = {}, .ahead = {}, .factored = {}};
  await_columns(turn, panels_after({}).end);
  if (turn.panel.end == cols_) return factor_whole(*streams_.main);

  Fork fork(streams_);
  for (; !turn.panel.empty(); turn.previous = std::exchange(turn.panel, turn.next)) {
    turn.next = widths_.after(turn.panel);
    turn.ahead = panels_after(turn.panel);
    factor_panel(*streams_.panel, turn);
    turn.factored = streams_.panel->record();
    await_columns(turn, turn.ahead.end);
    update_ahead(turn);
    // Columns arrive faster than they are factored, so each turn can count on more of them.
    await_columns(turn, turn.next.empty() ? cols_ : turn.panel.end * tuning_.arrival_lead);
    update_trailing(turn, {turn.ahead.end, arrived_});
    if (overlap_ != nullptr) overlap_->poll();
  }
  fork.join();
}

void LookAhead::declare_final(Stream& stream, Range rows, Range cols) const {
  if (overlap_ != nullptr) overlap_->download_when(rows, cols, stream.record());
}

Range LookAhead::panels_after(Range panel) const {
  Range last = panel;
  for (int i = 0; i < depth_; i++) last = widths_.after(last);
  return {panel.end, last.end};
}

void LookAhead::await_columns(const Turn& turn, Index count) {
  const Range fresh{arrived_, overlap_ != nullptr ? std::min(count, cols_) : cols_};
  if (fresh.empty()) return;
  if (overlap_ != nullptr) overlap_->await_columns(fresh.end);
  arrived_ = fresh.end;
  if (!turn.previous.empty()) catch_up(turn, fresh);
}

}  // namespace hyla
