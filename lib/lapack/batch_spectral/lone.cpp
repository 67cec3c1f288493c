#include "lapack/batch_spectral/lone.hpp"

#include "lapack/batch_spectral/lone_steps.hpp"
#include "lapack/two_stage/divide_and_conquer/merge_results.hpp"
#include "lapack/two_stage/divide_and_conquer/tails.hpp"

namespace hyla {

// An upper triangle is seen as the lower one of the conjugate, so that the reduction starts where the sorting
// has put the largest rows.
template <Scalar T>
LoneSolver<T>::LoneSolver(Stream& stream, Operands in)
    : stream_(stream),
      in_(in),
      normalizer_(stream, in.part == Part::all ? Spectrum::singular : Spectrum::eigen, in.a.rows, in.a.cols),
      problem_{.is_svd = in.part == Part::all,
               .count = 1,
               .a = {{in.a, {.transposed = in.part == Part::upper}}},
               .values = {{in.values}},
               .u = {{in.u}},
               .vt = {{in.vt}},
               .is_lone = true},
      memory_(stream, SpectralLayout(problem_).bytes + Index(sizeof(steps::LoneArrays))) {}

template <Scalar T>
void LoneSolver<T>::decompose(Int* info) const {
  using R = Real<T>;
  using namespace steps;
  constexpr int digits = std::numeric_limits<R>::digits;
  const batch::Workspace<R> space{SpectralLayout(problem_), memory_.data()};
  auto* const arrays = reinterpret_cast<LoneArrays*>(memory_.data() + space.bytes);
  SpectralBatch<T> problem = problem_;
  problem.info = {{packed(&arrays->info, 1)}};
  const Survey& survey = normalizer_.survey();
  const Index order = survey.order();
  const Index tailed = problem.is_svd ? 0 : in_.u.cols;
  const MendTails<R> mend_tails{
      survey,          arrays->diagonal, arrays->off_diagonal,
      arrays->refined, arrays->slot_at,  Entries<R>(packed(space.rotated_of(0).data, order, tailed))};

  normalizer_.normalize(in_.part, in_.a);
  stream_.enqueue(DecomposeSmall<T>{problem, memory_.data(), SpectralStages::before_back_transform});
  in_turn(stream_, loop(1, TakeFromBatch<R>{space, in_.values.data, arrays, survey.summary}),
          loop(order, RefineValues{survey, arrays->diagonal, arrays->off_diagonal, arrays->slots, digits,
                                   arrays->refined, digits}),
          loop(order, SortValues<R>{survey.spectrum, order, arrays->refined, normalizer_.scaling(),
                                    in_.values.data, arrays->slot_at}),
          loop(mend_tails));
  stream_.enqueue(DecomposeSmall<T>{problem, memory_.data(), SpectralStages::back_transform});
  if (ComplexScalar<T> && in_.part == Part::upper)
    for_each_index(stream_, ScaleBy<R>{-1, 0, Part::all, false, Entries<R>(in_.u).imaginary_parts()});
  normalizer_.finish(info, in_.values, in_.u, in_.vt);
}

#define INSTANTIATE(letter, T) template class LoneSolver<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
