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
  // If there are any, b's rows are swapped first and its top rows are solved. t is then unit lower, on the
  // left.
  ConstPivots pivots;
  // The tuning's solve_wide_from.
  Index wide_from;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
