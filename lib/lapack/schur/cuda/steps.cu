// Compiles this family's steps (see runtime/step.hpp) for the GPU, where a warp owns an index.
#include "lapack/schur/eigenvector_steps.hpp"
#include "lapack/schur/sort_steps.hpp"
#include "lapack/schur/steps.hpp"
#include "lapack/schur/sylvester_steps.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_SCALAR_STEP(FindSplits);
HYLA_INSTANTIATE_SCALAR_STEP(ReadEigenvalues);
HYLA_INSTANTIATE_SCALAR_STEP(CopyTurned);
HYLA_INSTANTIATE_REAL_STEP(SubstituteInTile);
HYLA_INSTANTIATE_REAL_STEP(NormalizeLargest);
HYLA_INSTANTIATE_REAL_STEP(NormalizeEuclidean);
HYLA_INSTANTIATE_SCALAR_STEP(SortWindows);
HYLA_INSTANTIATE_SCALAR_STEP(SolveSylvesterBlocks);
HYLA_INSTANTIATE_SCALAR_STEP(ShrinkSolution);
