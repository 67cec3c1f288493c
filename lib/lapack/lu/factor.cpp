// getrf. Panels are wide, for gemm's sake, and are factored block by block. The streams:
//
//   panel       factors each block, and applies it to the rest of its panel and to the next panel
//   ahead       applies the finished panel to the panel after that, and swaps and solves beyond it
//   update      runs the large products, by strips of columns: one strip's product hides the next one's swaps
//   background  applies swaps to the columns on the left, which nothing else needs
#include <vector>

#include "lapack/common/look_ahead.hpp"
#include "lapack/lu/block_factorizer.hpp"
#include "lapack/lu/lu.hpp"

namespace hyla {
namespace {

template <Scalar T>
class LookAheadLu final : public LookAhead {
 public:
  LookAheadLu(Executor& executor, Matrix<T> a, Pivots pivots, Int* info, Overlap* overlap, Accuracy accuracy)
      : LookAhead(executor, a.cols,
                  usual_widths(executor.tuning(), pivots.count)
                      .template for_emulation<T>(executor.main(), accuracy, a.rows, 2),
                  2, overlap),
        a_(a),
        pivots_(pivots),
        accuracy_(accuracy),
        factorizer_(executor, a.rows, info, accuracy),
        for_panel_(executor.main(), *streams_.panel, accuracy,
                   {{a.rows, 2 * widest(), block_width({0, widest()})}}),
        for_ahead_(executor.main(), *streams_.ahead, accuracy, {{a.rows, widest(), widest()}}),
        for_update_(executor.main(), *streams_.update, accuracy,
                    {{a.rows, std::min(a.cols, strip_width()), widest()}}),
        strip_updated_(tuning_.lu_strips) {}

 private:
  static PanelWidths usual_widths(const Tuning& tuning, Index count) {
    return {count, tuning.lu_block, tuning.first_panel, tuning.lu_widest_panel, tuning.lu_panel_divisor};
  }
  Index widest() const { return widths_.largest(); }
  Index block_width(Range panel) const {
    // Panels that emulation has widened have blocks that are wide enough for it too.
    const Index blocks = divide_up(tuning_.lu_blocks_per_panel * widths_.divisor, tuning_.lu_panel_divisor);
    return round_up(divide_up(panel.size(), blocks), tuning_.lu_block);
  }
  Index strip_width() const {
    return std::max(tuning_.lu_narrowest_strip,
                    round_up(divide_up(a_.cols, tuning_.lu_strips), tuning_.lu_block));
  }

  // The columns `cols`, from the diagonal entry of `step` down.
  Matrix<T> from_diagonal(Range step, Range cols) const { return a_.block({step.begin, a_.rows}, cols); }

  // Applies the swaps and the elimination of the factored columns `step` to `cols`.
  void apply(Stream& stream, Range step, Range cols) {
    if (!cols.empty())
      eliminate(stream, from_diagonal(step, step), pivots_.part(step), from_diagonal(step, cols), accuracy_);
  }
  void apply_swaps(Stream& stream, Range step, Range cols) {
    swap_rows(stream, from_diagonal(step, cols), pivots_.part(step));
  }

  void factor_whole(Stream& stream) override {
    factorizer_.factor(stream, a_, pivots_);
    declare_final(stream, {0, a_.rows}, {0, a_.cols});
  }

  void factor_panel(Stream& stream, const Turn& turn) override {
    for_each_piece(turn.panel, block_width(turn.panel), [&](Range block) {
      factorizer_.factor(stream, from_diagonal(block, block), pivots_.part(block));
      if (block.begin == turn.panel.begin && next_is_current_) stream.wait(next_is_current_);
      apply(stream, block, {block.end, turn.next.end});
    });
  }

  void update_ahead(const Turn& turn) override {
    Stream& ahead = *streams_.ahead;
    const Range after_next{turn.next.end, turn.ahead.end};
    // A panel acts as one step only once its blocks agree on the order of the rows.
    ahead.wait(turn.factored);
    for_each_piece(turn.panel, block_width(turn.panel), [&](Range block) {
      apply_swaps(ahead, block, {turn.panel.begin, block.begin});
    });
    for_each_strip(after_next, [&](Range /*cols*/, const Event& updated) {
      if (updated) ahead.wait(updated);
    });
    apply(ahead, turn.panel, after_next);
    next_is_current_ = ahead.record();
  }

  void update_trailing(const Turn& turn, Range trailing) override {
    Stream& ahead = *streams_.ahead;
    Stream& update = *streams_.update;
    const Range panel = turn.panel;
    const Matrix<T> factored = from_diagonal(panel, panel);
    for_each_strip(trailing, [&](Range cols, Event& updated) {
      if (updated) ahead.wait(updated);
      form_u_rows(ahead, factored, pivots_.part(panel), from_diagonal(panel, cols), accuracy_);
      update.wait(ahead.record());
      update_below(update, factored, from_diagonal(panel, cols), accuracy_);
      updated = update.record();
    });
    unswapped_.push_back(panel);
    if (is_time_to_swap_left(panel.end)) swap_left(panel.end);
  }

  void catch_up(const Turn& /*turn*/, Range cols) override {
    Stream& update = *streams_.update;
    update.wait(next_is_current_);
    for (const Range& panel : unswapped_) apply(update, panel, cols);
    for_each_strip(cols, [&](Range /*cols*/, Event& updated) { updated = update.record(); });
  }

  // Visits each strip's share of `cols`, with the event after which the strip's updates so far are done.
  template <class Visit>
  void for_each_strip(Range cols, Visit visit) {
    const Index width = strip_width();
    while (!cols.empty()) {
      const Index strip = cols.begin / width;
      const Range share{cols.begin, std::min(cols.end, (strip + 1) * width)};
      visit(share, strip_updated_.at(strip));
      cols.begin = share.end;
    }
  }

  // Swaps cost far less in bulk, so they wait until rows can go back to the host, or until little work is
  // left to hide them behind.
  bool is_time_to_swap_left(Index factored) const {
    if (!all_arrived()) return false;
    const Index pending = factored - final_rows_;
    const bool rows_can_leave = overlap_ != nullptr && pending >= pivots_.count / tuning_.lu_departures;
    return rows_can_leave || pending >= 3 * (pivots_.count - factored);
  }

  // Applies all swaps of the first `factored` columns to the columns on their left. That makes as many rows
  // final.
  void swap_left(Index factored) {
    Stream& stream = *streams_.background;
    stream.wait(next_is_current_);
    stream.wait(streams_.update->record());
    apply_swaps(stream, {final_rows_, factored}, {0, final_rows_});
    for (const Range& panel : unswapped_) apply_swaps(stream, {panel.end, factored}, panel);
    unswapped_.clear();
    declare_final(stream, {final_rows_, factored == pivots_.count ? a_.rows : factored}, {0, a_.cols});
    final_rows_ = factored;
  }

  Matrix<T> a_;
  Pivots pivots_;
  Accuracy accuracy_;
  BlockFactorizer<T> factorizer_;
  ProductWorkspace<T> for_panel_;
  ProductWorkspace<T> for_ahead_;
  ProductWorkspace<T> for_update_;
  std::vector<Event> strip_updated_;
  // The factored panels that have not yet had the swaps of the later ones.
  std::vector<Range> unswapped_;
  Index final_rows_ = 0;
  // Reached when the next panel has had every update from before the current one.
  Event next_is_current_;
};

}  // namespace

template <Scalar T>
void factor_lu(Executor& executor, Matrix<T> a, Pivots pivots, Int* info, Overlap* overlap,
               Accuracy accuracy) {
  HYLA_ASSERT(pivots.count == std::min(a.rows, a.cols));
  executor.main().store(0, info);
  if (!a.empty()) LookAheadLu<T>(executor, a, pivots, info, overlap, accuracy).run();
}

#define INSTANTIATE(letter, T) \
  template void factor_lu(Executor&, Matrix<T>, Pivots, Int*, Overlap*, Accuracy);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
