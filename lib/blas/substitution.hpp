#pragma once

#include "core/kernel_limits.hpp"
#include "runtime/stream.hpp"

namespace hyla {

// b = inv(t) b or b inv(t), in one launch. Either the order is at most kernel_order, or b has at most
// chained_entries. Algorithms use solve_triangular, which takes any size.
template <Scalar T>
struct Substitute {
  Side side;
  Triangle<T> t;
  Matrix<T> b;
  // If there are any pivots, b's rows are swapped first and only its top rows are solved. t must then be unit
  // lower, and on the left.
  ConstPivots pivots;
  // From this many right-hand sides on, the GPU may use cuda/wide_solve.cuh. It is the tuning's
  // solve_wide_from.
  Index wide_from;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
