// The steps of LU within a panel.
#pragma once

#include "blas/solve.hpp"
#include "blas/swap.hpp"
#include "lapack/lu/panel.hpp"
#include "runtime/executor.hpp"

namespace hyla {

// Swaps b's rows as `factored` was swapped, and turns its top rows into rows of U.
template <Scalar T>
void form_u_rows(Stream& stream, ConstMatrix<T> factored, ConstPivots pivots, Matrix<T> b,
                 Accuracy accuracy) {
  swap_and_solve(stream, pivots, factored.row_block({0, factored.cols}), b, accuracy);
}

// Subtracts L times b's top rows from the rows below them.
template <Scalar T>
void update_below(Stream& stream, ConstMatrix<T> factored, Matrix<T> b, Accuracy accuracy) {
  const Range top{0, factored.cols};
  const Range below{top.end, b.rows};
  subtract_product(stream, {factored.row_block(below)}, {b.row_block(top)}, b.row_block(below), accuracy);
}

// Applies the elimination that made `factored` to the columns b.
template <Scalar T>
void eliminate(Stream& stream, ConstMatrix<T> factored, ConstPivots pivots, Matrix<T> b, Accuracy accuracy) {
  form_u_rows(stream, factored, pivots, b, accuracy);
  update_below(stream, factored, b, accuracy);
}

// Factors tall blocks on one stream, by halving them down to what the panel strategy takes at once.
template <Scalar T>
class BlockFactorizer {
 public:
  BlockFactorizer(Executor& executor, Index rows, Int* info, Accuracy accuracy)
      : tuning_(executor.tuning()), info_(info), accuracy_(accuracy) {
    if (tuning_.strategy() != PanelStrategy::cpu) return;
    const Index column_bytes = rows * Index(sizeof(T));
    cpu_width_ =
        std::clamp<Index>(tuning_.workspace_bytes / column_bytes, 1, std::min(rows, tuning_.lu_block));
    cpu_panel_ = reinterpret_cast<T*>(executor.pinned_workspace(cpu_width_ * (column_bytes + sizeof(Int))));
    cpu_pivots_ = reinterpret_cast<Int*>(cpu_panel_ + rows * cpu_width_);
  }

  void factor(Stream& stream, Matrix<T> a, Pivots pivots) {
    const bool on_cpu = cpu_width_ > 0;
    const Index widest =
        on_cpu ? cpu_width_ : PanelLu<T>::widest(stream, a.rows, tuning_.strategy(), tuning_.panel_leaves);
    if (a.cols <= widest) {
      return on_cpu ? factor_through_cpu(stream, a, pivots)
                    : stream.enqueue(PanelLu<T>{a, pivots, info_, tuning_.strategy()});
    }
    const Range left{0, split_point(a.cols, widest)};
    const Range right{left.end, a.cols};
    const Range below{left.end, a.rows};
    factor(stream, a.col_block(left), pivots.part(left));
    eliminate(stream, a.col_block(left), pivots.part(left), a.col_block(right), accuracy_);
    factor(stream, a.block(below, right), pivots.part(right));
    swap_rows(stream, a.block(below, left), pivots.part(right));
  }

 private:
  // Has the CPU factor a block. The host waits for this stream alone, so the trailing update runs meanwhile.
  void factor_through_cpu(Stream& stream, Matrix<T> a, Pivots pivots) {
    const Matrix<T> panel = packed(cpu_panel_, a.rows, a.cols);
    stream.copy_now<T>(a, panel);
    const bool regular_so_far = first_zero_ == 0;
    PanelLu<T>{panel, {cpu_pivots_, pivots.count, pivots.base}, &first_zero_, PanelStrategy::cpu}.on_cpu();
    stream.copy<T>(panel, a);
    stream.copy<Int>(packed(cpu_pivots_, pivots.count), packed(pivots.data, pivots.count));
    if (regular_so_far && first_zero_ != 0) stream.store(first_zero_, info_);
  }

  const Tuning& tuning_;
  Int* info_;
  Accuracy accuracy_;
  // Pinned memory for blocks of this width, which is 0 unless the CPU factors them.
  Index cpu_width_ = 0;
  T* cpu_panel_ = nullptr;
  Int* cpu_pivots_ = nullptr;
  Int first_zero_ = 0;
};

}  // namespace hyla
