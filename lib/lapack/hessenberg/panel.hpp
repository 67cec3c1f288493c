#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// lahr2: the reflectors of a panel, as H = I - V T V^H, and Y = A V T.
//
// `a` has m rows and m + 1 columns: it begins with the panel's first column, one row below the diagonal. Only
// the panel's columns change, of which there are as many as V has. They end as gehrd leaves them.
template <Scalar T>
struct HessenbergPanel {
  Matrix<T> a;
  // The number of a's first row in the whole matrix, from which kernels tell where cache lines begin.
  Index first_row;
  // V and T get their ones and zeros.
  Matrix<T> v;
  Matrix<T> y;
  Matrix<T> t;
  T* tau;
  // Two columns of m entries.
  Matrix<T> work;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
