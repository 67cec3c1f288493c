#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// x += correction, in each column where the correction is less than half of x, summing |re| + |im|.
template <Scalar T>
struct AddCorrection {
  Matrix<const T> correction;
  Matrix<T> x;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
