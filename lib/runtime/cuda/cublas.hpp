#pragma once

#include <mutex>

#include "runtime/cuda/gpu.hpp"

struct cublasContext;

namespace hyla::cuda {

// One cuBLAS handle for all streams of a context, and one for all host calls: a handle is slow to make, holds
// much memory, and cannot be destroyed without waiting for the whole device. Threads take turns on it.
class Blas {
 public:
  Blas();
  Blas(const Blas&) = delete;
  Blas& operator=(const Blas&) = delete;
  ~Blas();

  template <Scalar T>
  void multiply(const Site& site, Update update, Factor<T> a, Factor<T> b, Matrix<T> c);
  template <Scalar T>
  void multiply_by_adjoint(const Site& site, Update update, Factor<T> a, Uplo uplo, Matrix<T> c);
  template <Scalar T>
  void subtract_hermitian_product(const Site& site, Uplo uplo, Matrix<const T> a, Matrix<const T> b,
                                  Matrix<T> c);
  // c -= weight a b, summed in single precision.
  void subtract_float16_product(const Site& site, float weight, Factor<Float16> a, Factor<Float16> b,
                                Matrix<float> c);

 private:
  // The handle is the site's while the lock lives.
  [[nodiscard]] std::unique_lock<std::mutex> bind(const Site& site);

  std::mutex turn_;
  cublasContext* handle_ = nullptr;
  // The stream and the workspace that it has.
  std::pair<cudaStream_t, std::byte*> bound_{};
};

}  // namespace hyla::cuda
