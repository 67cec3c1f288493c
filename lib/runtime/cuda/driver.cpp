#include "runtime/cuda/driver.hpp"

#include <dlfcn.h>

#include "core/error.hpp"

namespace hyla::cuda {
namespace {

void* look_up(const char* name) {
  void* const function = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), name);
  if (function == nullptr)
    throw Error(HYLA_ERROR_NO_DEVICE, text("no GPU: the NVIDIA driver is too old to have ", name));
  return function;
}

}  // namespace

void Driver::check(CUresult status, const char* action) const {
  if (status == CUDA_SUCCESS) return;
  const char* cause = nullptr;
  describe_error(status, &cause);
  throw Error(status == CUDA_ERROR_OUT_OF_MEMORY ? HYLA_ERROR_OUT_OF_MEMORY : HYLA_ERROR_CUDA,
              text("CUDA could not ", action, ": ", cause != nullptr ? cause : "an unknown error"));
}

// In two steps, so that cuda.h first gives a name its version, as in cuMemAlloc_v2.
#define NAME_OF(function) #function
#define LOOK_UP(function) reinterpret_cast<decltype(&function)>(look_up(NAME_OF(function)))

const Driver& installed_driver() {
  static const Driver driver{
      cudaGetDevice,
      LOOK_UP(cuGetErrorString),
      LOOK_UP(cuCtxGetCurrent),
      LOOK_UP(cuCtxGetId),
      LOOK_UP(cuCtxPushCurrent),
      LOOK_UP(cuCtxPopCurrent),
      LOOK_UP(cuDeviceGet),
      LOOK_UP(cuDevicePrimaryCtxRetain),
      LOOK_UP(cuDevicePrimaryCtxGetState),
      LOOK_UP(cuThreadExchangeStreamCaptureMode),
      LOOK_UP(cuMemAlloc),
      LOOK_UP(cuMemFree),
      LOOK_UP(cuPointerGetAttributes),
      LOOK_UP(cuMemPoolTrimTo),
      LOOK_UP(cuTensorMapEncodeTiled),
  };
  return driver;
}

}  // namespace hyla::cuda
