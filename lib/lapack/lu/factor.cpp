// Right-looking LU with look-ahead. Panels are wide, for GEMM's sake, and are factored block by block.
// The streams:
//
//   panel       factors each block, and applies it to the rest of its panel and to the next panel
//   ahead       applies the finished panel to the panel after that, and swaps and solves beyond it
//   update      runs the large GEMMs, by strips of columns: one strip's GEMM hides the next one's swaps
//   background  applies swaps to the columns on the left, which nothing else needs
#include <vector>

#include "lapack/common/panel_widths.hpp"
#include "lapack/lu/block_factorizer.hpp"
#include "lapack/lu/lu.hpp"

namespace hyla {
namespace {

template <Scalar T>
class LookAheadLu {
 public:
  LookAheadLu(Executor& executor, Matrix<T> a, Pivots pivots, Int* info, Overlap* overlap)
      : streams_(executor.streams()),
        tuning_(executor.tuning()),
        a_(a),
        pivots_(pivots),
        overlap_(overlap),
        widths_{pivots.count, tuning_.lu_block, tuning_.first_panel, tuning_.lu_widest_panel,
                tuning_.lu_panel_divisor},
        factorizer_(executor, a.rows, info),
        strip_updated_(tuning_.lu_strips) {}

  void run() {
    admit(a_.cols <= tuning_.lu_block ? a_.cols : widths_.after(widths_.after({})).end);
    if (a_.cols <= tuning_.lu_block && a_.cols <= a_.rows) return run_one_block();
    Fork fork(streams_);
    for (Range panel = widths_.after({}); !panel.empty(); panel = widths_.after(panel)) {
      const Range next = widths_.after(panel);
      factor_panel(panel, next);
      update_trailing(panel, {next.end, widths_.after(next).end});
      finished_.push_back(panel);
      if (time_to_settle(panel.end)) settle(panel.end);
      if (overlap_ != nullptr) overlap_->poll();
    }
    fork.join();
  }

 private:
  void run_one_block() {
    factorizer_.factor(*streams_.main, a_, pivots_);
    if (overlap_ != nullptr) overlap_->download_when({0, a_.rows}, {0, a_.cols}, streams_.main->record());
  }

  Index block_width(Range panel) const {
    return round_up(divide_up(panel.size(), tuning_.lu_blocks_per_panel), tuning_.lu_block);
  }

  // The columns `cols`, from the diagonal entry of `step` down.
  Matrix<T> from_diagonal(Range step, Range cols) const { return a_.block({step.begin, a_.rows}, cols); }

  void apply(Stream& stream, Range step, Range cols) {
    if (cols.empty()) return;
    eliminate(stream.queue<T>(), tuning_, from_diagonal(step, step), pivots_.part(step),
              from_diagonal(step, cols));
  }

  void apply_swaps(Stream& stream, Range step, Range cols) {
    stream.queue<T>().swap(Side::left, Direction::forward, pivots_.part(step), from_diagonal(step, cols));
  }

  void factor_panel(Range panel, Range next) {
    Stream& stream = *streams_.panel;
    for_each_piece(panel, block_width(panel), [&](Range block) {
      factorizer_.factor(stream, from_diagonal(block, block), pivots_.part(block));
      if (block.begin == panel.begin && next_is_current_) stream.wait(next_is_current_);
      apply(stream, block, {block.end, next.end});
    });
  }

  void update_trailing(Range panel, Range near) {
    Stream& ahead = *streams_.ahead;
    Stream& update = *streams_.update;
    // A panel acts as one step only once its blocks agree on the order of the rows.
    ahead.wait(streams_.panel->record());
    for_each_piece(panel, block_width(panel), [&](Range block) {
      apply_swaps(ahead, block, {panel.begin, block.begin});
    });

    admit(near.end);
    for_each_strip(near, [&](Range /*cols*/, const Event& updated) {
      if (updated) ahead.wait(updated);
    });
    apply(ahead, panel, near);
    next_is_current_ = ahead.record();

    const Matrix<T> factored = from_diagonal(panel, panel);
    const auto update_strip = [&](Range cols, Event& updated) {
      if (updated) ahead.wait(updated);
      form_u_rows(ahead.queue<T>(), tuning_, factored, pivots_.part(panel), from_diagonal(panel, cols));
      update.wait(ahead.record());
      update_below(update.queue<T>(), factored, from_diagonal(panel, cols));
      updated = update.record();
    };
    admit(panel.end == pivots_.count ? a_.cols : panel.end * tuning_.arrival_lead);
    for_each_strip({near.end, admitted_}, update_strip);
  }

  // Visits each strip's share of `cols`, with the event after which the strip's updates so far are done.
  template <class Visit>
  void for_each_strip(Range cols, Visit visit) {
    const Index width = std::max(tuning_.lu_narrowest_strip,
                                 round_up(divide_up(a_.cols, tuning_.lu_strips), tuning_.lu_block));
    while (!cols.empty()) {
      const Index strip = cols.begin / width;
      const Range share{cols.begin, std::min(cols.end, (strip + 1) * width)};
      visit(share, strip_updated_[strip]);
      cols.begin = share.end;
    }
  }

  // Takes in columns as they arrive, and has the update stream bring them up to date.
  void admit(Index count) {
    const Range fresh{admitted_, overlap_ != nullptr ? std::min(count, a_.cols) : a_.cols};
    if (fresh.empty()) return;
    if (overlap_ != nullptr) overlap_->await_columns(fresh.end);
    admitted_ = fresh.end;
    if (finished_.empty()) return;
    Stream& update = *streams_.update;
    update.wait(next_is_current_);
    for (const Range& panel : finished_) apply(update, panel, fresh);
    for_each_strip(fresh, [&](Range /*cols*/, Event& updated) { updated = update.record(); });
  }

  // Swaps cost far less in bulk, so they wait until rows can leave, or until little is left to hide behind.
  bool time_to_settle(Index done) const {
    if (admitted_ < a_.cols) return false;
    const Index pending = done - settled_;
    const bool rows_can_leave = overlap_ != nullptr && pending >= pivots_.count / tuning_.lu_departures;
    return rows_can_leave || pending >= 3 * (pivots_.count - done);
  }

  // Applies all swaps up to `done` to the columns on their left, which makes the rows above it final.
  void settle(Index done) {
    Stream& stream = *streams_.background;
    stream.wait(next_is_current_);
    stream.wait(streams_.update->record());
    apply_swaps(stream, {settled_, done}, {0, settled_});
    for (const Range& panel : finished_) apply_swaps(stream, {panel.end, done}, panel);
    finished_.clear();
    if (overlap_ != nullptr)
      overlap_->download_when({settled_, done == pivots_.count ? a_.rows : done}, {0, a_.cols},
                              stream.record());
    settled_ = done;
  }

  const Streams& streams_;
  const Tuning& tuning_;
  Matrix<T> a_;
  Pivots pivots_;
  Overlap* overlap_;
  PanelWidths widths_;
  BlockFactorizer<T> factorizer_;

  std::vector<Event> strip_updated_;
  std::vector<Range> finished_;  // the panels since settled_
  Index admitted_ = 0;
  Index settled_ = 0;
  // The next panel has had every update from before the current one.
  Event next_is_current_;
};

}  // namespace

template <Scalar T>
void factor_lu(Executor& executor, Matrix<T> a, Pivots pivots, Int* info, Overlap* overlap) {
  executor.main().store(0, info);
  if (!a.empty()) LookAheadLu<T>(executor, a, pivots, info, overlap).run();
}

#define INSTANTIATE(letter, T) template void factor_lu(Executor&, Matrix<T>, Pivots, Int*, Overlap*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
