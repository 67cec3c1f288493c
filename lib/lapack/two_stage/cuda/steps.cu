// Compiles this family's steps (see runtime/step.hpp) for the GPU, where a warp owns an index.
#include "lapack/two_stage/band_steps.hpp"
#include "lapack/two_stage/divide_and_conquer/merge_results.hpp"
#include "lapack/two_stage/divide_and_conquer/tails.hpp"
#include "lapack/two_stage/sorting.hpp"
#include "runtime/cuda/kernel/step.cuh"

HYLA_INSTANTIATE_STEP(ClearTallies);
HYLA_INSTANTIATE_REAL_STEP(MeasureLines);
HYLA_INSTANTIATE_REAL_STEP(Summarize);
HYLA_INSTANTIATE_REAL_STEP(ApplyScaling);
HYLA_INSTANTIATE_REAL_STEP(ReportNotFinite);

HYLA_INSTANTIATE_STEP(RankLines);
HYLA_INSTANTIATE_STEP(PairLines);
HYLA_INSTANTIATE_REAL_STEP(SwapPairs);

HYLA_INSTANTIATE_REAL_STEP(CopyDiagonalBlocks);
HYLA_INSTANTIATE_REAL_STEP(Dither);

HYLA_INSTANTIATE_STEP(StartSlots);
HYLA_INSTANTIATE_STEP(FindGroups);
HYLA_INSTANTIATE_STEP(FindRoots);
HYLA_INSTANTIATE_STEP(FindCouplings);
HYLA_INSTANTIATE_STEP(FinishSlots);
HYLA_INSTANTIATE_STEP(RefineValues);
HYLA_INSTANTIATE_REAL_STEP(SortValues);
HYLA_INSTANTIATE_REAL_STEP(WriteMerge);
HYLA_INSTANTIATE_REAL_STEP(MultiplyHalves);
HYLA_INSTANTIATE_REAL_STEP(MakeComplex);
HYLA_INSTANTIATE_REAL_STEP(MendTails);

namespace hyla::steps {

// The Normalizer's.
#define INSTANTIATE(R)                                                                                       \
  HYLA_INSTANTIATE_TURNS(ClearTallies, MeasureLines<R>, Summarize<R>, ApplyScaling<R>, RankLines, PairLines, \
                         SwapPairs<R>, SwapPairs<R>);                                                        \
  HYLA_INSTANTIATE_TURNS(SwapPairs<R>, SwapPairs<R>, SwapPairs<R>, SwapPairs<R>, ReportNotFinite<R>)
INSTANTIATE(float);
INSTANTIATE(double);
#undef INSTANTIATE

}  // namespace hyla::steps
