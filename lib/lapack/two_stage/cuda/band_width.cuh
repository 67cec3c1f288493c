#pragma once

#include "core/number.hpp"
#include "lapack/two_stage/chase.hpp"

namespace hyla::cuda {

// The band's width, for the kernels' number type.
template <class N>
constexpr int width = band_width_of(!RealNumber<N>);

}  // namespace hyla::cuda
