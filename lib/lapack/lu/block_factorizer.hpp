#pragma once

#include <type_traits>

#include "blas/solve.hpp"
#include "lapack/cpu_panels.hpp"
#include "runtime/executor.hpp"

namespace hyla {

// Swaps b's rows as `factored` was swapped, and turns its top rows into rows of U.
template <Scalar T>
void form_u_rows(Queue<T>& queue, const Tuning& tuning, ConstMatrix<T> factored, ConstPivots pivots,
                 Matrix<T> b) {
  const Range top{0, factored.cols};
  if (top.size() <= tuning.solve_block) return queue.swap_and_solve(pivots, factored.row_block(top), b);
  queue.swap(Side::left, Direction::forward, pivots, b);
  solve_triangular(queue, tuning, Side::left, unit_lower(factored.row_block(top)), b.row_block(top));
}

// Takes L times b's top rows out of the rows below them.
template <Scalar T>
void update_below(Queue<T>& queue, ConstMatrix<T> factored, Matrix<T> b) {
  const Range below{factored.cols, b.rows};
  queue.subtract_product({factored.row_block(below)}, {b.row_block({0, factored.cols})}, b.row_block(below));
}

// Applies the elimination that made `factored` to the columns b.
template <Scalar T>
void eliminate(Queue<T>& queue, const Tuning& tuning, ConstMatrix<T> factored, ConstPivots pivots,
               Matrix<T> b) {
  form_u_rows(queue, tuning, factored, pivots, b);
  update_below(queue, factored, b);
}

// Factors tall blocks on one stream, by halving them down to what the panel strategy takes at once.
template <Scalar T>
class BlockFactorizer {
 public:
  BlockFactorizer(Executor& executor, Index rows, Int* info) : tuning_(executor.tuning()), info_(info) {
    if (tuning_.strategy() != PanelStrategy::cpu) return;
    const Index column_bytes = rows * Index(sizeof(T));
    cpu_width_ =
        std::clamp<Index>(tuning_.workspace_bytes / column_bytes, 1, std::min(rows, tuning_.lu_block));
    cpu_panel_ = reinterpret_cast<T*>(executor.pinned_workspace(cpu_width_ * (column_bytes + sizeof(Int))));
    cpu_pivots_ = reinterpret_cast<Int*>(cpu_panel_ + rows * cpu_width_);
  }

  void factor(Stream& stream, Matrix<T> a, Pivots pivots) {
    Queue<T>& queue = stream.queue<T>();
    const Index widest = cpu_width_ > 0 ? cpu_width_ : queue.widest_panel(a.rows, tuning_);
    if (a.cols <= widest) {
      return cpu_width_ > 0 ? factor_through_cpu(stream, a, pivots)
                            : queue.factor_panel(a, pivots, info_, tuning_);
    }
    const Range left{0, split_point(a.cols, widest)};
    const Range right{left.end, a.cols};
    const Range below{left.end, a.rows};
    factor(stream, a.col_block(left), pivots.part(left));
    eliminate(queue, tuning_, a.col_block(left), pivots.part(left), a.col_block(right));
    factor(stream, a.block(below, right), pivots.part(right));
    queue.swap(Side::left, Direction::forward, pivots.part(right), a.block(below, left));
  }

 private:
  // The classic hybrid. The host waits for this stream alone, so the trailing update runs meanwhile.
  void factor_through_cpu(Stream& stream, Matrix<T> a, Pivots pivots) {
    const Matrix<T> panel = packed(cpu_panel_, a.rows, a.cols);
    stream.copy_now<T>(a, panel);
    const bool regular_so_far = first_zero_ == 0;
    cpu::factor_lu(panel, {cpu_pivots_, pivots.count, pivots.base}, &first_zero_);
    stream.copy<T>(panel, a);
    stream.copy<Int>(packed(cpu_pivots_, pivots.count), packed(pivots.data, pivots.count));
    if (regular_so_far && first_zero_ != 0) stream.store(first_zero_, info_);
  }

  const Tuning& tuning_;
  Int* info_;
  Index cpu_width_ = 0;
  T* cpu_panel_ = nullptr;
  Int* cpu_pivots_ = nullptr;
  Int first_zero_ = 0;
};

}  // namespace hyla
