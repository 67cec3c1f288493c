// Compiles the steps of precision.hpp for the GPU, where a warp owns an index.
#include "lapack/refinement/precision.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_STEP(ColumnSizes);
HYLA_INSTANTIATE_STEP(Demote);
HYLA_INSTANTIATE_STEP(AddPromoted);
