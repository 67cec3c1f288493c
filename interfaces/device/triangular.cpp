#include "lapack/triangular/triangular.hpp"
#include "common/cholesky_arguments.hpp"
#include "device/run.hpp"
#include "hyla/device.h"
#include "lapack/batch/batch.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int trtrs(hyla_context context, char uplo, char trans, char diag, Int n, Int nrhs, const T* a, Int lda,
               T* b, Int ldb, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "trtrs", {{"n", n}, {"nrhs", nrhs}}, Breakdown::diagonal);
  return call.run([&] {
    const TrtrsArguments<T> in(false, uplo, trans, diag, n, nrhs, a, lda, b, ldb);
    return run_on_device(
        call, context, {11, "info"}, info, std::tie(in.a, in.b), [&](Executor& executor, Int* result) {
          solve_triangle<T>(executor, {in.a.stored, in.half, in.diagonal, in.op}, in.b.stored, result);
        });
  });
}

template <Scalar T>
hyla_int trtri(hyla_context context, char uplo, char diag, Int n, T* a, Int lda, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "trtri", {{"n", n}}, Breakdown::diagonal);
  return call.run([&] {
    const TrtriArguments<T> in(false, uplo, diag, n, a, lda);
    return run_on_device(
        call, context, {7, "info"}, info, std::tie(in.a), [&](Executor& executor, Int* result) {
          if (in.diagonal == Diagonal::stored &&
              run_as_lone_batch<T>(
                  executor, {.routine = BatchRoutine::trtri, .uplo = in.half, .a = {{in.a.stored}}}, result))
            return;
          executor.main().store(invert_triangle(executor, in.half, in.diagonal, in.a.stored), result);
        });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(letter, T)                                                                            \
  hyla_int hyla_device_##letter##trtrs(hyla_context context, char uplo, char trans, char diag, hyla_int n, \
                                       hyla_int nrhs, const T* a, hyla_int lda, T* b, hyla_int ldb,        \
                                       hyla_int* info) {                                                   \
    return hyla::trtrs(context, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);                         \
  }                                                                                                        \
  hyla_int hyla_device_##letter##trtri(hyla_context context, char uplo, char diag, hyla_int n, T* a,       \
                                       hyla_int lda, hyla_int* info) {                                     \
    return hyla::trtri(context, uplo, diag, n, a, lda, info);                                              \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
