#pragma once

#include "runtime/buffer.hpp"

namespace hyla {

// How a matrix follows from the entries that are stored. Outside a triangle it is zero, unless the triangle
// is mirrored. A strict triangle has a diagonal of ones.
struct Storage {
  Part part = Part::all;
  bool is_mirrored = false;
  Symmetry symmetry = Symmetry::symmetric;
};

// The norm of a matrix that is not empty. A NaN entry gives NaN.
template <Scalar T>
struct MatrixNorm {
  Norm kind;
  Matrix<const T> a;
  Real<T>* result;
  Storage storage = {};

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// lange, lantr, lansy and lanhe. The host waits for the result.
template <Scalar T>
Real<T> matrix_norm(Stream& stream, Norm kind, ConstMatrix<T> a, Storage storage = {}) {
  if (a.empty()) return 0;
  const Buffer<Real<T>> result(stream, 1);
  stream.enqueue(MatrixNorm<T>{kind, a, result.data(), storage});
  return stream.fetch(result.data());
}

}  // namespace hyla
