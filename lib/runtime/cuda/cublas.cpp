#include "runtime/cuda/cublas.hpp"

#include <unistd.h>

#include "core/error.hpp"

namespace hyla::cuda {
namespace {

// A program may set these for its own products, and they make cuBLAS's default mode trade digits for speed.
// The pedantic mode ignores them, but has fewer kernels to choose from.
cublasMath_t exact_math_mode() {
  for (char** variable = environ; variable != nullptr && *variable != nullptr; variable++) {
    const std::string_view setting(*variable);
    if ((setting.starts_with("NVIDIA_TF32_OVERRIDE=") || setting.starts_with("CUBLAS_EMULATE_")) &&
        !setting.ends_with("=0"))
      return CUBLAS_PEDANTIC_MATH;
  }
  return CUBLAS_DEFAULT_MATH;
}

}  // namespace

void check(cublasStatus_t status, const char* action, hyla_int code) {
  if (status != CUBLAS_STATUS_SUCCESS)
    throw Error(code, text("cuBLAS could not ", action, ": ", HYLA_CUBLAS(GetStatusString)(status)));
}

Cublas::Cublas() {
  const cublasStatus_t status = HYLA_CUBLAS(Create)(&handle_);
  // As with check_setup, only here is the input sure to be intact.
  check(status, "start", status == CUBLAS_STATUS_ALLOC_FAILED ? HYLA_ERROR_OUT_OF_MEMORY : HYLA_ERROR_CUDA);
  HYLA_CUBLAS(SetMathMode)(handle_, exact_math_mode());
}

Cublas::~Cublas() {
  ignoring_errors([&] { HYLA_CUBLAS(Destroy)(handle_); });
}

Cublas::Turn Cublas::take_turn(const Gpu& gpu) {
  Turn turn{std::unique_lock(mutex_), handle_};
  if (bound_ == std::pair(gpu.stream, gpu.scratch)) return turn;
  bound_ = {};
  // In this order, because setting the stream resets the workspace.
  check(HYLA_CUBLAS(SetStream)(handle_, gpu.stream), "change its stream");
  check(HYLA_CUBLAS(SetWorkspace)(handle_, gpu.scratch, scratch_bytes), "take its workspace");
  bound_ = {gpu.stream, gpu.scratch};
  return turn;
}

}  // namespace hyla::cuda
