// Compiles this family's steps (see runtime/step.hpp) for the GPU, where a warp owns an index.
#include "lapack/indefinite/steps.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_SCALAR_STEP(ReadPivotRows);
HYLA_INSTANTIATE_SCALAR_STEP(FindZeroPivot);
HYLA_INSTANTIATE_SCALAR_STEP(GatherMultipliers);
HYLA_INSTANTIATE_SCALAR_STEP(DivideByPivots);
HYLA_INSTANTIATE_SCALAR_STEP(ScatterInverse);
