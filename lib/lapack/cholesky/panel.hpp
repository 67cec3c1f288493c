#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// Factors some columns of a lower Cholesky factor, from their diagonal down, after subtracting the pending
// ones. The order of the first minor that is not positive goes to *info if that is still 0.
template <Scalar T>
struct PanelCholesky {
  View<const T> pending;  // the same rows of the finished columns that have not yet been subtracted
  View<T> a;
  Int first;  // the number of a's first column, from 1
  Int* info;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
