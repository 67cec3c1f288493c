// Right-looking QR with look-ahead. The panel stream factors a panel leaf by leaf and applies it to the next
// one, while the update stream applies it to all else.
//
// While a panel's vectors are in use they stand in the matrix with their ones and zeros, so that each product
// is a single GEMM. The triangle of R that belongs there waits in the workspace.
#include <vector>

#include "lapack/common/panel_widths.hpp"
#include "lapack/cpu_panels.hpp"
#include "lapack/qr/qr.hpp"

namespace hyla {
namespace {

template <Scalar T>
class LookAheadQr {
 public:
  LookAheadQr(const QrWorkspace<T>& workspace, Reflectors<T> factors, Matrix<T> companion, Overlap* overlap)
      : workspace_(workspace),
        streams_(workspace.executor().streams()),
        tuning_(workspace.executor().tuning()),
        form_(factors.form),
        a_(factors.vectors()),
        tau_(factors.scalars()),
        companion_{companion, factors.form},
        overlap_(overlap),
        widths_{factors.count(), tuning_.qr_block, tuning_.first_panel, tuning_.qr_widest_panel,
                tuning_.qr_panel_divisor} {}

  void run() {
    const Range first = widths_.after({});
    admit(first.end);
    if (first.end == a_.cols()) return run_one_panel(first);
    Fork fork(streams_);
    Stream& update = *streams_.update;
    for (Range panel = first; !panel.empty(); panel = widths_.after(panel)) {
      const Range next = widths_.after(panel);
      factor_panel(*streams_.panel, panel);
      const Event factored = streams_.panel->record();
      admit(next.end);
      streams_.panel->wait(update.record());
      apply(*streams_.panel, panel, a_.col_block(next), workspace_.near());

      admit(next.empty() ? a_.cols() : panel.end * tuning_.arrival_lead);
      update.wait(factored);
      apply(update, panel, a_.col_block({next.end, admitted_}), workspace_.far());
      apply(update, panel, companion_, workspace_.far());
      in_use_.push_back(panel);
      if (admitted_ == a_.cols()) settle();
    }
    if (overlap_ != nullptr)
      overlap_->download_when({0, a_.rows()}, {widths_.count, a_.cols()}, update.record());
    fork.join();
  }

 private:
  void run_one_panel(Range panel) {
    factor_panel(*streams_.main, panel);
    apply(*streams_.main, panel, companion_, workspace_.far());
    restore_r(*streams_.main, panel);
  }

  BlockReflector<T> reflector(Range block, View<T> gram) const {
    const View<T> v = a_.block({block.begin, a_.rows()}, block);
    return {v, v.row_block({0, 0}), gram, tau_.row_block(block)};
  }

  // `c` has all of the matrix's rows.
  void apply(Stream& stream, Range panel, View<T> c, Matrix<T> work) const {
    if (c.empty()) return;
    reflector(panel, workspace_.gram(panel, form_))
        .apply({stream, tuning_}, Side::left, Op::adjoint, c.row_block({panel.begin, a_.rows()}), work);
  }

  void factor_panel(Stream& stream, Range panel) {
    const ViewQueue<T> queue(stream, tuning_);
    const View<T> a = a_.block({panel.begin, a_.rows()}, panel);
    const View<T> gram = workspace_.gram(panel, form_);
    const View<T> r = workspace_.triangle(panel, form_);
    const bool on_cpu = workspace_.cpu_width() > 0;
    const bool hidden = panel.begin > 0 && a_.cols() - panel.end >= tuning_.qr_hidden_from;
    const Index width =
        on_cpu ? workspace_.cpu_width() : std::min(tuning_.qr_leaf, stream.queue<T>().widest_leaf());
    for_each_piece({0, a.cols()}, width, [&](Range cols) {
      const Range in_matrix{panel.begin + cols.begin, panel.begin + cols.end};
      const QrLeaf<T> leaf{a.col_block(cols), r.block({0, cols.end}, cols), tau_.row_block(in_matrix)};
      on_cpu ? factor_through_cpu(stream, leaf)
             : stream.queue<T>().factor_reflectors(leaf, hidden ? tuning_.qr_hidden_blocks : a.rows());
      if (in_matrix.end == a_.cols() && companion_.empty()) return;

      // One product gives the leaf's rows of V^H V, and beside them what it takes from the columns to come.
      const Range down{cols.begin, a.rows()};
      const Range to_come{cols.end, a.cols()};
      const BlockReflector<T> h = reflector(in_matrix, gram.block(cols, cols));
      queue.multiply(Update::assign, adjoint(h.top), {a.row_block(down)}, gram.row_block(cols));
      h.multiply_by_t(queue, Side::left, Op::adjoint, gram.block(cols, to_come));
      queue.multiply(Update::subtract, {h.top}, {gram.block(cols, to_come)}, a.block(down, to_come));
    });
  }

  // The classic hybrid. The host waits for this stream alone, so the trailing update runs meanwhile.
  void factor_through_cpu(Stream& stream, QrLeaf<T> leaf) const {
    T* free = workspace_.cpu_leaf();
    const auto like = [&](View<T> shape) {
      return packed_view(std::exchange(free, free + shape.rows() * shape.cols()), shape.rows(), shape.cols(),
                         form_);
    };
    const QrLeaf<T> pinned{like(leaf.a), like(leaf.r), like(leaf.tau)};
    stream.copy_now<T>(leaf.a.stored, pinned.a.stored);
    cpu::factor_reflectors(pinned);
    stream.copy<T>(pinned.a.stored, leaf.a.stored);
    stream.copy<T>(pinned.r.stored, leaf.r.stored);
    stream.copy<T>(pinned.tau.stored, leaf.tau.stored);
  }

  // Takes in columns as they arrive, and has the update stream bring them up to date.
  void admit(Index count) {
    const Range fresh{admitted_, overlap_ != nullptr ? std::min(count, a_.cols()) : a_.cols()};
    if (fresh.empty()) return;
    if (overlap_ != nullptr) overlap_->await_columns(fresh.end);
    admitted_ = fresh.end;
    for (const Range& panel : in_use_) apply(*streams_.update, panel, a_.col_block(fresh), workspace_.far());
  }

  // Finishes the panels that every column has had.
  void settle() {
    Stream& stream = *streams_.background;
    stream.wait(streams_.panel->record());
    stream.wait(streams_.update->record());
    for (const Range& panel : in_use_) restore_r(stream, panel);
    in_use_.clear();
    if (overlap_ != nullptr) overlap_->poll();
  }

  void restore_r(Stream& stream, Range panel) const {
    ViewQueue<T>(stream, tuning_)
        .copy(Part::upper, workspace_.triangle(panel, form_), a_.block(panel, panel));
    if (overlap_ != nullptr) overlap_->download_when({0, a_.rows()}, panel, stream.record());
  }

  const QrWorkspace<T>& workspace_;
  const Streams& streams_;
  const Tuning& tuning_;
  Orientation form_;
  View<T> a_;
  View<T> tau_;
  View<T> companion_;
  Overlap* overlap_;
  PanelWidths widths_;

  std::vector<Range> in_use_;
  Index admitted_ = 0;
};

}  // namespace

template <Scalar T>
void factor_qr(const QrWorkspace<T>& workspace, Reflectors<T> factors, Matrix<T> companion,
               Overlap* overlap) {
  if (!factors.a.empty()) LookAheadQr<T>(workspace, factors, companion, overlap).run();
}

#define INSTANTIATE(letter, T) \
  template void factor_qr(const QrWorkspace<T>&, Reflectors<T>, Matrix<T>, Overlap*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
