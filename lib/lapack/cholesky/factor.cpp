// Cholesky with look-ahead. The panel stream brings each block up to date with the panel before its own, and
// factors it. Meanwhile the update stream subtracts that panel from all that lies beyond.
#include <optional>

#include "blas/view_queue.hpp"
#include "lapack/cholesky/cholesky.hpp"
#include "lapack/common/panel_widths.hpp"
#include "lapack/cpu_panels.hpp"

namespace hyla {
namespace {

template <Scalar T>
class LookAheadCholesky {
 public:
  LookAheadCholesky(Executor& executor, View<T> a, Int* info, Overlap* overlap)
      : streams_(executor.streams()),
        tuning_(executor.tuning()),
        a_(a),
        info_(info),
        overlap_(overlap),
        widths_{.count = a.cols(),
                .unit = tuning_.cholesky_block,
                .first = std::max(tuning_.first_panel, a.cols() / tuning_.cholesky_first_divisor),
                .widest = tuning_.cholesky_widest_panel,
                .divisor = tuning_.cholesky_panel_divisor,
                .last = on_cpu() ? 0 : last_panel()} {
    if (!on_cpu()) return;
    const Index order = std::min(a.cols(), tuning_.cholesky_block);
    cpu_square_ = reinterpret_cast<T*>(executor.pinned_workspace(order * order * sizeof(T)));
    device_square_.emplace(executor.main(), order * order);
  }

  void run() {
    const Range first = widths_.after({});
    admit(first.end, 0);
    if (first.end == a_.cols()) return factor_panel(*streams_.main, 0, first);
    Fork fork(streams_);
    Stream& update = *streams_.update;
    for (Range previous, panel = first; !panel.empty();
         previous = std::exchange(panel, widths_.after(panel))) {
      const Range next = widths_.after(panel);
      factor_panel(*streams_.panel, previous.begin, panel);
      const Event factored = streams_.panel->record();
      admit(next.end, panel.begin);
      streams_.panel->wait(update.record());
      admit(panel.end * tuning_.arrival_lead, panel.begin);
      update.wait(factored);
      subtract(panel, {next.end, admitted_});
      if (overlap_ != nullptr) overlap_->poll();
    }
    fork.join();
  }

 private:
  bool on_cpu() const { return tuning_.strategy() == PanelStrategy::cpu; }

  // In the other precisions the kernel's arithmetic outweighs its latency sooner.
  Index last_panel() const { return tuning_.cholesky_last_panel * (std::is_same_v<T, double> ? 8 : 5) / 8; }

  // The columns from `pending` on have not yet been subtracted from the panel.
  void factor_panel(Stream& stream, Index pending, Range panel) {
    const bool fused =
        !on_cpu() && a_.rows() - panel.begin <= std::max(tuning_.cholesky_fused_rows, widths_.last);
    for_each_piece(panel, fused ? panel.size() : tuning_.cholesky_block, [&](Range block) {
      const Range down{block.begin, a_.rows()};
      const CholeskyStep<T> step{a_.block(down, {pending, block.begin}), a_.block(down, block),
                                 Int(block.begin + 1)};
      fused ? stream.queue<T>().factor_cholesky(step, info_) : factor_in_stages(stream, step);
    });
    if (overlap_ != nullptr) overlap_->download_when({panel.begin, a_.rows()}, panel, stream.record());
  }

  // A tall block goes through GEMM, and holds no processor that would only wait for its diagonal.
  void factor_in_stages(Stream& stream, CholeskyStep<T> step) {
    const Range top{0, step.a.cols()};
    const Range below{top.end, step.a.rows()};
    const View<T> square = step.a.row_block(top);
    const ViewQueue<T> queue(stream, tuning_);
    Stream& beside = *streams_.ahead;
    beside.wait(stream.record());
    queue.multiply_by_adjoint(Update::subtract, {step.pending.row_block(top)}, Uplo::lower, square);
    ViewQueue<T>(beside, tuning_)
        .multiply(Update::subtract, {step.pending.row_block(below)}, adjoint(step.pending.row_block(top)),
                  step.a.row_block(below));
    const CholeskyStep<T> diagonal{square.col_block({0, 0}), square, step.first};
    on_cpu() ? factor_through_cpu(stream, diagonal) : stream.queue<T>().factor_cholesky(diagonal, info_);
    stream.wait(beside.record());
    queue.solve(Side::right, {square.stored, Uplo::lower, Diagonal::stored, Op::adjoint},
                step.a.row_block(below));
  }

  // The classic hybrid. The host waits for this stream alone, so the trailing update runs meanwhile.
  void factor_through_cpu(Stream& stream, CholeskyStep<T> square) {
    const ViewQueue<T> queue(stream, tuning_);
    const Index order = square.a.cols();
    const View<T> on_device = packed_view(device_square_->data(), order, order, a_.orientation);
    const View<T> on_host = packed_view(cpu_square_, order, order, a_.orientation);

    queue.copy(Part::lower, square.a, on_device);
    stream.copy_now<T>(on_device.stored, on_host.stored);
    const bool positive_so_far = first_failure_ == 0;
    cpu::factor_cholesky<T>({{}, on_host, square.first}, &first_failure_);
    stream.copy<T>(on_host.stored, on_device.stored);
    queue.copy(Part::lower, on_device, square.a);
    if (positive_so_far && first_failure_ != 0) stream.store(first_failure_, info_);
  }

  // Has the update stream subtract the finished columns from `cols`.
  void subtract(Range finished, Range cols) {
    if (finished.empty() || cols.empty()) return;
    const ViewQueue<T> queue(*streams_.update, tuning_);
    const Range below{cols.end, a_.rows()};
    queue.multiply_by_adjoint(Update::subtract, {a_.block(cols, finished)}, Uplo::lower,
                              a_.block(cols, cols));
    queue.multiply(Update::subtract, {a_.block(below, finished)}, adjoint(a_.block(cols, finished)),
                   a_.block(below, cols));
  }

  // Takes in columns as they arrive. They have missed the updates by the first `missed` columns.
  void admit(Index count, Index missed) {
    const Range fresh{admitted_, overlap_ != nullptr ? std::min(count, a_.cols()) : a_.cols()};
    if (fresh.empty()) return;
    if (overlap_ != nullptr) overlap_->await_columns(fresh.end);
    admitted_ = fresh.end;
    subtract({0, missed}, fresh);
  }

  const Streams& streams_;
  const Tuning& tuning_;
  View<T> a_;
  Int* info_;
  Overlap* overlap_;
  PanelWidths widths_;
  Index admitted_ = 0;

  T* cpu_square_ = nullptr;
  std::optional<Buffer<T>> device_square_;
  Int first_failure_ = 0;
};

}  // namespace

template <Scalar T>
void factor_cholesky(Executor& executor, Uplo uplo, Matrix<T> a, Int* info, Overlap* overlap) {
  executor.main().store(0, info);
  if (!a.empty()) LookAheadCholesky<T>(executor, seen_as(Uplo::lower, uplo, a), info, overlap).run();
}

#define INSTANTIATE(letter, T) template void factor_cholesky(Executor&, Uplo, Matrix<T>, Int*, Overlap*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
