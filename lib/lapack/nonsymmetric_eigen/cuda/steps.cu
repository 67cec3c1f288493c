// Compiles this family's steps (see runtime/step.hpp) for the GPU, where a warp owns an index.
#include "lapack/nonsymmetric_eigen/balance_steps.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_REAL_STEP(CountEntries);
HYLA_INSTANTIATE_REAL_STEP(MarkEntries);
HYLA_INSTANTIATE_REAL_STEP(MeasureBalance);
HYLA_INSTANTIATE_REAL_STEP(BalanceTile);
HYLA_INSTANTIATE_REAL_STEP(ApplyBalance);
