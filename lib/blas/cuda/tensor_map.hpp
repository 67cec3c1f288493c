// Describes a matrix to Hopper's copy engine, the Tensor Memory Accelerator.
#pragma once

#include <cuda.h>

#include <cstdint>
#include <limits>

#include "core/matrix.hpp"

namespace hyla::cuda {

using Word = std::uint32_t;

template <Scalar T>
Matrix<const Word> words_of(Matrix<const T> a) {
  constexpr Index words = sizeof(T) / sizeof(Word);
  return {reinterpret_cast<const Word*>(a.data), a.rows * words, a.cols, a.stride * words};
}

inline bool can_map(Matrix<const Word> a) {
  return has_aligned_columns(a) && a.rows < std::numeric_limits<int>::max() / 2;
}

// For swizzled boxes of 128 bytes by `box_cols`.
CUtensorMap tensor_map(Matrix<const Word> a, int box_cols);

}  // namespace hyla::cuda
