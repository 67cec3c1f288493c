// The block reflector H = I - V T V^H takes a Hermitian A to H^H A H = A - U Y^H - Y U^H, where U = V T^H and
// Y = A V - U V^H A V / 2. Each row of U and Y depends only on that row of V and A V, and on two small
// products. So one launch does what would take a triangular solve, a product and a copy.
#pragma once

#include "runtime/stream.hpp"

namespace hyla {

template <Scalar T>
struct FormUpdateFactors {
  // Three blocks, each of at most a band's width. The first two hold V and A V, and all become U, Y and U.
  View<T> factors;
  // [V, A V]^H V. T acts by substitution, as in qr/block_reflector.hpp.
  View<const T> products;
  // Conjugated if the views are transposed.
  const T* tau;

  Index width() const { return products.cols(); }

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
