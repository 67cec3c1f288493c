#include "lapack/batch_spectral/lone.hpp"
#include "lapack/symmetric_eigen/solver.hpp"
#include "lapack/two_stage/band_solver.hpp"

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

template <Scalar T>
class TwoStageSolver final : public HermitianSolver {
 public:
  TwoStageSolver(Executor& executor, const EigenProblem<T>& problem)
      : executor_(executor),
        stream_(executor.main()),
        problem_(problem),
        normalizer_(stream_, Spectrum::eigen, order(), order()),
        reduction_(executor, Spectrum::eigen, order()),
        solver_(executor, normalizer_.survey(), {.right = with_vectors()}),
        all_values_(stream_, order()),
        work_(stream_, order(), with_vectors() ? order() : reduction_.block_order()) {
    if (with_vectors()) workspace_.emplace(executor, QrWorkspace<T>::Use::apply, order(), order());
  }

  Index decompose(Int* info) const override;

 private:
  Index order() const { return problem_.a.rows; }
  bool with_vectors() const { return !problem_.vectors.empty(); }

  // The last of the first stage's reflectors, whose product is worth forming for so many vectors.
  Range reflectors_to_form(Index vectors) const;
  // Where such reflectors are stored, and then their product.
  Matrix<T> square_of(Range reflectors) const;
  void apply_first_stage(Range formed, Matrix<T> vectors) const;

  Executor& executor_;
  Stream& stream_;
  EigenProblem<T> problem_;
  Normalizer<T> normalizer_;
  BandReduction<T> reduction_;
  BandSolver<T> solver_;
  Buffer<Real<T>> all_values_;
  Buffer<T> work_;
  // Only with vectors.
  std::optional<QrWorkspace<T>> workspace_;
};

template <Scalar T>
Range TwoStageSolver<T>::reflectors_to_form(Index vectors) const {
  const Index count = std::max<Index>(0, order() - reduction_.width());
  const bool gains = 2 * vectors >= order() && stream_.device().has_tensor_products();
  const Index most = gains ? executor_.tuning().formed_reflectors / (ComplexScalar<T> ? 2 : 1) : 0;
  // The others make up whole blocks, which keeps the columns aligned.
  return {std::min(count, round_up(std::max<Index>(0, count - most), executor_.tuning().qr_block)), count};
}

template <Scalar T>
Matrix<T> TwoStageSolver<T>::square_of(Range reflectors) const {
  return work_.view().block({reduction_.width() + reflectors.begin, work_.view().rows}, reflectors);
}

template <Scalar T>
void TwoStageSolver<T>::apply_first_stage(Range formed, Matrix<T> vectors) const {
  if (formed.end == 0) return;
  const Matrix<T> reached = vectors.row_block({reduction_.width(), vectors.rows});
  if (!formed.empty()) {
    const Matrix<T> spare = solver_.spare();
    const Index pieces = divide_up(vectors.cols, spare.rows / round_up(formed.size(), 4));
    for_each_piece({0, vectors.cols}, divide_up(vectors.cols, pieces), [&](Range cols) {
      const Matrix<T> old{spare.data, formed.size(), cols.size(), round_up(formed.size(), 4)};
      copy(stream_, Part::all, reached.block(formed, cols), old);
      multiply(stream_, 1, {square_of(formed)}, {old}, 0, reached.block(formed, cols));
    });
  }
  const Reflectors<const T> q = reduction_.q_of_hermitian(work_.view());
  const Range others{0, formed.begin};
  apply_q<T>(*workspace_, Side::left, Op::none, {q.a.col_block(others), q.tau.row_block(others), q.form},
             reached);
}

// Without vectors, the reduction works in place. An upper triangle is then seen as the lower one of the
// conjugate, which has the same values.
template <Scalar T>
Index TwoStageSolver<T>::decompose(Int* info) const {
  const View<T> a =
      with_vectors() ? View<T>{work_.view(), {}} : seen_as(Uplo::lower, problem_.uplo, problem_.a);
  // The reduction may overwrite the other triangle of each diagonal block, which the caller must find
  // unchanged. This visits those borrowed blocks, each with the place where it is saved.
  const auto for_each_borrowed = [&](auto visit) {
    for_each_piece({0, with_vectors() ? 0 : order()}, reduction_.block_order(), [&](Range block) {
      visit(a.block(block, block), View<T>{work_.view().block(block, {0, block.size()}), a.orientation});
    });
  };
  for_each_borrowed([&](View<T> block, View<T> saved) { copy(stream_, Part::strictly_upper, block, saved); });
  if (with_vectors()) copy(stream_, part_of(problem_.uplo), problem_.a, work_.view());
  if (with_vectors() && problem_.uplo == Uplo::upper) mirror(stream_, Uplo::upper, work_.view());
  normalizer_.normalize(a.orientation.stored(Part::lower), a.stored);
  const View<const T> band = reduction_.reduce_hermitian(a);
  // The chase and the merges leave most of the GPU idle, which is time enough to form the last part of Q.
  const Range formed = reflectors_to_form(with_vectors() ? problem_.vectors.cols : 0);
  std::optional<Fork> fork;
  if (!formed.empty()) fork.emplace(executor_.streams());
  solver_.find_values(band, normalizer_.scaling(), all_values_.data());
  if (fork) {
    form_q<T>(*executor_.streams().background, *workspace_, form::qr, square_of(formed),
              reduction_.q_of_hermitian(a.stored).tau.row_block(formed));
  }
  for_each_borrowed([&](View<T> block, View<T> saved) { copy(stream_, Part::strictly_upper, saved, block); });

  const Range places = problem_.interval
                           ? places_in(stream_, all_values_.view(), *problem_.interval, normalizer_.scaling())
                           : problem_.places;
  const Matrix<Real<T>> values = problem_.values.row_block({0, places.size()});
  const Matrix<T> vectors = problem_.vectors.col_block({0, with_vectors() ? places.size() : 0});
  copy(stream_, Part::all, all_values_.view().row_block(places), values);
  if (!vectors.empty()) solver_.form_vectors(places.begin, {}, {vectors, {}});
  if (fork) fork->join();
  if (!vectors.empty()) apply_first_stage(formed, vectors);
  normalizer_.finish(info, values, vectors);
  return places.size();
}

// For all the values of a tiny matrix.
template <Scalar T>
class TinySolver final : public HermitianSolver {
 public:
  TinySolver(Stream& stream, const EigenProblem<T>& problem)
      : order_(problem.a.rows),
        solver_(stream,
                {part_of(problem.uplo), problem.a, problem.values.row_block({0, order_}), problem.vectors}) {}

  Index decompose(Int* info) const override {
    solver_.decompose(info);
    return order_;
  }

 private:
  Index order_;
  LoneSolver<T> solver_;
};

}  // namespace

template <Scalar T>
std::unique_ptr<HermitianSolver> solver_for(Executor& executor, const EigenProblem<T>& problem) {
  const Index order = problem.a.rows;
  const bool wants_all = !problem.interval && problem.places.size() == order;
  if (wants_all && suits_lone_solver(executor.tuning(), Spectrum::eigen, order, order))
    return std::make_unique<TinySolver<T>>(executor.main(), problem);
  return std::make_unique<TwoStageSolver<T>>(executor, problem);
}

template <Scalar T>
Index decompose_hermitian(Executor& executor, EigenProblem<T> problem, Int* info) {
  if (problem.a.empty()) {
    executor.main().store(0, info);
    return 0;
  }
  return solver_for(executor, problem)->decompose(info);
}

#define INSTANTIATE(letter, T)                                                             \
  template std::unique_ptr<HermitianSolver> solver_for(Executor&, const EigenProblem<T>&); \
  template Index decompose_hermitian(Executor&, EigenProblem<T>, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
