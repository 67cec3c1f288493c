// The calls that concern CUDA's contexts, most of which its runtime does not offer. They are looked up and
// not linked, since Hyla must load on a machine without a driver. Tests fill the table with a mock.
#pragma once

#include <cuda.h>
#include <cuda_runtime_api.h>

namespace hyla::cuda {

struct Driver {
  decltype(&cudaGetDevice) current_gpu;
  decltype(&cuGetErrorString) describe_error;
  decltype(&cuCtxGetCurrent) current_context;
  decltype(&cuCtxGetId) context_id;
  decltype(&cuCtxPushCurrent) push_context;
  decltype(&cuCtxPopCurrent) pop_context;
  decltype(&cuDeviceGet) gpu_handle;
  decltype(&cuDevicePrimaryCtxRetain) retain_primary_context;
  decltype(&cuDevicePrimaryCtxGetState) primary_context_state;
  decltype(&cuThreadExchangeStreamCaptureMode) exchange_capture_mode;
  decltype(&cuMemAlloc) allocate;
  decltype(&cuMemFree) free;
  decltype(&cuPointerGetAttributes) pointer_attributes;
  decltype(&cuMemPoolTrimTo) trim_pool;
  decltype(&cuTensorMapEncodeTiled) encode_tensor_map;

  // Throws unless `status` is success. `action` completes "CUDA could not ...".
  void check(CUresult status, const char* action) const;
};

// The real driver's functions. Call this only once CUDA has found a GPU.
const Driver& installed_driver();

}  // namespace hyla::cuda
