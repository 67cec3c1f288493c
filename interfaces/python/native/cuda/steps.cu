#include "../steps.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_STEP(Combine<false>);
HYLA_INSTANTIATE_STEP(Combine<true>);
HYLA_INSTANTIATE_STEP(SurveyStack<false>);
HYLA_INSTANTIATE_STEP(SurveyStack<true>);
HYLA_INSTANTIATE_STEP(Determinant);
HYLA_INSTANTIATE_REAL_STEP(UnpackLdl);
HYLA_INSTANTIATE_REAL_STEP(RootDiagonal);
