#include "executors/cuda/tensor_map.hpp"

#include <cuda_runtime_api.h>
#include <dlfcn.h>

#include <array>

#include "core/error.hpp"

namespace hyla::cuda {

CUtensorMap tensor_map(Matrix<const Word> a, int box_cols) {
  // Not linked, since Hyla must load on a machine without a driver.
  static const auto encode = reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(
      dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "cuTensorMapEncodeTiled"));
  const std::array<cuuint64_t, 2> size{cuuint64_t(a.rows), cuuint64_t(a.cols)};
  const cuuint64_t stride = a.stride * sizeof(Word);
  const std::array<cuuint32_t, 2> box{128 / sizeof(Word), cuuint32_t(box_cols)};
  const std::array<cuuint32_t, 2> steps{1, 1};
  CUtensorMap map{};
  if (encode == nullptr)
    throw Error(HYLA_ERROR_CUDA, "the CUDA driver cannot describe matrices to the copy engine");
  const auto describe = [&] {
    return encode(&map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 2, const_cast<Word*>(a.data), size.data(), &stride,
                  box.data(), steps.data(), CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                  CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS;
  };
  // A thread that has not yet used the runtime has no context, and this driver call does not give it one.
  const auto take_context = [] {
    int device = 0;
    return cudaGetDevice(&device) == cudaSuccess && cudaSetDevice(device) == cudaSuccess;
  };
  if (!describe() && !(take_context() && describe()))
    throw Error(HYLA_ERROR_CUDA, "the CUDA driver could not describe a matrix to the copy engine");
  return map;
}

}  // namespace hyla::cuda
