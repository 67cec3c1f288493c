#include "lapack/lu/lu.hpp"

#include "blas/norm.hpp"
#include "common/lu_arguments.hpp"
#include "device/padding.hpp"
#include "device/run.hpp"
#include "hyla/device.h"
#include "lapack/batch/batch.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int getrf(hyla_context context, Int m, Int n, T* a, Int lda, Int* ipiv, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "getrf", {{"m", m}, {"n", n}});
  return call.run([&] {
    const GetrfArguments<T> in(false, m, n, a, lda, ipiv);
    return run_on_device(call, context, {7, "info"}, info, std::tie(in.a, in.ipiv),
                         [&](Executor& executor, Int* result) {
                           with_padding(call, executor, Part::all, in.a.stored, [&](Matrix<T> padded) {
                             factor_lu(executor, padded, pivots_of(in.ipiv.stored), result);
                           });
                         });
  });
}

template <Scalar T>
hyla_int getrs(hyla_context context, char trans, Int n, Int nrhs, const T* a, Int lda, const Int* ipiv, T* b,
               Int ldb, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "getrs", {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const GetrsArguments<T> in(false, trans, n, nrhs, a, lda, ipiv, b, ldb);
    return run_on_device(call, context, {10, "info"}, info, std::tie(in.a, in.ipiv, in.b),
                         [&](Executor& executor, Int* result) {
                           executor.main().store(0, result);
                           solve_lu(executor, in.op, in.a.stored, pivots_of(in.ipiv.stored), in.b.stored);
                         });
  });
}

template <Scalar T>
hyla_int gesv(hyla_context context, Int n, Int nrhs, T* a, Int lda, Int* ipiv, T* b, Int ldb, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "gesv", {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const GesvArguments<T> in(false, n, nrhs, a, lda, ipiv, b, ldb);
    return run_on_device(call, context, {9, "info"}, info, std::tie(in.a, in.ipiv, in.b),
                         [&](Executor& executor, Int* result) {
                           with_padding(call, executor, Part::all, in.a.stored, [&](Matrix<T> padded) {
                             solve_system(executor, padded, pivots_of(in.ipiv.stored), in.b.stored, result);
                           });
                         });
  });
}

template <Scalar T>
hyla_int getri(hyla_context context, Int n, T* a, Int lda, const Int* ipiv, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "getri", {{"n", n}});
  return call.run([&] {
    const GetriArguments<T> in(false, n, a, lda, ipiv);
    return run_on_device(
        call, context, {6, "info"}, info, std::tie(in.a, in.ipiv), [&](Executor& executor, Int* result) {
          const Batch<Int> pivots{{packed(const_cast<Int*>(ipiv), n)}};
          if (run_as_lone_batch<T>(
                  executor, {.routine = BatchRoutine::getri, .a = {{in.a.stored}}, .ipiv = pivots}, result))
            return;
          executor.main().store(invert_lu(executor, in.a.stored, pivots_of(in.ipiv.stored)), result);
        });
  });
}

template <Scalar T>
hyla_int gecon(hyla_context context, char norm, Int n, const T* a, Int lda, Real<T> anorm, Real<T>* rcond,
               Int* info) {
  Call call("hyla_device_", precision_letter<T>, "gecon", {{"n", n}});
  return call.run([&] {
    const GeconArguments<T> in(false, norm, n, a, lda, anorm, rcond);
    return run_on_device(
        call, context, {8, "info"}, info, std::tie(in.a), [&](Executor& executor, Int* result) {
          deliver(executor, reciprocal_condition<T>(executor, in.norm, in.a.stored, anorm), rcond);
          executor.main().store(0, result);
        });
  });
}

template <Scalar T>
Real<T> lange(hyla_context context, char norm, Int m, Int n, const T* a, Int lda) {
  Call call("hyla_device_", precision_letter<T>, "lange", {{"m", m}, {"n", n}});
  Real<T> value = 0;
  const hyla_int code = call.run([&] {
    const LangeArguments<T> in(false, norm, m, n, a, lda);
    const ActiveContext active(call, context);
    call.route(active.executor().device().name(), "device interface");
    active.check_on_device(in.a);
    value = matrix_norm<T>(active.executor(), in.norm, in.a.stored);
    return 0;
  });
  return code < 0 ? Real<T>(code) : value;
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(p, T)                                                                                  \
  hyla_int hyla_device_##p##getrf(hyla_context context, hyla_int m, hyla_int n, T* a, hyla_int lda,         \
                                  hyla_int* ipiv, hyla_int* info) {                                         \
    return hyla::getrf(context, m, n, a, lda, ipiv, info);                                                  \
  }                                                                                                         \
  hyla_int hyla_device_##p##getrs(hyla_context context, char trans, hyla_int n, hyla_int nrhs, const T* a,  \
                                  hyla_int lda, const hyla_int* ipiv, T* b, hyla_int ldb, hyla_int* info) { \
    return hyla::getrs(context, trans, n, nrhs, a, lda, ipiv, b, ldb, info);                                \
  }                                                                                                         \
  hyla_int hyla_device_##p##gesv(hyla_context context, hyla_int n, hyla_int nrhs, T* a, hyla_int lda,       \
                                 hyla_int* ipiv, T* b, hyla_int ldb, hyla_int* info) {                      \
    return hyla::gesv(context, n, nrhs, a, lda, ipiv, b, ldb, info);                                        \
  }                                                                                                         \
  hyla_int hyla_device_##p##getri(hyla_context context, hyla_int n, T* a, hyla_int lda,                     \
                                  const hyla_int* ipiv, hyla_int* info) {                                   \
    return hyla::getri(context, n, a, lda, ipiv, info);                                                     \
  }                                                                                                         \
  hyla_int hyla_device_##p##gecon(hyla_context context, char norm, hyla_int n, const T* a, hyla_int lda,    \
                                  hyla::Real<T> anorm, hyla::Real<T>* rcond, hyla_int* info) {              \
    return hyla::gecon(context, norm, n, a, lda, anorm, rcond, info);                                       \
  }                                                                                                         \
  hyla::Real<T> hyla_device_##p##lange(hyla_context context, char norm, hyla_int m, hyla_int n, const T* a, \
                                       hyla_int lda) {                                                      \
    return hyla::lange(context, norm, m, n, a, lda);                                                        \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
