#include "blas/cuda/tensor_map.hpp"

#include <array>

#include "runtime/cuda/driver.hpp"

namespace hyla::cuda {

CUtensorMap tensor_map(Matrix<const Word> a, int box_cols) {
  const Driver& driver = installed_driver();
  const std::array<cuuint64_t, 2> size{cuuint64_t(a.rows), cuuint64_t(a.cols)};
  const cuuint64_t stride = a.stride * sizeof(Word);
  const std::array<cuuint32_t, 2> box{128 / sizeof(Word), cuuint32_t(box_cols)};
  const std::array<cuuint32_t, 2> steps{1, 1};
  CUtensorMap map{};
  driver.check(driver.encode_tensor_map(
                   &map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 2, const_cast<Word*>(a.data), size.data(), &stride,
                   box.data(), steps.data(), CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                   CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
               "describe a matrix to the copy engine");
  return map;
}

}  // namespace hyla::cuda
