// The one kernel that a stream itself needs.
#pragma once

#include "runtime/cuda/gpu.hpp"

namespace hyla::cuda {

// As Stream::store_if.
void store_integer(const Gpu& gpu, const Int* condition, Int value, Int* to);

// The compute capability, such as 80, for which the card's code was compiled. Any kernel can tell.
int compiled_capability();

}  // namespace hyla::cuda
