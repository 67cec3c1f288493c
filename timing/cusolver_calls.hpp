// What every call of cuSOLVER needs.
#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>

#include "cli/matrices/device_copy.hpp"

namespace hyla::timing {

template <Scalar T>
constexpr cudaDataType data_type = by_precision<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

inline void require(int status, const char* function) {
  if (status != 0) throw Error(HYLA_ERROR_CUDA, text(function, " failed with status ", status));
}

template <Scalar T>
auto* native(const T* pointer) {
  using Native = decltype(by_precision<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));
  return reinterpret_cast<Native*>(const_cast<T*>(pointer));
}

template <class T>
void cuda_copy(T* to, const T* from, Index count) {
  require(cudaMemcpy(to, from, count * sizeof(T), cudaMemcpyDefault), "cudaMemcpy");
}

template <class T>
std::shared_ptr<T> allocate(Index count) {
  void* memory = nullptr;
  require(cudaMalloc(&memory, count * sizeof(T)), "cudaMalloc");
  return {static_cast<T*>(memory), cudaFree};
}

// The handles are made once, on Hyla's GPU, and last until exit.
struct Handles {
  Handles() {
    if (hyla_get_device() != HYLA_CURRENT_DEVICE) require(cudaSetDevice(hyla_get_device()), "cudaSetDevice");
    require(cusolverDnCreate(&solver), "cusolverDnCreate");
    require(cublasCreate(&blas), "cublasCreate");
  }
  cusolverDnHandle_t solver = nullptr;
  cublasHandle_t blas = nullptr;
};

inline const Handles& handles() {
  static const Handles instance;
  return instance;
}

// Calls T's own of four routines.
#define CUSOLVER_AS(real, complex, ...)                                                                      \
  require(by_precision<T>(cusolverDnS##real, cusolverDnD##real, cusolverDnC##complex, cusolverDnZ##complex)( \
              handles().solver, __VA_ARGS__),                                                                \
          "cuSOLVER's " #real)
#define CUSOLVER(name, ...) CUSOLVER_AS(name, name, __VA_ARGS__)

}  // namespace hyla::timing
