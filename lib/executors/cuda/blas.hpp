#pragma once

#include "executors/cuda/kernels.hpp"

struct cublasContext;

namespace hyla::cuda {

// One cuBLAS handle for all streams of a context: a handle is slow to make and holds much memory.
class Blas {
 public:
  Blas();
  Blas(const Blas&) = delete;
  Blas& operator=(const Blas&) = delete;
  ~Blas();

  template <Scalar T>
  void multiply(const Site& site, Update update, Factor<T> a, Factor<T> b, Matrix<T> c);
  template <Scalar T>
  void multiply_by_adjoint(const Site& site, Update update, Factor<T> a, Half half, Matrix<T> c);
  template <Scalar T>
  void subtract_hermitian_product(const Site& site, Half half, Matrix<const T> a, Matrix<const T> b,
                                  Matrix<T> c);
  // c -= weight a b, summed in single precision.
  void subtract_float16_product(const Site& site, float weight, Factor<Float16> a, Factor<Float16> b,
                                Matrix<float> c);

 private:
  void bind(const Site& site);

  cublasContext* handle_ = nullptr;
  const Site* bound_ = nullptr;
};

}  // namespace hyla::cuda
