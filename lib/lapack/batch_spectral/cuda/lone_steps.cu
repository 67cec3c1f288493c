// Compiles a LoneSolver's steps (see runtime/step.hpp) for the GPU.
#include "lapack/batch_spectral/lone_steps.hpp"
#include "lapack/two_stage/divide_and_conquer/merge_results.hpp"
#include "lapack/two_stage/divide_and_conquer/tails.hpp"
#include "runtime/cuda/kernel/step.cuh"

namespace hyla::steps {

HYLA_INSTANTIATE_REAL_STEP(TakeFromBatch);
HYLA_INSTANTIATE_TURNS(TakeFromBatch<float>, RefineValues, SortValues<float>, MendTails<float>);
HYLA_INSTANTIATE_TURNS(TakeFromBatch<double>, RefineValues, SortValues<double>, MendTails<double>);

}  // namespace hyla::steps
