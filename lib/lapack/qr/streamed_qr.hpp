#pragma once

#include "lapack/qr/qr.hpp"
#include "transfer/streaming/slabs.hpp"

namespace hyla {

// QR of a matrix in host memory, out of core. `other_cols` is the width of what Q will be applied to.
template <Scalar T>
class StreamedQr {
 public:
  StreamedQr(Staging& staging, View<T> a, Index other_cols)
      : executor_(staging.executor),
        a_(a),
        tau_(executor_.main(), std::min(a.rows(), a.cols())),
        widest_(fit_workspace(std::max(a.cols(), other_cols))),
        workspace_(executor_, QrWorkspace<T>::Use::factor, std::min(widest_, count()), widest_),
        slabs_(executor_, a.rows(), widest_, staging.overwritten) {}

  Slabs<T>& slabs() { return slabs_; }
  Matrix<T> tau() const { return tau_.view(); }

  void factor() {
    for (const Range cols : slabs_.cut(a_.cols())) {
      slabs_.revise(a_.block({0, a_.rows()}, cols), Part::all, [&](Matrix<T> slab) {
        apply(Op::adjoint, std::min(cols.begin, count()), slab);
        const Range own{cols.begin, std::min(cols.end, count())};
        if (own.empty()) return;
        factor_qr<T>(workspace_, {slab.row_block({own.begin, slab.rows}), tau().row_block(own), form::qr});
      });
    }
  }

  // c = op(Q) c, for the Q of the first reflectors.
  void apply(Op op, Index reflectors, Matrix<T> c) {
    const auto rows_of = [&](Range panel) { return Range{panel.begin, a_.rows()}; };
    slabs_.sweep(a_, Part::all, {0, reflectors}, op == Op::none ? Direction::backward : Direction::forward,
                 rows_of, [&](Matrix<const T> vectors, Range panel) {
                   apply_q<T>(workspace_, Side::left, op, {vectors, tau().row_block(panel), form::qr},
                              c.row_block(rows_of(panel)));
                 });
  }

 private:
  Index count() const { return tau().rows; }

  // Keeps the workspace to a small part of the memory, and returns the widest slab that it must serve.
  Index fit_workspace(Index cols) {
    const auto room = Index(executor_.device().allowance());
    Tuning tuning = executor_.tuning();
    tuning.workspace_bytes = std::clamp<Index>(room / 16, 1, tuning.workspace_bytes);
    tuning.qr_widest_panel = std::clamp<Index>(a_.rows() / 32, 1, tuning.qr_widest_panel);
    tuning.emulation_panel_factor = 1;
    tuning.qr_block = std::min(tuning.qr_block, tuning.qr_widest_panel);
    executor_.set_tuning(tuning);
    return std::clamp<Index>(room / Index(sizeof(T)) / a_.rows(), 1, cols);
  }

  Executor& executor_;
  View<T> a_;
  Buffer<T> tau_;
  Index widest_;
  QrWorkspace<T> workspace_;
  Slabs<T> slabs_;
};

}  // namespace hyla
