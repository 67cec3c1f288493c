#include "lapack/symmetric_eigen/solver.hpp"

namespace hyla {
namespace {

template <class R>
Range places_in(Stream& stream, Matrix<R> values, std::pair<R, R> interval, const Scaling* scaling) {
  if (stream.fetch(scaling).not_finite != 0) return {};
  std::vector<R> sorted(values.rows);
  stream.copy_now<R>(values, packed(sorted.data(), values.rows));
  const auto count_to = [&](R bound) {
    return std::upper_bound(sorted.begin(), sorted.end(), bound) - sorted.begin();
  };
  return {count_to(interval.first), count_to(interval.second)};
}

}  // namespace

template <Scalar T>
HermitianSolver<T>::HermitianSolver(Executor& executor, Index order, bool with_vectors)
    : stream_(executor.main()),
      normalizer_(stream_, Spectrum::eigen, order, order),
      reduction_(executor, Spectrum::eigen, order),
      solver_(executor, normalizer_.survey(), {.right = with_vectors}),
      all_values_(stream_, order),
      work_(stream_, order, with_vectors ? order : reduction_.block_order()) {
  if (with_vectors) workspace_.emplace(executor, QrWorkspace<T>::Use::apply, order, order);
}

// Without vectors, the reduction works in place. An upper triangle is then seen as the lower one of the
// conjugate, which has the same values.
template <Scalar T>
Index HermitianSolver<T>::decompose(EigenProblem<T> problem, Int* info) const {
  const Index order = problem.a.rows;
  const bool with_vectors = workspace_.has_value();
  const View<T> a = with_vectors ? View<T>{work_.view(), {}} : seen_as(Uplo::lower, problem.uplo, problem.a);
  // The reduction also overwrites the other triangle of each diagonal block, which the caller must find
  // unchanged. This visits those borrowed blocks, each with the place where it is saved.
  const auto for_each_borrowed = [&](auto visit) {
    for_each_piece({0, with_vectors ? 0 : order}, reduction_.block_order(), [&](Range block) {
      visit(a.block(block, block), View<T>{work_.view().block(block, {0, block.size()}), a.orientation});
    });
  };
  for_each_borrowed([&](View<T> block, View<T> saved) { copy(stream_, Part::strictly_upper, block, saved); });
  if (with_vectors) copy(stream_, part_of(problem.uplo), problem.a, work_.view());
  if (with_vectors && problem.uplo == Uplo::upper) mirror(stream_, Uplo::upper, work_.view());
  normalizer_.normalize(a.orientation.stored(Part::lower), a.stored);
  solver_.find_values(reduction_.reduce_hermitian(a), normalizer_.scaling(), all_values_.data());
  for_each_borrowed([&](View<T> block, View<T> saved) { copy(stream_, Part::strictly_upper, saved, block); });

  const Range places = problem.interval
                           ? places_in(stream_, all_values_.view(), *problem.interval, normalizer_.scaling())
                           : problem.places;
  const Matrix<Real<T>> values = problem.values.row_block({0, places.size()});
  const Matrix<T> vectors = problem.vectors.col_block({0, with_vectors ? places.size() : 0});
  copy(stream_, Part::all, all_values_.view().row_block(places), values);
  if (!vectors.empty()) solver_.form_vectors(places.begin, {}, {vectors, {}});
  if (workspace_ && order > reduction_.width())
    apply_q<T>(*workspace_, Side::left, Op::none, reduction_.q_of_hermitian(a.stored),
               vectors.row_block({reduction_.width(), order}));
  normalizer_.unsort_rows(vectors);
  normalizer_.report(info, values, vectors);
  return places.size();
}

template <Scalar T>
Index decompose_hermitian(Executor& executor, EigenProblem<T> problem, Int* info) {
  if (problem.a.empty()) {
    executor.main().store(0, info);
    return 0;
  }
  return HermitianSolver<T>(executor, problem.a.rows, !problem.vectors.empty()).decompose(problem, info);
}

#define INSTANTIATE(letter, T)       \
  template class HermitianSolver<T>; \
  template Index decompose_hermitian(Executor&, EigenProblem<T>, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
