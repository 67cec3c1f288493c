// The batch driver. Its hooks serve the batch routines of the catalog, but for those in spectral_batch.hpp.
#include "lapack/batch/batch.hpp"

#include "c/batch_arguments.hpp"
#include "c/host/system_quirks.hpp"
#include "c/spectral_batch.hpp"
#include "core/process/untrapped.hpp"
#include "lapack/batch/from_host.hpp"

namespace hyla::routines {

template <Scalar T>
BatchProblem<T> problem_of(const Batched<T>& in) {
  return {in.routine,     in.trans,         in.uplo,           in.count,          batch_of(in.a),
          batch_of(in.b), batch_of(in.tau), batch_of(in.ipiv), batch_of(in.infos)};
}

template <Scalar T>
void compute(Batched<T>& in, Computation& on) {
  run_batch(on.executor, problem_of(in));
}

// Runs problems on the CPU. Its workspace is taken first, so that a lack of memory leaves the input whole.
template <Scalar T>
class BatchOnCpu {
 public:
  BatchOnCpu(Call& call, const Batched<T>& in) : call_(call), in_(in), problem_(problem_of(in)) {
    constexpr Index block = 32;
    work_.resize(std::min(block * std::max({in.a.cols(), in.b.cols(), Index{1}}), largest_dimension));
  }

  Int run(Range range) {
    for (Index k = range.begin; k < range.end; k++) {
      const Int info = run_first(problem_.part({k, k + 1}));
      if (info < 0) return info;
      *problem_.info[k].stored.data = info;
    }
    return 0;
  }

 private:
  Int run_first(const BatchProblem<T>& one) {
    const Matrix<T> a = one.a.first.stored;
    const Matrix<T> b = one.b.first.stored;
    const auto unblocked = [&] {
      one.on_cpu(work_.data());
      return *one.info.first.stored.data;
    };
    const auto system = [&] {
      const Int info = call_lapacke(one);
      // LAPACKE copies a row-major matrix, and the unblocked code needs no copy.
      return info == LAPACK_TRANSPOSE_MEMORY_ERROR ? unblocked() : info;
    };
    // MKL's gels takes NaN for a bad argument, which would end the whole batch.
    if (one.routine == BatchRoutine::gels && (holds_nan(a) || holds_nan(b))) return unblocked();
    if (one.is_hermitian()) return report_nan_pivot(system(), a);
    if (one.routine == BatchRoutine::geqrf || one.routine == BatchRoutine::getri) return system();
    return again_if_pivot_is_subnormal<T>(call_, {one.writes_a() ? a : Matrix<T>{}, b}, {a}, system, [&] {
      call_.route("host", "the entries are close to underflow or overflow");
      const Untrapped untrapped;
      return std::optional(unblocked());
    });
  }

  // Through the forms of LAPACKE that do not look for NaN.
  Int call_lapacke(const BatchProblem<T>& one) {
    const int layout = in_.layout;
    const auto m = Int(in_.a.rows());
    const auto n = Int(in_.a.cols());
    const auto nrhs = Int(in_.b.cols());
    const auto lwork = Int(work_.size());
    const Int lda = in_.a.ld();
    const Int ldb = in_.b.ld();
    const char uplo = letter_of(one.uplo);
    const char trans = letter_of<T>(one.op);
    T* const a = one.a.first.stored.data;
    T* const b = one.b.first.stored.data;
    Int* const ipiv = one.ipiv.first.stored.data;
    if (in_.a.empty() && one.routine != BatchRoutine::gels) return 0;
    if (one.writes_pivots() && nrhs == 0) return HYLA_LAPACKE(T, getrf_work)(layout, m, n, a, lda, ipiv);
    switch (one.routine) {
      case BatchRoutine::gesv:
        return HYLA_LAPACKE(T, gesv_work)(layout, n, nrhs, a, lda, ipiv, b, ldb);
      case BatchRoutine::getrs:
        return HYLA_LAPACKE(T, getrs_work)(layout, trans, n, nrhs, a, lda, ipiv, b, ldb);
      case BatchRoutine::getri:
        return HYLA_LAPACKE(T, getri_work)(layout, n, a, lda, ipiv, work_.data(), lwork);
      case BatchRoutine::potrf:
        return HYLA_LAPACKE(T, potrf_work)(layout, uplo, n, a, lda);
      case BatchRoutine::posv:
        return HYLA_LAPACKE(T, posv_work)(layout, uplo, n, nrhs, a, lda, b, ldb);
      case BatchRoutine::geqrf:
        return HYLA_LAPACKE(T, geqrf_work)(layout, m, n, a, lda, one.tau.first.stored.data, work_.data(),
                                           lwork);
      case BatchRoutine::gels:
        return reporting_infinity(one.a.first.stored, nrhs, [&] {
          return HYLA_LAPACKE(T, gels_work)(layout, trans, m, n, nrhs, a, lda, b, ldb, work_.data(), lwork);
        });
      default:
        throw std::logic_error("this batch routine has no call of LAPACKE");
    }
  }

  Call& call_;
  const Batched<T>& in_;
  BatchProblem<T> problem_;
  std::vector<T> work_;
};

template <Scalar T>
Int on_executor(Batched<T>& in, HostCall& host, Staging& staging) {
  BatchOnCpu<T> on_cpu(host.call, in);
  const std::vector<Range> left = stream_batch(staging, problem_of(in));
  if (!left.empty())
    ignoring_errors([&] { host.call.remark("and the CPU took the problems that found no device memory"); });
  for (const Range range : left) {
    const Int info = on_cpu.run(range);
    HYLA_ASSERT(info == 0);
  }
  return 0;
}
template <Scalar T>
Int on_system(Batched<T>& in, HostCall& host) {
  return BatchOnCpu<T>(host.call, in).run({0, in.count});
}

}  // namespace hyla::routines

#include "c/batch_entry_points.inc"
