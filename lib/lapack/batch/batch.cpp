#include "lapack/batch/batch.hpp"

#include "lapack/cholesky/cholesky.hpp"
#include "lapack/least_squares/least_squares.hpp"
#include "lapack/lu/lu.hpp"
#include "lapack/qr/qr.hpp"

namespace hyla {
namespace {

template <Scalar T>
void run_first(Executor& executor, const BatchProblem<T>& problem) {
  const Matrix<T> a = problem.a.first.stored;
  const Matrix<T> b = problem.b.first.stored;
  const Pivots pivots{problem.ipiv.first.stored.data, problem.ipiv.first.rows()};
  Int* const info = problem.info.first.stored.data;
  switch (problem.routine) {
    case BatchRoutine::getrf:
      return factor_lu(executor, a, pivots, info);
    case BatchRoutine::gesv:
      return solve_system(executor, a, pivots, b, info);
    case BatchRoutine::getri:
      return executor.main().store(invert_lu(executor, a, pivots), info);
    case BatchRoutine::potrf:
      return factor_cholesky(executor, problem.uplo, a, info);
    case BatchRoutine::posv:
      return solve_positive_system(executor, problem.uplo, a, b, info);
    case BatchRoutine::gels:
      return solve_least_squares(executor, problem.op, a, b, info);
    case BatchRoutine::getrs:
      solve_lu<T>(executor, problem.op, a, pivots, b);
      break;
    case BatchRoutine::geqrf:
      factor_qr<T>(executor, {a, problem.tau.first.stored, form::qr});
      break;
    default:
      return executor.main().queue<T>().run_batch(problem);
  }
  executor.main().store(0, info);
}

}  // namespace

template <Scalar T>
void run_batch(Executor& executor, const BatchProblem<T>& problem) {
  if (suits_batch_kernel(executor.tuning(), problem)) return executor.main().queue<T>().run_batch(problem);
  for (Index k = 0; k < problem.count; k++) run_first(executor, problem.part({k, k + 1}));
}

#define INSTANTIATE(letter, T) template void run_batch(Executor&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
