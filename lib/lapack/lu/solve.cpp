#include "blas/solve.hpp"
#include "blas/swap.hpp"
#include "lapack/common/condition.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/lu/lu.hpp"

namespace hyla {
namespace {

// b = inv(op(L U)) b
template <Scalar T>
void solve_factors(Executor& executor, Op op, ConstMatrix<T> lu, Matrix<T> b) {
  Stream& stream = executor.main();
  const bool plain = op == Op::none;
  solve_triangular(stream, Side::left, plain ? unit_lower(lu) : upper(lu, op), b);
  solve_triangular(stream, Side::left, plain ? upper(lu) : unit_lower(lu, op), b);
}

}  // namespace

template <Scalar T>
void solve_lu(Executor& executor, Op op, ConstMatrix<T> lu, ConstPivots pivots, Matrix<T> b) {
  Stream& stream = executor.main();
  if (op == Op::none) swap_rows(stream, b, pivots);
  solve_factors(executor, op, lu, b);
  if (op != Op::none) swap_rows(stream, b, pivots, Direction::backward);
}

template <Scalar T>
void solve_system(Executor& executor, Matrix<T> a, Pivots pivots, Matrix<T> b, Int* info, Overlap* overlap) {
  const SolveGuard<T> guard(executor, b);
  factor_lu(executor, a, pivots, info, overlap);
  guard.solve_unless(info, [&](Matrix<T> x) { solve_lu<T>(executor, Op::none, a, pivots, x); });
}

template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Norm norm, ConstMatrix<T> lu, Real<T> norm_of_a) {
  return estimate_reciprocal_condition<T>(
      executor.main(), lu.rows, norm_of_a, [&](Matrix<T> x, bool adjoint) {
        solve_factors(executor, adjoint == (norm == Norm::one) ? Op::adjoint : Op::none, lu, x);
      });
}

#define INSTANTIATE(letter, T)                                                         \
  template void solve_lu(Executor&, Op, ConstMatrix<T>, ConstPivots, Matrix<T>);       \
  template void solve_system(Executor&, Matrix<T>, Pivots, Matrix<T>, Int*, Overlap*); \
  template Real<T> reciprocal_condition<T>(Executor&, Norm, ConstMatrix<T>, Real<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
