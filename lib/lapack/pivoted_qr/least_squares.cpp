#include "blas/scaling.hpp"
#include "lapack/pivoted_qr/pivoted_qr.hpp"
#include "lapack/pivoted_qr/rank_estimate.hpp"
#include "lapack/pivoted_qr/steps.hpp"

namespace hyla {

// With A P = Q [R11 R12; 0 0] and [R11 R12] = [T 0] Z, the solution is P Z^H [inv(T) Q^H B; 0]. LAPACK's Z is
// the Q of the RQ factorization of [R12 R11], whose reflectors leave the zeros of R11 as they are.
template <Scalar T>
Index solve_by_pivoted_qr(Executor& executor, RankRevealingProblem<T> problem) {
  Stream& stream = executor.main();
  const auto [a, b, jpvt, rcond] = problem;
  if (a.empty() || b.empty()) {
    clear(stream, b.row_block({0, a.cols}));
    return 0;
  }
  const Range square{0, std::min(a.rows, a.cols)};
  const Matrix<T> x = b.row_block({0, a.cols});
  const Matrix<T> given = b.row_block({0, a.rows});
  PivotedQr<T> qr(executor, a.rows, a.cols, std::max(b.rows, b.cols));
  const RankEstimator<T> estimator(executor, square.end);
  const Buffer<T> tau(stream, square.end);
  const Buffer<T> trapezoid(stream, square.end, a.cols);
  const Buffer<T> solution(stream, a.cols, b.cols);
  const Buffer<Scaling> scalings(stream, 2);
  Scaling* const of_a = scalings.data();
  Scaling* const of_b = of_a + 1;

  choose_scaling(stream, Target::safe_range, Part::all, a, of_a);
  choose_scaling(stream, Target::safe_range, Part::all, given, of_b);
  scale(stream, Part::all, of_a, nullptr, a);
  scale(stream, Part::all, of_b, nullptr, given);
  qr.factor(a, jpvt, tau.view());
  const bool is_finite = stream.fetch(of_a).not_finite == 0;
  const Range top{0, is_finite ? estimator.rank_of(a.block(square, square), rcond) : 0};
  if (top.empty()) {
    const Real<T> entry = is_finite ? 0 : std::numeric_limits<Real<T>>::quiet_NaN();
    fill(stream, Part::all, entry, entry, b);
    return 0;
  }
  apply_q<T>(qr.workspace(), Side::left, Op::adjoint, {a, tau.view(), form::qr}, given);

  const Range dependent{top.end, a.cols};
  const Range front{0, dependent.size()};
  const Range back{front.end, a.cols};
  const Reflectors<T> z{trapezoid.view().row_block(top), tau.view().row_block(top), form::rq};
  if (!dependent.empty()) {
    copy(stream, Part::all, a.block(top, dependent), z.a.col_block(front));
    copy_upper(stream, a.block(top, top), z.a.col_block(back));
    factor_qr(qr.workspace(), z);
    copy(stream, Part::all, z.a.col_block(front), a.block(top, dependent));
    copy(stream, Part::upper, z.a.col_block(back), a.block(top, top));
  }
  const Matrix<T> y = solution.view();
  clear(stream, y.row_block(front));
  copy(stream, Part::all, b.row_block(top), y.row_block(back));
  solve_triangular(stream, Side::left, upper(a.block(top, top)), y.row_block(back));
  if (!dependent.empty()) apply_q<T>(qr.workspace(), Side::left, Op::adjoint, z, y);
  using Entries = steps::Entries<Real<T>>;
  for_each_index(stream, steps::ScatterRows<Real<T>>{Entries(y), front.end, jpvt, Entries(x)});

  scale(stream, Part::all, of_a, of_b, x);
  scale(stream, Part::all, nullptr, of_b, b.row_block({a.cols, b.rows}));
  scale(stream, Part::upper, nullptr, of_a, a.block(top, top));
  return top.end;
}

#define INSTANTIATE(letter, T) template Index solve_by_pivoted_qr(Executor&, RankRevealingProblem<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
