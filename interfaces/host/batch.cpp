#include "common/batch_arguments.hpp"
#include "executors/host/system_lapack.hpp"
#include "host/pivots.hpp"
#include "host/routing.hpp"
#include "hyla/host.h"
#include "streaming/batches.hpp"

namespace hyla {
namespace {

// Through the forms of LAPACKE that do not look for NaN.
template <Scalar T>
Int run_first_by_lapack(int layout, const BatchProblem<T>& problem, std::vector<T>& work) {
  const auto m = Int(problem.a.first.rows());
  const auto n = Int(problem.a.first.cols());
  const auto nrhs = Int(problem.b.first.cols());
  const auto lda = Int(problem.a.first.stored.stride);
  const auto ldb = Int(problem.b.first.stored.stride);
  const auto lwork = Int(work.size());
  const char uplo = problem.half == Half::lower ? 'L' : 'U';
  const char trans = (ComplexScalar<T> ? "NTC" : "NTT")[int(problem.op)];
  T* const a = problem.a.first.stored.data;
  T* const b = problem.b.first.stored.data;
  Int* const ipiv = problem.ipiv.first.stored.data;
  if (problem.a.entries() == 0 && problem.routine != BatchRoutine::gels) return 0;
  if (problem.writes_pivots() && nrhs == 0) return HYLA_LAPACKE(T, getrf_work)(layout, m, n, a, lda, ipiv);
  switch (problem.routine) {
    case BatchRoutine::getrs:
      return HYLA_LAPACKE(T, getrs_work)(layout, trans, n, nrhs, a, lda, ipiv, b, ldb);
    case BatchRoutine::getri:
      return HYLA_LAPACKE(T, getri_work)(layout, n, a, lda, ipiv, work.data(), lwork);
    case BatchRoutine::potrf:
      return HYLA_LAPACKE(T, potrf_work)(layout, uplo, n, a, lda);
    case BatchRoutine::posv:
      return HYLA_LAPACKE(T, posv_work)(layout, uplo, n, nrhs, a, lda, b, ldb);
    case BatchRoutine::geqrf:
      return HYLA_LAPACKE(T, geqrf_work)(layout, m, n, a, lda, problem.tau.first.stored.data, work.data(),
                                         lwork);
    case BatchRoutine::gels:
      return HYLA_LAPACKE(T, gels_work)(layout, trans, m, n, nrhs, a, lda, b, ldb, work.data(), lwork);
    default:
      return HYLA_LAPACKE(T, gesv_work)(layout, n, nrhs, a, lda, ipiv, b, ldb);
  }
}

// OpenBLAS's potrf lets NaN pass, where LAPACK's reports it.
template <Scalar T>
Int first_nan_on_diagonal(Matrix<T> a) {
  for (Index j = 0; j < a.cols; j++) {
    if (std::isnan(std::real(a(j, j)))) return Int(j + 1);
  }
  return 0;
}

template <Scalar T>
hyla_int run_by_lapack(int layout, const BatchProblem<T>& problem) {
  constexpr Index block = 32;
  const Index widest = std::max({problem.a.first.cols(), problem.b.first.cols(), Index{1}});
  std::vector<T> work(std::min<Index>(block * widest, std::numeric_limits<Int>::max()));
  for (Index k = 0; k < problem.count; k++) {
    Int info = run_first_by_lapack(layout, problem.part({k, k + 1}), work);
    if (info < 0) return info;
    if (info == 0 && problem.is_hermitian()) info = first_nan_on_diagonal(problem.a[k].stored);
    problem.info.first.stored.data[k] = info;
  }
  return 0;
}

template <Scalar T>
hyla_int serve_checked(Call& call, int layout, const BatchArguments<T>& in) {
  const BatchProblem<T>& problem = in.problem;
  for (Index k = 0; k < problem.count && !problem.writes_pivots(); k++)
    check_pivots({problem.ipiv[k], in.ipiv.argument});
  const Gain gain = weigh<T>(call.settings().tuning, gains::batch<T>, double(in.a.rows()),
                             double(in.a.cols()), double(in.b.cols()), double(problem.count));
  const auto own = [&](Staging& staging) {
    stream_batch(staging, problem);
    return 0;
  };
  return dispatch(call, {gain}, {}, own, [&] { return run_by_lapack(layout, problem); });
}

template <Scalar T, class Read>
hyla_int serve_batch(int layout, const char* name, BatchRoutine routine,
                     std::initializer_list<NamedSize> sizes, Index count, Read read) {
  Call call("hyla_", precision_letter<T>, name, sizes);
  return call.run([&] {
    BatchArguments<T> in(parse_layout(layout), routine, count);
    read(in);
    return serve_checked(call, layout, in);
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(p, T) HYLA_BATCH_ENTRIES(hyla_, p, T, int)
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
