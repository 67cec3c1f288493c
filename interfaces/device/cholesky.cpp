#include "lapack/cholesky/cholesky.hpp"

#include "common/cholesky_arguments.hpp"
#include "device/padding.hpp"
#include "device/run.hpp"
#include "hyla/device.h"
#include "lapack/batch/batch.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int potrf(hyla_context context, char uplo, Int n, T* a, Int lda, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "potrf", {{"n", n}}, Breakdown::minor);
  return call.run([&] {
    const HermitianArguments<T> in(false, uplo, n, a, lda);
    return run_on_device(
        call, context, {6, "info"}, info, std::tie(in.a), [&](Executor& executor, Int* result) {
          with_padding(call, executor, part_of(in.half), in.a.stored,
                       [&](Matrix<T> padded) { factor_cholesky(executor, in.half, padded, result); });
        });
  });
}

template <Scalar T>
hyla_int potrs(hyla_context context, char uplo, Int n, Int nrhs, const T* a, Int lda, T* b, Int ldb,
               Int* info) {
  Call call("hyla_device_", precision_letter<T>, "potrs", {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const HermitianSystemArguments<const T> in(false, uplo, n, nrhs, a, lda, b, ldb);
    return run_on_device(call, context, {9, "info"}, info, std::tie(in.a, in.b),
                         [&](Executor& executor, Int* result) {
                           executor.main().store(0, result);
                           solve_cholesky(executor, in.half, in.a.stored, in.b.stored);
                         });
  });
}

template <Scalar T>
hyla_int posv(hyla_context context, char uplo, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "posv", {{"n", n}, {"nrhs", nrhs}}, Breakdown::minor);
  return call.run([&] {
    const HermitianSystemArguments<T> in(false, uplo, n, nrhs, a, lda, b, ldb);
    return run_on_device(call, context, {9, "info"}, info, std::tie(in.a, in.b),
                         [&](Executor& executor, Int* result) {
                           with_padding(call, executor, part_of(in.half), in.a.stored, [&](Matrix<T> padded) {
                             solve_positive_system(executor, in.half, padded, in.b.stored, result);
                           });
                         });
  });
}

template <Scalar T>
hyla_int potri(hyla_context context, char uplo, Int n, T* a, Int lda, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "potri", {{"n", n}}, Breakdown::diagonal);
  return call.run([&] {
    const HermitianArguments<T> in(false, uplo, n, a, lda);
    return run_on_device(
        call, context, {6, "info"}, info, std::tie(in.a), [&](Executor& executor, Int* result) {
          if (run_as_lone_batch<T>(
                  executor, {.routine = BatchRoutine::potri, .uplo = in.half, .a = {{in.a.stored}}}, result))
            return;
          executor.main().store(invert_cholesky(executor, in.half, in.a.stored), result);
        });
  });
}

template <Scalar T>
hyla_int pocon(hyla_context context, char uplo, Int n, const T* a, Int lda, Real<T> anorm, Real<T>* rcond,
               Int* info) {
  Call call("hyla_device_", precision_letter<T>, "pocon", {{"n", n}});
  return call.run([&] {
    const HermitianArguments<const T> in(false, uplo, n, a, lda);
    check_estimate(anorm, rcond);
    return run_on_device(
        call, context, {8, "info"}, info, std::tie(in.a), [&](Executor& executor, Int* result) {
          deliver(executor, reciprocal_condition<T>(executor, in.half, in.a.stored, anorm), rcond);
          executor.main().store(0, result);
        });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(letter, T)                                                                         \
  hyla_int hyla_device_##letter##potrf(hyla_context context, char uplo, hyla_int n, T* a, hyla_int lda, \
                                       hyla_int* info) {                                                \
    return hyla::potrf(context, uplo, n, a, lda, info);                                                 \
  }                                                                                                     \
  hyla_int hyla_device_##letter##potrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,      \
                                       const T* a, hyla_int lda, T* b, hyla_int ldb, hyla_int* info) {  \
    return hyla::potrs(context, uplo, n, nrhs, a, lda, b, ldb, info);                                   \
  }                                                                                                     \
  hyla_int hyla_device_##letter##posv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, T* a, \
                                      hyla_int lda, T* b, hyla_int ldb, hyla_int* info) {               \
    return hyla::posv(context, uplo, n, nrhs, a, lda, b, ldb, info);                                    \
  }                                                                                                     \
  hyla_int hyla_device_##letter##potri(hyla_context context, char uplo, hyla_int n, T* a, hyla_int lda, \
                                       hyla_int* info) {                                                \
    return hyla::potri(context, uplo, n, a, lda, info);                                                 \
  }                                                                                                     \
  hyla_int hyla_device_##letter##pocon(hyla_context context, char uplo, hyla_int n, const T* a,         \
                                       hyla_int lda, hyla::Real<T> anorm, hyla::Real<T>* rcond,         \
                                       hyla_int* info) {                                                \
    return hyla::pocon(context, uplo, n, a, lda, anorm, rcond, info);                                   \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
