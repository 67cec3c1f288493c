// Compiles this family's step (see runtime/step.hpp) for the GPU.
#include "lapack/generalized_eigen/steps.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_STEP(ReportIndefinite);
