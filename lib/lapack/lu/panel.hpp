#pragma once

#include "core/kernel_limits.hpp"
#include "runtime/stream.hpp"

namespace hyla {

// LU with partial pivoting of a, which has no more columns than rows, nor than `widest` allows. The first
// zero pivot, counted from pivots.base, goes to *info if that is still 0.
template <Scalar T>
struct PanelLu {
  Matrix<T> a;
  Pivots pivots;
  Int* info;
  PanelStrategy strategy;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;

  // How many columns one operation takes at this height. Its kernel holds a few columns in registers at a
  // time, called a leaf, and may go through `leaves` of them.
  static Index widest(const Stream& stream, Index rows, PanelStrategy strategy, Index leaves) {
    if constexpr (have_cuda) {
      if (stream.gpu() != nullptr) return widest_on_gpu(*stream.gpu(), rows, strategy, leaves);
    }
    return strategy == PanelStrategy::columns ? 1 : std::min(kernel_order, 8 * leaves);
  }
  static Index widest_on_gpu(const Gpu& gpu, Index rows, PanelStrategy strategy, Index leaves);
};

}  // namespace hyla
