#pragma once

#include "runtime/cuda/gpu.hpp"

namespace hyla::cuda {

// The bits of an FP16 number.
using Float16 = std::uint16_t;
constexpr int split_terms = 3;
// Entries are multiplied by this, so that their low parts stay clear of FP16's subnormal numbers.
constexpr float split_scale = 256;

// Writes the FP16 terms of one factor of a product, in the orientation that it is stored in. split_engine.hpp
// explains them.
template <Scalar T>
void split(const Gpu& gpu, Side side, Factor<T> from, Matrix<Float16> to);

}  // namespace hyla::cuda
