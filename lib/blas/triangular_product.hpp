// Products with a triangle: BLAS's trmm.
#pragma once

#include "blas/product.hpp"

namespace hyla {

// trmm on a small triangle. Algorithms use multiply_triangular.
template <Scalar T>
struct MultiplyByTriangle {
  Side side;
  Triangle<T> t;
  Matrix<T> b;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// b = t b on the left, or b t on the right. Halving puts nearly all of the work into full products.
template <Scalar T>
void multiply_triangular(Stream& stream, Side side, Triangle<T> t, Matrix<T> b);

// The same for a view. The triangle's matrix is given as it is stored, and its uplo as it is seen in b's
// orientation.
template <Scalar T>
void multiply_triangular(Stream& stream, Side side, Triangle<T> t, View<T> b) {
  t.uplo = b.orientation.stored(t.uplo);
  multiply_triangular(stream, b.transposed() ? opposite(side) : side, t, b.stored);
}

}  // namespace hyla
