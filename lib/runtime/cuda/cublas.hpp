#pragma once

#include <mutex>

#include "hyla/types.h"
#include "runtime/cuda/cublas_library.hpp"
#include "runtime/cuda/gpu.hpp"

namespace hyla::cuda {

// Throws unless `status` is success. `action` completes "cuBLAS could not ...".
void check(cublasStatus_t status, const char* action, hyla_int code = HYLA_ERROR_CUDA);

// A cuBLAS handle, on which threads take turns. All streams of a Hyla context share one, and so do all host
// calls, because a handle is slow to make, holds much memory, and cannot be destroyed without waiting for the
// whole device.
class Cublas {
 public:
  Cublas();
  Cublas(const Cublas&) = delete;
  Cublas& operator=(const Cublas&) = delete;
  ~Cublas();

  // While this lives, the handle works on one stream, and no other thread has it.
  struct Turn {
    std::unique_lock<std::mutex> lock;
    cublasHandle_t handle;
  };
  [[nodiscard]] Turn take_turn(const Gpu& gpu);

 private:
  std::mutex mutex_;
  cublasHandle_t handle_ = nullptr;
  // The stream and the workspace that the handle has now.
  std::pair<cudaStream_t, std::byte*> bound_{};
};

// Lets products of narrow numbers use the tensor cores while this lives. The pedantic mode would keep them
// off those, although they have no digits to trade.
class OnTensorCores {
 public:
  explicit OnTensorCores(const Cublas::Turn& turn) : handle_(turn.handle) {
    HYLA_CUBLAS(GetMathMode)(handle_, &mode_);
    HYLA_CUBLAS(SetMathMode)(handle_, CUBLAS_DEFAULT_MATH);
  }
  OnTensorCores(const OnTensorCores&) = delete;
  OnTensorCores& operator=(const OnTensorCores&) = delete;
  ~OnTensorCores() { HYLA_CUBLAS(SetMathMode)(handle_, mode_); }

 private:
  cublasHandle_t handle_;
  cublasMath_t mode_{};
};

}  // namespace hyla::cuda
