// Compiles the step of divide_rows.hpp for the GPU, where a warp owns an index.
#include "lapack/svd/divide_rows.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_REAL_STEP(DivideRows);
