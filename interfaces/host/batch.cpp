#include "common/batch_arguments.hpp"
#include "host/infinite_model.hpp"
#include "host/pivots.hpp"
#include "host/routing.hpp"
#include "host/system_pivots.hpp"
#include "hyla/host.h"
#include "lapack/batch/from_host.hpp"
#include "lapack/batch/host/one_thread.hpp"
#include "runtime/host/system_lapack.hpp"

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
  const char uplo = problem.uplo == Uplo::lower ? 'L' : 'U';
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
      return reporting_infinity<T>(problem.a.first.stored, nrhs, [&] {
        return HYLA_LAPACKE(T, gels_work)(layout, trans, m, n, nrhs, a, lda, b, ldb, work.data(), lwork);
      });
    default:
      return HYLA_LAPACKE(T, gesv_work)(layout, n, nrhs, a, lda, ipiv, b, ldb);
  }
}

// Runs problems on the CPU. Its workspace is taken first, so that a lack of memory leaves the input whole.
template <Scalar T>
class BatchOnCpu {
 public:
  BatchOnCpu(Call& call, int layout, const BatchProblem<T>& problem)
      : call_(call), layout_(layout), problem_(problem) {
    constexpr Index block = 32;
    const Index widest = std::max({problem.a.first.cols(), problem.b.first.cols(), Index{1}});
    work_.resize(std::min<Index>(block * widest, std::numeric_limits<Int>::max()));
  }

  hyla_int run(Range range) {
    for (Index k = range.begin; k < range.end; k++) {
      const Int info = run_one(problem_.part({k, k + 1}));
      if (info < 0) return info;
      problem_.info.first.stored.data[k] = info;
    }
    return 0;
  }

 private:
  Int run_one(const BatchProblem<T>& one) {
    const Matrix<T> a = one.a.first.stored;
    const auto system = [&] {
      const Int info = run_first_by_lapack(layout_, one, work_);
      // LAPACKE copies a row-major matrix, and the unblocked code needs no copy.
      return info == LAPACK_TRANSPOSE_MEMORY_ERROR ? run_unblocked(one) : info;
    };
    const auto own = [&](Staging& /*staging*/) { return run_unblocked(one); };
    // MKL's gels takes NaN for a bad argument, which would end the whole batch.
    if (one.routine == BatchRoutine::gels && (has_nan(a) || has_nan(one.b.first.stored)))
      return run_unblocked(one);
    if (one.is_hermitian()) return report_nan_pivot(system(), a);
    if (one.routine == BatchRoutine::geqrf || one.routine == BatchRoutine::getri) return system();
    return again_if_pivot_is_subnormal<T>(call_, {one.writes_a() ? a : Matrix<T>{}, one.b.first.stored}, {a},
                                          own, system);
  }

  static bool has_nan(Matrix<T> a) {
    for (Index j = 0; j < a.cols; j++) {
      if (holds_nan(&a(0, j), a.rows)) return true;
    }
    return false;
  }

  Int run_unblocked(const BatchProblem<T>& one) {
    using N = typename batch::NumberFor<T>::Type;
    const batch::Operands<N> in(one);
    const batch::TeamRoutines<N, cpu::OneThread> routines({}, reinterpret_cast<N*>(work_.data()));
    return routines.run(in, 0, in.a[0], in.b[0]);
  }

  Call& call_;
  int layout_;
  const BatchProblem<T>& problem_;
  std::vector<T> work_;
};

template <Scalar T>
hyla_int serve_checked(Call& call, int layout, const BatchArguments<T>& in) {
  const BatchProblem<T>& problem = in.problem;
  for (Index k = 0; k < problem.count && !problem.writes_pivots(); k++)
    check_pivots({problem.ipiv[k], in.ipiv.argument});
  const Gain gain = weigh<T>(call.settings().tuning, gains::batch<T>, double(in.a.rows()),
                             double(in.a.cols()), double(in.b.cols()), double(problem.count));
  BatchOnCpu<T> on_cpu(call, layout, problem);
  std::vector<Range> left;
  const auto own = [&](Staging& staging) {
    left = stream_batch(staging, problem);
    return 0;
  };
  const hyla_int info = dispatch(call, {gain}, {}, own, [&] { return on_cpu.run({0, problem.count}); });
  if (!left.empty())
    ignoring_errors([&] { call.remark("and the CPU took the problems that found no device memory"); });
  for (const Range range : left) explain_lapacke(on_cpu.run(range), {});
  return info;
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
