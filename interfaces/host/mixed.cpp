#include "lapack/refinement/mixed.hpp"

#include "common/mixed_arguments.hpp"
#include "host/pivots.hpp"
#include "host/routing.hpp"
#include "host/system_pivots.hpp"
#include "hyla/host.h"
#include "lapack/common/out_of_core.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

// What dsgesv and dsposv have in common.
template <Scalar T>
struct HostSystem {
  Call& call;
  std::optional<Uplo> half;
  Operand<T> a;
  Operand<Int> ipiv;
  Operand<T> b;
  Operand<T> x;
  Int* iter;

  // `mixed` and `plain` are the system's routines. The second solves in place of x.
  template <class Mixed, class Plain>
  hyla_int solve(Gain gain, Mixed mixed, Plain plain) const {
    const auto streamed = [&](Staging& staging) {
      start_again(fell_back::no_gain);
      return half ? OutOfCore<T>::cholesky(staging, *half, a, x)
                  : OutOfCore<T>::lu(staging, a, ipiv.stored.data, x);
    };
    const auto system = [&] {
      if (x.stored.empty()) {
        *iter = a.stored.empty() ? 0 : fell_back::no_gain;
        return plain();
      }
      const Int info = mixed();
      if (info >= 0 && half && *iter < 0) return report_nan_pivot(info, a.stored);
      // LAPACK's stopping test lets NaN pass.
      if (info != 0 || *iter < 0 || is_finite(x.stored)) return info;
      start_again(fell_back::stall);
      return plain();
    };
    const auto own = [&](Staging& staging) { return solve_staged(staging); };
    // Cholesky's pivots are square roots, and never subnormal.
    const auto checked_system = [&] {
      return half ? system() : again_if_pivot_is_subnormal<T>(call, {a.stored}, {a.stored}, own, system);
    };
    return dispatch(call,
                    {gain, [&] { return near_underflow<T>(a.stored); }, only_if(!a.stored.empty(), streamed)},
                    {a.argument, b.argument}, own, checked_system);
  }

 private:
  static bool is_finite(Matrix<T> entries) {
    for (Index j = 0; j < entries.cols; j++) {
      if (!std::all_of(&entries(0, j), &entries(entries.rows, j),
                       [](T entry) { return std::isfinite(rough_size(entry)); }))
        return false;
    }
    return true;
  }

  void start_again(Int why) const {
    *iter = why;
    for (Index j = 0; j < x.stored.cols && x.stored.rows > 0; j++)
      std::copy_n(&b.stored(0, j), x.stored.rows, &x.stored(0, j));
  }

  Int solve_staged(Staging& staging) const {
    const DevicePivots result(staging, ipiv);
    StagedMatrix<const T> rhs(staging, b);
    StagedMatrix<T> solution(staging, x, {.output_only = true});
    StagedMatrix<T> staged(staging, a, half ? cholesky_passage(*half) : Passage{});
    const Int steps = solve_mixed<T>(staging.executor,
                                     {half, staged.view(), result.pivots(), rhs.arrived(), solution.view()},
                                     result.info(), &staged);
    solution.download_whole();
    await_return(staged, solution);
    *iter = steps;
    call.remark(text("iter=", steps));
    return result.download(ipiv.stored);
  }
};

template <Scalar T, class Real, class Complex>
auto real_or_complex(Real real, Complex complex) {
  return by_precision<T>(real, real, complex, complex);
}

template <Scalar T>
hyla_int gesv(int layout, Int n, Int nrhs, T* a, Int lda, Int* ipiv, T* b, Int ldb, T* x, Int ldx,
              Int* iter) {
  Call call("hyla_", precision_letter<T>, mixed_gesv<T>, {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const MixedArguments in(GesvArguments<T>(parse_layout(layout), n, nrhs, a, lda, ipiv, b, ldb), x, ldx,
                            iter);
    return HostSystem<T>{call, {}, in.a, in.ipiv, in.b, in.x, iter}.solve(
        weigh<T>(call.settings().tuning, gains::gesv<T>, n, nrhs),
        [&] {
          return real_or_complex<T>(LAPACKE_dsgesv, LAPACKE_zcgesv)(layout, n, nrhs, a, lda, ipiv, b, ldb, x,
                                                                    ldx, iter);
        },
        [&] {
          return nrhs == 0 ? HYLA_LAPACKE(T, getrf)(layout, n, n, a, lda, ipiv)
                           : HYLA_LAPACKE(T, gesv)(layout, n, nrhs, a, lda, ipiv, x, ldx);
        });
  });
}

template <Scalar T>
hyla_int posv(int layout, char uplo, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb, T* x, Int ldx,
              Int* iter) {
  Call call("hyla_", precision_letter<T>, mixed_posv<T>, {{"n", n}, {"nrhs", nrhs}}, Breakdown::minor);
  return call.run([&] {
    const MixedArguments in(HermitianSystemArguments<T>(parse_layout(layout), uplo, n, nrhs, a, lda, b, ldb),
                            x, ldx, iter);
    return HostSystem<T>{call, in.half, in.a, {}, in.b, in.x, iter}.solve(
        weigh<T>(call.settings().tuning, gains::posv<T>, n, nrhs),
        [&] {
          return real_or_complex<T>(LAPACKE_dsposv, LAPACKE_zcposv)(layout, uplo, n, nrhs, a, lda, b, ldb, x,
                                                                    ldx, iter);
        },
        [&] {
          return report_nan_pivot(HYLA_LAPACKE(T, posv)(layout, uplo, n, nrhs, a, lda, x, ldx), in.a.stored);
        });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(p, T)                                                                                 \
  hyla_int hyla_##p##gesv(int layout, hyla_int n, hyla_int nrhs, T* a, hyla_int lda, hyla_int* ipiv, T* b, \
                          hyla_int ldb, T* x, hyla_int ldx, hyla_int* iter) {                              \
    return hyla::gesv(layout, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);                                \
  }                                                                                                        \
  hyla_int hyla_##p##posv(int layout, char uplo, hyla_int n, hyla_int nrhs, T* a, hyla_int lda, T* b,      \
                          hyla_int ldb, T* x, hyla_int ldx, hyla_int* iter) {                              \
    return hyla::posv(layout, uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);                                \
  }
HYLA_FOR_EACH_MIXED_PRECISION(ENTRY_POINTS)
