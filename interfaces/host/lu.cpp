#include "lapack/lu/lu.hpp"

#include "blas/norm.hpp"
#include "common/lu_arguments.hpp"
#include "host/pivots.hpp"
#include "host/routing.hpp"
#include "host/system_pivots.hpp"
#include "hyla/host.h"
#include "lapack/common/out_of_core.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int getrf(int layout, Int m, Int n, T* a, Int lda, Int* ipiv) {
  Call call("hyla_", precision_letter<T>, "getrf", {{"m", m}, {"n", n}});
  return call.run([&] {
    const GetrfArguments<T> in(parse_layout(layout), m, n, a, lda, ipiv);
    const auto own = [&](Staging& staging) {
      const DevicePivots result(staging, in.ipiv);
      StagedMatrix<T> staged(staging, in.a);
      factor_lu(staging.executor, staged.view(), result.pivots(), result.info(), &staged);
      staged.await_return();
      return result.download(in.ipiv.stored);
    };
    const auto streamed = [&](Staging& staging) { return OutOfCore<T>::lu(staging, in.a, ipiv); };
    const auto system = [&] {
      return again_if_pivot_is_subnormal<T>(call, {in.a.stored}, {in.a.stored}, own, [&] {
        return HYLA_LAPACKE(T, getrf)(layout, m, n, a, lda, ipiv);
      });
    };
    return dispatch(call,
                    {weigh<T>(call.settings().tuning, gains::getrf<T>, m, n),
                     [&] { return near_underflow<T>(in.a.stored); }, only_if(!in.a.stored.empty(), streamed)},
                    {in.a.argument}, own, system);
  });
}

template <Scalar T>
hyla_int getrs(int layout, char trans, Int n, Int nrhs, const T* a, Int lda, const Int* ipiv, T* b, Int ldb) {
  Call call("hyla_", precision_letter<T>, "getrs", {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const GetrsArguments<T> in(parse_layout(layout), trans, n, nrhs, a, lda, ipiv, b, ldb);
    check_pivots(in.ipiv);
    const auto own = [&](Staging& staging) {
      const DevicePivots pivots(staging, in.ipiv);
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<const T> lu(staging, in.a);
      solve_lu<T>(staging.executor, in.op, lu.arrived(), pivots.pivots(), rhs.arrived());
      rhs.download_whole();
      rhs.await_return();
      return 0;
    };
    return dispatch(call,
                    {weigh<T>(call.settings().tuning, gains::getrs<T>, n, nrhs),
                     [&] { return has_subnormal_pivot<T>(in.a.stored); }},
                    {in.a.argument, in.b.argument}, own,
                    [&] { return HYLA_LAPACKE(T, getrs)(layout, trans, n, nrhs, a, lda, ipiv, b, ldb); });
  });
}

template <Scalar T>
hyla_int gesv(int layout, Int n, Int nrhs, T* a, Int lda, Int* ipiv, T* b, Int ldb) {
  Call call("hyla_", precision_letter<T>, "gesv", {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const GesvArguments<T> in(parse_layout(layout), n, nrhs, a, lda, ipiv, b, ldb);
    const auto own = [&](Staging& staging) {
      const DevicePivots result(staging, in.ipiv);
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<T> staged(staging, in.a);
      solve_system(staging.executor, staged.view(), result.pivots(), rhs.arrived(), result.info(), &staged);
      rhs.download_whole();
      await_return(staged, rhs);
      return result.download(in.ipiv.stored);
    };
    const auto system = [&] {
      return again_if_pivot_is_subnormal<T>(call, {in.a.stored, in.b.stored}, {in.a.stored}, own, [&] {
        // OpenBLAS's gesv does nothing without right-hand sides, where LAPACK's still factors.
        return nrhs == 0 ? HYLA_LAPACKE(T, getrf)(layout, n, n, a, lda, ipiv)
                         : HYLA_LAPACKE(T, gesv)(layout, n, nrhs, a, lda, ipiv, b, ldb);
      });
    };
    const Gain gain = weigh<T>(call.settings().tuning, gains::gesv<T>, n, nrhs);
    const auto streamed = [&](Staging& staging) { return OutOfCore<T>::lu(staging, in.a, ipiv, in.b); };
    return dispatch(
        call, {gain, [&] { return near_underflow<T>(in.a.stored); }, only_if(!in.a.stored.empty(), streamed)},
        {in.a.argument, in.b.argument}, own, system);
  });
}

template <Scalar T>
hyla_int getri(int layout, Int n, T* a, Int lda, const Int* ipiv) {
  Call call("hyla_", precision_letter<T>, "getri", {{"n", n}});
  return call.run([&] {
    const GetriArguments<T> in(parse_layout(layout), n, a, lda, ipiv);
    check_pivots(in.ipiv);
    const auto own = [&](Staging& staging) {
      const DevicePivots pivots(staging, in.ipiv);
      StagedMatrix<T> staged(staging, in.a);
      const Int info = invert_lu(staging.executor, staged.arrived(), pivots.pivots());
      if (info == 0) staged.download_whole();
      staged.await_return();
      return info;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::getri<T>, n)}, {in.a.argument}, own,
                    [&] { return n == 0 ? 0 : HYLA_LAPACKE(T, getri)(layout, n, a, lda, ipiv); });
  });
}

template <Scalar T>
hyla_int gecon(int layout, char norm, Int n, const T* a, Int lda, Real<T> anorm, Real<T>* rcond) {
  Call call("hyla_", precision_letter<T>, "gecon", {{"n", n}});
  return call.run([&] {
    const GeconArguments<T> in(parse_layout(layout), norm, n, a, lda, anorm, rcond);
    const auto own = [&](Staging& staging) {
      StagedMatrix<const T> lu(staging, in.a);
      *rcond = reciprocal_condition<T>(staging.executor, in.norm, lu.arrived(), anorm);
      return 0;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::gecon<T>, n)}, {in.a.argument}, own,
                    [&] { return HYLA_LAPACKE(T, gecon)(layout, norm, n, a, lda, anorm, rcond); });
  });
}

template <Scalar T>
Real<T> lange(int layout, char norm, Int m, Int n, const T* a, Int lda) {
  Call call("hyla_", precision_letter<T>, "lange", {{"m", m}, {"n", n}});
  Real<T> value = 0;
  const hyla_int code = call.run([&] {
    const LangeArguments<T> in(parse_layout(layout), norm, m, n, a, lda);
    const auto own = [&](Staging& staging) {
      StagedMatrix<const T> staged(staging, in.a);
      value = matrix_norm<T>(staging.executor, in.norm, staged.arrived());
      return 0;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::lange<T>, m, n)}, {in.a.argument}, own,
                    [&] {
                      value = HYLA_LAPACKE(T, lange)(layout, norm, m, n, a, lda);
                      return value < 0 ? hyla_int(value) : 0;
                    });
  });
  return code < 0 ? Real<T>(code) : value;
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(p, T)                                                                                   \
  hyla_int hyla_##p##getrf(int layout, hyla_int m, hyla_int n, T* a, hyla_int lda, hyla_int* ipiv) {         \
    return hyla::getrf(layout, m, n, a, lda, ipiv);                                                          \
  }                                                                                                          \
  hyla_int hyla_##p##getrs(int layout, char trans, hyla_int n, hyla_int nrhs, const T* a, hyla_int lda,      \
                           const hyla_int* ipiv, T* b, hyla_int ldb) {                                       \
    return hyla::getrs(layout, trans, n, nrhs, a, lda, ipiv, b, ldb);                                        \
  }                                                                                                          \
  hyla_int hyla_##p##gesv(int layout, hyla_int n, hyla_int nrhs, T* a, hyla_int lda, hyla_int* ipiv, T* b,   \
                          hyla_int ldb) {                                                                    \
    return hyla::gesv(layout, n, nrhs, a, lda, ipiv, b, ldb);                                                \
  }                                                                                                          \
  hyla_int hyla_##p##getri(int layout, hyla_int n, T* a, hyla_int lda, const hyla_int* ipiv) {               \
    return hyla::getri(layout, n, a, lda, ipiv);                                                             \
  }                                                                                                          \
  hyla_int hyla_##p##gecon(int layout, char norm, hyla_int n, const T* a, hyla_int lda, hyla::Real<T> anorm, \
                           hyla::Real<T>* rcond) {                                                           \
    return hyla::gecon(layout, norm, n, a, lda, anorm, rcond);                                               \
  }                                                                                                          \
  hyla::Real<T> hyla_##p##lange(int layout, char norm, hyla_int m, hyla_int n, const T* a, hyla_int lda) {   \
    return hyla::lange(layout, norm, m, n, a, lda);                                                          \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
