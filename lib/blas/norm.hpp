#pragma once

#include "runtime/buffer.hpp"

namespace hyla {

// The norm of a matrix that is not empty. A NaN entry gives NaN.
template <Scalar T>
struct MatrixNorm {
  Norm kind;
  Matrix<const T> a;
  Real<T>* result;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// lange. The host waits for the result.
template <Scalar T>
Real<T> matrix_norm(Stream& stream, Norm kind, ConstMatrix<T> a) {
  if (a.empty()) return 0;
  const Buffer<Real<T>> result(stream, 1);
  stream.enqueue(MatrixNorm<T>{kind, a, result.data()});
  return stream.fetch(result.data());
}

}  // namespace hyla
