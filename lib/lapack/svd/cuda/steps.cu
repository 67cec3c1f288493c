#include "lapack/svd/divide_rows.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_REAL_STEP(DivideRows);
