#include "lapack/cholesky/cholesky.hpp"

#include "common/cholesky_arguments.hpp"
#include "host/routing.hpp"
#include "host/system_pivots.hpp"
#include "hyla/host.h"
#include "lapack/common/out_of_core.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int potrf(int layout, char uplo, Int n, T* a, Int lda) {
  Call call("hyla_", precision_letter<T>, "potrf", {{"n", n}}, Breakdown::minor);
  return call.run([&] {
    const HermitianArguments<T> in(parse_layout(layout), uplo, n, a, lda);
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<T> staged(staging, in.a, cholesky_passage(in.half));
      factor_cholesky(staging.executor, in.half, staged.view(), info.data(), &staged);
      staged.await_return();
      return info.fetch();
    };
    const auto streamed = [&](Staging& staging) { return OutOfCore<T>::cholesky(staging, in.half, in.a); };
    return dispatch(call,
                    {weigh<T>(call.settings().tuning, gains::potrf<T>, n), nullptr,
                     only_if(!in.a.stored.empty(), streamed)},
                    {in.a.argument}, own, [&] {
                      return report_nan_pivot(HYLA_LAPACKE(T, potrf)(layout, uplo, n, a, lda), in.a.stored);
                    });
  });
}

template <Scalar T>
hyla_int potrs(int layout, char uplo, Int n, Int nrhs, const T* a, Int lda, T* b, Int ldb) {
  Call call("hyla_", precision_letter<T>, "potrs", {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const HermitianSystemArguments<const T> in(parse_layout(layout), uplo, n, nrhs, a, lda, b, ldb);
    const auto own = [&](Staging& staging) {
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<const T> factor(staging, in.a, {part_of(in.half)});
      solve_cholesky<T>(staging.executor, in.half, factor.arrived(), rhs.arrived());
      rhs.download_whole();
      rhs.await_return();
      return 0;
    };
    return dispatch(call,
                    {weigh<T>(call.settings().tuning, gains::getrs<T>, n, nrhs),
                     [&] { return has_subnormal_pivot<T>(in.a.stored); }},
                    {in.a.argument, in.b.argument}, own,
                    [&] { return HYLA_LAPACKE(T, potrs)(layout, uplo, n, nrhs, a, lda, b, ldb); });
  });
}

template <Scalar T>
hyla_int posv(int layout, char uplo, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb) {
  Call call("hyla_", precision_letter<T>, "posv", {{"n", n}, {"nrhs", nrhs}}, Breakdown::minor);
  return call.run([&] {
    const HermitianSystemArguments<T> in(parse_layout(layout), uplo, n, nrhs, a, lda, b, ldb);
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<T> staged(staging, in.a, cholesky_passage(in.half));
      solve_positive_system(staging.executor, in.half, staged.view(), rhs.arrived(), info.data(), &staged);
      rhs.download_whole();
      await_return(staged, rhs);
      return info.fetch();
    };
    const Gain gain = weigh<T>(call.settings().tuning, gains::posv<T>, n, nrhs);
    const auto streamed = [&](Staging& staging) {
      return OutOfCore<T>::cholesky(staging, in.half, in.a, in.b);
    };
    return dispatch(call, {gain, nullptr, only_if(!in.a.stored.empty(), streamed)},
                    {in.a.argument, in.b.argument}, own, [&] {
                      return report_nan_pivot(HYLA_LAPACKE(T, posv)(layout, uplo, n, nrhs, a, lda, b, ldb),
                                              in.a.stored);
                    });
  });
}

template <Scalar T>
hyla_int potri(int layout, char uplo, Int n, T* a, Int lda) {
  Call call("hyla_", precision_letter<T>, "potri", {{"n", n}}, Breakdown::diagonal);
  return call.run([&] {
    const HermitianArguments<T> in(parse_layout(layout), uplo, n, a, lda);
    const auto own = [&](Staging& staging) {
      StagedMatrix<T> staged(staging, in.a, {part_of(in.half)});
      const Int info = invert_cholesky(staging.executor, in.half, staged.arrived());
      if (info == 0) staged.download_whole();
      staged.await_return();
      return info;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::getri<T>, n)}, {in.a.argument}, own,
                    [&] { return HYLA_LAPACKE(T, potri)(layout, uplo, n, a, lda); });
  });
}

template <Scalar T>
hyla_int pocon(int layout, char uplo, Int n, const T* a, Int lda, Real<T> anorm, Real<T>* rcond) {
  Call call("hyla_", precision_letter<T>, "pocon", {{"n", n}});
  return call.run([&] {
    const HermitianArguments<const T> in(parse_layout(layout), uplo, n, a, lda);
    check_estimate(anorm, rcond);
    const auto own = [&](Staging& staging) {
      StagedMatrix<const T> factor(staging, in.a, {part_of(in.half)});
      *rcond = reciprocal_condition<T>(staging.executor, in.half, factor.arrived(), anorm);
      return 0;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::gecon<T>, n)}, {in.a.argument}, own,
                    [&] { return HYLA_LAPACKE(T, pocon)(layout, uplo, n, a, lda, anorm, rcond); });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(letter, T)                                                                             \
  hyla_int hyla_##letter##potrf(int layout, char uplo, hyla_int n, T* a, hyla_int lda) {                    \
    return hyla::potrf(layout, uplo, n, a, lda);                                                            \
  }                                                                                                         \
  hyla_int hyla_##letter##potrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const T* a, hyla_int lda, \
                                T* b, hyla_int ldb) {                                                       \
    return hyla::potrs(layout, uplo, n, nrhs, a, lda, b, ldb);                                              \
  }                                                                                                         \
  hyla_int hyla_##letter##posv(int layout, char uplo, hyla_int n, hyla_int nrhs, T* a, hyla_int lda, T* b,  \
                               hyla_int ldb) {                                                              \
    return hyla::posv(layout, uplo, n, nrhs, a, lda, b, ldb);                                               \
  }                                                                                                         \
  hyla_int hyla_##letter##potri(int layout, char uplo, hyla_int n, T* a, hyla_int lda) {                    \
    return hyla::potri(layout, uplo, n, a, lda);                                                            \
  }                                                                                                         \
  hyla_int hyla_##letter##pocon(int layout, char uplo, hyla_int n, const T* a, hyla_int lda,                \
                                hyla::Real<T> anorm, hyla::Real<T>* rcond) {                                \
    return hyla::pocon(layout, uplo, n, a, lda, anorm, rcond);                                              \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
