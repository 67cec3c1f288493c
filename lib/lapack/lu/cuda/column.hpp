#pragma once

#include "runtime/cuda/gpu.hpp"

namespace hyla::cuda {

// PanelLu for a panel of one column, of any height.
template <Scalar T>
void factor_column(const Gpu& gpu, Matrix<T> a, Pivots pivots, Int* info);

}  // namespace hyla::cuda
