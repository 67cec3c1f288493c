// The one kernel that a stream itself needs.
#pragma once

#include "runtime/cuda/gpu.hpp"

namespace hyla::cuda {

// As Stream::store_if.
void store_integer(const Gpu& gpu, const Int* condition, Int value, Int* to);

// Whether the card runs code that was compiled for Hopper or later. Any kernel can tell.
bool runs_hopper_code();

}  // namespace hyla::cuda
