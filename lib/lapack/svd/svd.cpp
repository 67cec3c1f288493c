#include "lapack/svd/svd.hpp"

#include <optional>

#include "lapack/batch_spectral/lone.hpp"
#include "lapack/least_squares/least_squares.hpp"
#include "lapack/svd/divide_rows.hpp"
#include "lapack/two_stage/band_reduction.hpp"
#include "lapack/two_stage/band_solver.hpp"
#include "lapack/two_stage/normalizer.hpp"

namespace hyla {
namespace {

// The SVD of a matrix that a Normalizer has prepared. One that is not square goes through its QR or LQ
// factorization.
template <Scalar T>
class Svd {
  using Use = typename QrWorkspace<T>::Use;

 public:
  // `companions` is the number of columns of the companion, a second matrix that factor_qr updates along with
  // a.
  Svd(Executor& executor, Index rows, Index cols, const steps::Survey& survey, Sides sides,
      Index companions = 0)
      : executor_(executor),
        top_{0, std::min(rows, cols)},
        form_(tall_view(rows, cols)),
        reduction_(executor, Spectrum::singular, top_.end),
        solver_(executor, survey, sides),
        tau_(executor.main(), rows == cols ? 0 : top_.end),
        square_(executor.main(), top_.end,
                rows != cols && companions == 0 && (rows > cols ? sides.left : sides.right) ? top_.end : 0) {
    if (rows != cols || sides.any())
      workspace_.emplace(executor, rows == cols ? Use::apply : Use::factor, top_.end,
                         std::max({rows, cols, companions}));
  }

  // A tall matrix's companion ends as Q^H C, and u then stays that of R.
  void run(Matrix<T> a, const Scaling* undo, SingularTriples<T> results, Matrix<T> companion = {}) const {
    if (a.rows == a.cols) return run_square(a, undo, results);
    Stream& stream = executor_.main();
    const Reflectors<T> q{a, tau_.view(), form_};
    factor_qr(*workspace_, q, companion);
    if (square_.view().empty()) {
      fill(stream, Part::strictly_lower, 0, 0, View<T>{a.block(top_, top_), form_});
      return run_square(a.block(top_, top_), undo, results);
    }
    copy_upper(stream, q.vectors().row_block(top_), View<T>{square_.view(), form_});
    Matrix<T>& long_side = form_.transposed ? results.vt : results.u;
    const View<T> vectors{std::exchange(long_side, long_side.block(top_, top_)), form_};
    if (vectors.cols() == top_.end && vectors.rows() >= 2 * top_.end)
      return run_and_extend(q, undo, results, vectors);
    fill(stream, Part::all, 0, 1, vectors);
    run_square(square_.view(), undo, results);
    apply_q<T>(*workspace_, form_.transposed ? Side::right : Side::left, Op::none, q, vectors.stored);
  }

 private:
  // vectors = Q [its top square; 0]. As a single block, the reflectors need no product with the zeros.
  void run_and_extend(Reflectors<T> q, const Scaling* undo, SingularTriples<T> results,
                      View<T> vectors) const {
    Stream& stream = executor_.main();
    const Range below{top_.end, vectors.rows()};
    const View<T> v = q.vectors();
    const View<T> gram = vectors.row_block({top_.end, 2 * top_.end});
    const View<T> w{square_.view(), form_};
    const BlockReflector<T> h{v.row_block(top_), v.row_block(below), gram, q.scalars()};
    const View<const T> band = reduction_.reduce_general(square_.view());
    // The chase leaves most of the device idle. It must start before the product fills that, and the fill
    // gives it the time.
    Fork fork(executor_.streams());
    solver_.find_values(band, undo, results.values.data);
    fill(*executor_.streams().background, Part::upper, 0, 1, v.row_block(top_));
    multiply_by_adjoint(*executor_.streams().background, 1, adjoint(v), 0, Uplo::lower, gram,
                        sliced_for_orthogonality(v.rows(), v.cols()));
    fork.join();
    form_vectors(square_.view(), results.u, results.vt);
    clear(stream, w);
    subtract_product(stream, adjoint(h.top), {vectors.row_block(top_)}, w);
    h.multiply_by_t(stream, Side::left, Op::none, w);
    multiply(stream, 1, {h.top}, {w}, 1, vectors.row_block(top_));
    multiply(stream, 1, {h.rest}, {w}, 0, vectors.row_block(below));
  }

  void run_square(Matrix<T> a, const Scaling* undo, SingularTriples<T> results) const {
    solver_.find_values(reduction_.reduce_general(a), undo, results.values.data);
    if (!results.u.empty() || !results.vt.empty()) form_vectors(a, results.u, results.vt);
  }

  void form_vectors(Matrix<T> a, Matrix<T> u, Matrix<T> vt) const {
    solver_.form_vectors(0, {u, {}}, {vt, {.transposed = true}});
    apply_q<T>(*workspace_, Side::left, Op::none, reduction_.q_of_general(a), u);
    if (vt.empty() || top_.end <= reduction_.width()) return;
    apply_q<T>(*workspace_, Side::right, Op::none, reduction_.p_of_general(a),
               vt.col_block({reduction_.width(), top_.end}));
  }

  Executor& executor_;
  Range top_;
  Orientation form_;
  BandReduction<T> reduction_;
  BandSolver<T> solver_;
  Buffer<T> tau_;
  // Holds a copy of QR's triangle, if the reflectors under it are still needed.
  Buffer<T> square_;
  std::optional<QrWorkspace<T>> workspace_;
};

}  // namespace

template <Scalar T>
void decompose_singular(Executor& executor, Matrix<T> a, SingularTriples<T> results, Int* info) {
  Stream& stream = executor.main();
  if (a.empty()) {
    for (const Matrix<T>& vectors : {results.u, results.vt}) fill(stream, Part::all, 0, 1, vectors);
    return stream.store(0, info);
  }
  if (suits_lone_solver(executor.tuning(), Spectrum::singular, a.rows, a.cols))
    return LoneSolver<T>(stream, {Part::all, a, results.values, results.u, results.vt}).decompose(info);
  const Normalizer<T> normalizer(stream, Spectrum::singular, a.rows, a.cols);
  const Svd<T> svd(executor, a.rows, a.cols, normalizer.survey(), {!results.u.empty(), !results.vt.empty()});
  SingularTriples<T> apart = results;
  Matrix<T>& in_a = results.u.data == a.data && !results.u.empty() ? apart.u : apart.vt;
  const Matrix<T> wanted_at = in_a;
  const Buffer<T> stand_in(stream, in_a.data == a.data ? in_a.rows : 0, in_a.cols);
  if (!stand_in.view().empty()) in_a = stand_in.view();

  normalizer.normalize(Part::all, a);
  svd.run(a, normalizer.scaling(), apart);
  if (!stand_in.view().empty()) copy(stream, Part::all, stand_in.view(), wanted_at);
  normalizer.finish(info, results.values, results.u, results.vt);
}

template <Scalar T>
void solve_least_norm(Executor& executor, LeastNormProblem<T> problem, Int* rank, Int* info) {
  Stream& stream = executor.main();
  const auto [a, b, values, rcond, vectors_into_a] = problem;
  const Matrix<T> x = b.row_block({0, a.cols});
  if (a.empty()) {
    clear(stream, x);
    stream.store(0, rank);
    return stream.store(0, info);
  }
  const Range top{0, std::min(a.rows, a.cols)};
  const bool tall = a.rows > a.cols;
  const Matrix<T> given = b.row_block({0, a.rows});
  const Normalizer<T> normalizer(stream, Spectrum::singular, a.rows, a.cols);
  const Svd<T> svd(executor, a.rows, a.cols, normalizer.survey(), {true, true},
                   tall ? std::max<Index>(b.cols, 1) : 0);
  const Buffer<T> u(stream, top.end, top.end);
  const Buffer<T> vt(stream, top.end, a.cols);
  const Buffer<T> c(stream, top.end, b.cols);
  const Buffer<Scaling> of_b(stream, 1);
  const Scaling* of_a = normalizer.scaling();

  normalizer.normalize(Part::all, a);
  normalizer.sort_rows(given);
  // Not to unit size, where a small column would vanish beside a large one.
  choose_scaling(stream, Target::safe_range, Part::all, given, of_b.data());
  scale(stream, Part::all, of_b.data(), nullptr, given);
  svd.run(a, nullptr, {values, u.view(), vt.view()}, tall ? b : Matrix<T>{});
  normalizer.unsort_columns(vt.view());
  multiply(stream, 1, {u.view(), Op::adjoint}, {b.row_block(top)}, 0, c.view());
  for_each_index(stream, top.end,
                 steps::DivideRows<Real<T>>{top.end, b.cols, values.data, rcond,
                                            steps::Entries<Real<T>>(c.view()), of_a, of_b.data(), rank});
  multiply(stream, 1, {vt.view(), Op::adjoint}, {c.view()}, 0, x);

  scale(stream, Part::all, nullptr, of_b.data(), b.row_block({a.cols, b.rows}));
  scale(stream, Part::all, nullptr, of_a, values);
  if (vectors_into_a) copy(stream, Part::all, vt.view(), a.row_block(top));
  normalizer.report(info, values, b, a.row_block({0, vectors_into_a ? top.end : 0}));
}

#define INSTANTIATE(letter, T)                                                      \
  template void decompose_singular(Executor&, Matrix<T>, SingularTriples<T>, Int*); \
  template void solve_least_norm(Executor&, LeastNormProblem<T>, Int*, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
