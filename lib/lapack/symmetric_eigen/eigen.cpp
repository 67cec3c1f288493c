#include "lapack/symmetric_eigen/eigen.hpp"

#include "lapack/two_stage/band_reduction.hpp"
#include "lapack/two_stage/band_solver.hpp"
#include "lapack/two_stage/band_steps.hpp"
#include "lapack/two_stage/normalizer.hpp"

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

// Without vectors, the reduction works in place. An upper triangle is then seen as the lower one of the
// conjugate, which has the same values.
template <Scalar T>
Index decompose_hermitian(Executor& executor, EigenProblem<T> problem, Int* info) {
  Stream& stream = executor.main();
  const Index order = problem.a.rows;
  if (order == 0) {
    stream.store(0, info);
    return 0;
  }
  const bool with_vectors = !problem.vectors.empty();
  const Normalizer<T> normalizer(stream, Spectrum::eigen, order, order);
  const BandReduction<T> reduction(executor, Spectrum::eigen, order);
  const BandSolver<T> solver(executor, normalizer.survey(), {.right = with_vectors});
  const Buffer<Real<T>> all_values(stream, order);
  const Buffer<T> work(stream, order, with_vectors ? order : reduction.block_order());
  std::optional<QrWorkspace<T>> workspace;
  if (with_vectors) workspace.emplace(executor, QrWorkspace<T>::Use::apply, order, order);

  const View<T> a = with_vectors ? View<T>{work.view(), {}} : seen_as(Uplo::lower, problem.uplo, problem.a);
  // The reduction also overwrites the other triangle of each diagonal block, which the caller must find
  // unchanged. This visits those borrowed blocks, each with the place where it is saved.
  const auto for_each_borrowed = [&](auto visit) {
    for_each_piece({0, with_vectors ? 0 : order}, reduction.block_order(), [&](Range block) {
      visit(a.block(block, block), View<T>{work.view().block(block, {0, block.size()}), a.orientation});
    });
  };
  for_each_borrowed([&](View<T> block, View<T> saved) { copy(stream, Part::strictly_upper, block, saved); });
  if (with_vectors) copy(stream, part_of(problem.uplo), problem.a, work.view());
  if (with_vectors && problem.uplo == Uplo::upper)
    for_each_index(
        stream, order,
        steps::Mirror<Real<T>>{steps::Entries<Real<T>>(View<T>{work.view(), {.transposed = true}})});
  normalizer.normalize(a.orientation.stored(Part::lower), a.stored);
  solver.find_values(reduction.reduce_hermitian(a), normalizer.scaling(), all_values.data());
  for_each_borrowed([&](View<T> block, View<T> saved) { copy(stream, Part::strictly_upper, saved, block); });

  const Range places = problem.interval
                           ? places_in(stream, all_values.view(), *problem.interval, normalizer.scaling())
                           : problem.places;
  const Matrix<Real<T>> values = problem.values.row_block({0, places.size()});
  const Matrix<T> vectors = problem.vectors.col_block({0, with_vectors ? places.size() : 0});
  copy(stream, Part::all, all_values.view().row_block(places), values);
  if (!vectors.empty()) solver.form_vectors(places.begin, {}, {vectors, {}});
  if (workspace && order > reduction.width())
    apply_q<T>(*workspace, Side::left, Op::none, reduction.q_of_hermitian(a.stored),
               vectors.row_block({reduction.width(), order}));
  normalizer.unsort_rows(vectors);
  normalizer.report(info, values, vectors);
  return places.size();
}

#define INSTANTIATE(letter, T) template Index decompose_hermitian(Executor&, EigenProblem<T>, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
