// potrf. The panel stream brings each block up to date with the panel before its own, and factors it.
// Meanwhile the update stream subtracts that earlier panel from the trailing matrix.
#include <optional>

#include "blas/elementwise.hpp"
#include "blas/emulation/emulation.hpp"
#include "blas/solve.hpp"
#include "lapack/cholesky/cholesky.hpp"
#include "lapack/cholesky/panel.hpp"
#include "lapack/common/look_ahead.hpp"

namespace hyla {
namespace {

template <Scalar T>
class LookAheadCholesky final : public LookAhead {
 public:
  // Factors the view's lower triangle.
  LookAheadCholesky(Executor& executor, View<T> a, Int* info, Overlap* overlap, Accuracy accuracy)
      : LookAhead(executor, a.cols(),
                  widths_for(executor.main(), a.cols())
                      .template for_emulation<T>(executor.main(), accuracy, a.rows(), 1),
                  1, overlap),
        a_(a),
        info_(info),
        accuracy_(accuracy),
        for_panel_(executor.main(), *streams_.panel, accuracy,
                   {{block(), block(), 2 * widths_.largest()},
                    {a.rows(), block(), block()},
                    {block(), a.rows(), block()}}),
        for_ahead_(executor.main(), *streams_.ahead, accuracy,
                   {{a.rows(), block(), 2 * widths_.largest()}, {block(), a.rows(), 2 * widths_.largest()}}),
        for_update_(executor.main(), *streams_.update, accuracy, {{a.rows(), a.cols(), widths_.largest()}}) {
    if (!on_cpu()) return;
    cpu_square_ = reinterpret_cast<T*>(executor.pinned_workspace(block() * block() * sizeof(T)));
    device_square_.emplace(executor.main(), block() * block());
  }

 private:
  static PanelWidths widths_for(const Stream& stream, Index order) {
    const Tuning& tuning = stream.tuning();
    const Device& device = stream.device();
    // The last panel takes a single launch. It is narrower unless that kernel has the tensor cores, since its
    // arithmetic then outweighs the saved latency sooner.
    const bool is_double = std::is_same_v<T, double>;
    const bool on_tensor_cores = is_double && device.has_double_tensor_cores();
    const Index last = tuning.cholesky_last_panel * (on_tensor_cores ? 8 : 5) / 8;
    // cuBLAS's own tensor cores gain from deeper updates.
    const bool deeper = is_double && !device.has_tensor_products() && !device.has_slow_double();
    return {.count = order,
            .unit = tuning.cholesky_block * (deeper ? 3 : 2) / 2,
            .first = std::max(tuning.first_panel, order / tuning.cholesky_first_divisor),
            .widest = tuning.cholesky_widest_panel,
            .divisor = tuning.cholesky_panel_divisor,
            .last = tuning.strategy() == PanelStrategy::cpu ? 0 : last};
  }
  bool on_cpu() const { return tuning_.strategy() == PanelStrategy::cpu; }
  Index block() const { return std::min(a_.cols(), widths_.unit); }

  void factor_whole(Stream& stream) override { factor_columns(stream, 0, {0, a_.cols()}); }
  void factor_panel(Stream& stream, const Turn& turn) override {
    factor_columns(stream, turn.previous.begin, turn.panel);
  }
  // The next panel subtracts this one by itself, and needs only the updates by the earlier ones.
  void update_ahead(const Turn& /*turn*/) override { streams_.panel->wait(streams_.update->record()); }
  void update_trailing(const Turn& turn, Range cols) override {
    streams_.update->wait(turn.factored);
    subtract(*streams_.update, turn.panel, cols);
  }
  void catch_up(const Turn& turn, Range cols) override {
    subtract(*streams_.update, {0, turn.panel.begin}, cols);
  }

  // The columns from `pending` on have not yet been subtracted from the panel.
  void factor_columns(Stream& stream, Index pending, Range panel) {
    const bool in_one_launch =
        !on_cpu() && a_.rows() - panel.begin <= std::max(tuning_.cholesky_fused_rows, widths_.last);
    if (in_one_launch) {
      stream.enqueue(step_for(pending, panel));
    } else {
      factor_blocks(stream, pending, panel);
    }
    declare_final(stream, {panel.begin, a_.rows()}, panel);
  }

  PanelCholesky<T> step_for(Index pending, Range cols) const {
    const Range down{cols.begin, a_.rows()};
    return {a_.block(down, {pending, cols.begin}), a_.block(down, cols), narrow<Int>(cols.begin + 1), info_};
  }

  // One block's products are too thin to be emulated. So where wider ones would be, the panel goes by halves.
  void factor_blocks(Stream& stream, Index pending, Range cols) {
    if (cols.size() <= block() || !gains_from_emulation<T>(stream, accuracy_,
                                                           {a_.rows() - cols.begin, cols.size(),
                                                            std::max(cols.size() / 2, cols.begin - pending)}))
      return for_each_piece(cols, block(),
                            [&](Range each) { factor_in_stages(stream, step_for(pending, each)); });
    subtract(stream, {pending, cols.begin}, cols);
    const Index middle = cols.begin + split_point(cols.size(), block());
    factor_blocks(stream, cols.begin, {cols.begin, middle});
    factor_blocks(stream, cols.begin, {middle, cols.end});
  }

  // A tall block goes through separate products and a solve, since in a single launch its lower tiles would
  // hold SMs only to wait for the diagonal.
  void factor_in_stages(Stream& stream, PanelCholesky<T> step) {
    const Range top{0, step.a.cols()};
    const Range below{top.end, step.a.rows()};
    const View<T> square = step.a.row_block(top);
    Stream& beside = *streams_.ahead;
    beside.wait(stream.record());
    multiply_by_adjoint(stream, -1, {step.pending.row_block(top)}, 1, Uplo::lower, square, accuracy_);
    subtract_product(beside, {step.pending.row_block(below)}, adjoint(step.pending.row_block(top)),
                     step.a.row_block(below), accuracy_);
    const PanelCholesky<T> diagonal{square.col_block({0, 0}), square, step.first, info_};
    on_cpu() ? factor_through_cpu(stream, diagonal) : stream.enqueue(diagonal);
    stream.wait(beside.record());
    solve_triangular<T>(stream, Side::right, {square.stored, Uplo::lower, Diagonal::stored, Op::adjoint},
                        step.a.row_block(below), accuracy_);
  }

  // Has the CPU factor a diagonal block. The host waits for this stream alone, so the trailing update runs
  // meanwhile.
  void factor_through_cpu(Stream& stream, PanelCholesky<T> square) {
    const Index order = square.a.cols();
    const View<T> on_device = packed_view(device_square_->data(), order, order, a_.orientation);
    const View<T> on_host = packed_view(cpu_square_, order, order, a_.orientation);
    copy(stream, Part::lower, square.a, on_device);
    stream.copy_now<T>(on_device.stored, on_host.stored);
    const bool positive_so_far = first_failure_ == 0;
    PanelCholesky<T>{{}, on_host, square.first, &first_failure_}.on_cpu();
    stream.copy<T>(on_host.stored, on_device.stored);
    copy(stream, Part::lower, on_device, square.a);
    if (positive_so_far && first_failure_ != 0) stream.store(first_failure_, info_);
  }

  void subtract(Stream& stream, Range finished, Range cols) {
    if (cols.empty()) return;
    const Range below{cols.end, a_.rows()};
    multiply_by_adjoint(stream, -1, {a_.block(cols, finished)}, 1, Uplo::lower, a_.block(cols, cols),
                        accuracy_);
    subtract_product(stream, {a_.block(below, finished)}, adjoint(a_.block(cols, finished)),
                     a_.block(below, cols), accuracy_);
  }

  View<T> a_;
  Int* info_;
  Accuracy accuracy_;
  ProductWorkspace<T> for_panel_;
  ProductWorkspace<T> for_ahead_;
  ProductWorkspace<T> for_update_;
  // For the CPU panel strategy: a diagonal block in pinned memory and on the device, and the CPU's info.
  T* cpu_square_ = nullptr;
  std::optional<Buffer<T>> device_square_;
  Int first_failure_ = 0;
};

}  // namespace

template <Scalar T>
void factor_cholesky(Executor& executor, Uplo uplo, Matrix<T> a, Int* info, Overlap* overlap,
                     Accuracy accuracy) {
  HYLA_ASSERT(a.rows == a.cols);
  executor.main().store(0, info);
  if (!a.empty())
    LookAheadCholesky<T>(executor, seen_as(Uplo::lower, uplo, a), info, overlap, accuracy).run();
}

#define INSTANTIATE(letter, T) \
  template void factor_cholesky(Executor&, Uplo, Matrix<T>, Int*, Overlap*, Accuracy);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
