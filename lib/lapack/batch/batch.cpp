#include "lapack/batch/batch.hpp"

#include "lapack/cholesky/cholesky.hpp"
#include "lapack/least_squares/least_squares.hpp"
#include "lapack/lu/lu.hpp"
#include "lapack/qr/qr.hpp"
#include "runtime/reused_memory.hpp"

namespace hyla {
namespace {

// Solves the first problem by the usual routine, on these column-major matrices.
template <Scalar T>
void run_first(Executor& executor, const BatchProblem<T>& problem, Matrix<T> a, Matrix<T> b) {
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
      throw std::logic_error("this routine has no batches");
  }
  executor.main().store(0, info);
}

template <Scalar T>
void run_first(Executor& executor, const BatchProblem<T>& problem) {
  const View<T> a = problem.a.first;
  const View<T> b = problem.b.first;
  if (!a.transposed()) return run_first(executor, problem, a.stored, b.stored);
  Stream& stream = executor.main();
  const Buffer<T> a_copy(stream, a.rows(), a.cols());
  const Buffer<T> b_copy(stream, b.rows(), b.cols());
  copy(stream, problem.part_of_a(), a, a_copy.view());
  copy(stream, Part::all, b, b_copy.view());
  run_first(executor, problem, a_copy.view(), b_copy.view());
  if (problem.writes_a()) copy(stream, problem.part_of_a(), a_copy.view(), a);
  copy(stream, Part::all, b_copy.view(), b);
}

}  // namespace

template <Scalar T>
void run_batch(Executor& executor, const BatchProblem<T>& problem) {
  if (suits_batch_kernel(executor.tuning(), problem)) return executor.main().enqueue(problem);
  // Memory must not run out once the first problem has been overwritten.
  const ReusedMemory reused(executor.main());
  for (Index k = 0; k < problem.count; k++) run_first(executor, problem.part({k, k + 1}));
}

#define INSTANTIATE(letter, T) template void run_batch(Executor&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
