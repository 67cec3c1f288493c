#include "lapack/qr/qr.hpp"

#include "common/qr_arguments.hpp"
#include "device/padding.hpp"
#include "device/run.hpp"
#include "hyla/device.h"
#include "lapack/batch/batch.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int geqrf(QrRoutine routine, hyla_context context, Int m, Int n, T* a, Int lda, T* tau, Int* info) {
  Call call("hyla_device_", precision_letter<T>, routine.name(), {{"m", m}, {"n", n}});
  return call.run([&] {
    const GeqrfArguments<T> in(false, m, n, a, lda, tau);
    return run_on_device(
        call, context, {7, "info"}, info, std::tie(in.a, in.tau), [&](Executor& executor, Int* result) {
          if (routine.form == form::qr &&
              run_as_lone_batch<T>(
                  executor, {.routine = BatchRoutine::geqrf, .a = {{in.a.stored}}, .tau = {{in.tau.stored}}},
                  result))
            return;
          with_padding(call, executor, Part::all, in.a.stored, [&](Matrix<T> padded) {
            factor_qr<T>(executor, {padded, in.tau.stored, routine.form});
          });
          executor.main().store(0, result);
        });
  });
}

template <Scalar T>
hyla_int orgqr(QrRoutine routine, hyla_context context, Int m, Int n, Int k, T* a, Int lda, const T* tau,
               Int* info) {
  Call call("hyla_device_", precision_letter<T>, routine.name(), {{"m", m}, {"n", n}, {"k", k}});
  return call.run([&] {
    const OrgqrArguments<T> in(false, routine.form, m, n, k, a, lda, tau);
    return run_on_device(
        call, context, {8, "info"}, info, std::tie(in.a, in.tau), [&](Executor& executor, Int* result) {
          with_padding(call, executor, Part::all, in.a.stored,
                       [&](Matrix<T> padded) { form_q(executor, routine.form, padded, in.tau.stored); });
          executor.main().store(0, result);
        });
  });
}

template <Scalar T>
hyla_int ormqr(QrRoutine routine, hyla_context context, char side, char trans, Int m, Int n, Int k,
               const T* a, Int lda, const T* tau, T* c, Int ldc, Int* info) {
  Call call("hyla_device_", precision_letter<T>, routine.name(), {{"m", m}, {"n", n}, {"k", k}});
  return call.run([&] {
    const OrmqrArguments<T> in(false, routine.form, side, trans, m, n, k, a, lda, tau, c, ldc);
    return run_on_device(
        call, context, {12, "info"}, info, std::tie(in.a, in.tau, in.c),
        [&](Executor& executor, Int* result) {
          apply_q<T>(executor, in.side, in.op, {in.a.stored, in.tau.stored, routine.form}, in.c.stored);
          executor.main().store(0, result);
        });
  });
}

template <Scalar T>
hyla_int ggrqf(hyla_context context, Int m, Int p, Int n, T* a, Int lda, T* taua, T* b, Int ldb, T* taub,
               Int* info) {
  Call call("hyla_device_", precision_letter<T>, "ggrqf", {{"m", m}, {"p", p}, {"n", n}});
  return call.run([&] {
    const GgrqfArguments<T> in(false, m, p, n, a, lda, taua, b, ldb, taub);
    return run_on_device(call, context, {11, "info"}, info, std::tie(in.a, in.a_tau, in.b, in.b_tau),
                         [&](Executor& executor, Int* result) {
                           factor_generalized_rq(executor, in.a.stored, in.a_tau.stored, in.b.stored,
                                                 in.b_tau.stored);
                           executor.main().store(0, result);
                         });
  });
}

}  // namespace
}  // namespace hyla

#define FORM_ENTRY_POINTS(letter, T, q, kind, transposed)                                                    \
  hyla_int hyla_device_##letter##ge##kind##f(hyla_context context, hyla_int m, hyla_int n, T* a,             \
                                             hyla_int lda, T* tau, hyla_int* info) {                         \
    return hyla::geqrf({hyla::form::kind, #letter "ge" #kind "f"}, context, m, n, a, lda, tau, info);        \
  }                                                                                                          \
  hyla_int hyla_device_##q##g##kind(hyla_context context, hyla_int m, hyla_int n, hyla_int k, T* a,          \
                                    hyla_int lda, const T* tau, hyla_int* info) {                            \
    return hyla::orgqr({hyla::form::kind, #q "g" #kind}, context, m, n, k, a, lda, tau, info);               \
  }                                                                                                          \
  hyla_int hyla_device_##q##m##kind(hyla_context context, char side, char trans, hyla_int m, hyla_int n,     \
                                    hyla_int k, const T* a, hyla_int lda, const T* tau, T* c, hyla_int ldc,  \
                                    hyla_int* info) {                                                        \
    return hyla::ormqr({hyla::form::kind, #q "m" #kind}, context, side, trans, m, n, k, a, lda, tau, c, ldc, \
                       info);                                                                                \
  }
HYLA_FOR_EACH_FORM(FORM_ENTRY_POINTS)

#define ENTRY_POINTS(letter, T)                                                                              \
  hyla_int hyla_device_##letter##ggrqf(hyla_context context, hyla_int m, hyla_int p, hyla_int n, T* a,       \
                                       hyla_int lda, T* taua, T* b, hyla_int ldb, T* taub, hyla_int* info) { \
    return hyla::ggrqf(context, m, p, n, a, lda, taua, b, ldb, taub, info);                                  \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
