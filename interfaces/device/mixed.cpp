#include "lapack/refinement/mixed.hpp"

#include "common/mixed_arguments.hpp"
#include "device/run.hpp"
#include "hyla/device.h"

namespace hyla {
namespace {

// iter may be in host or device memory. It is known without waiting.
template <Scalar T>
void solve(Call& call, Executor& executor, const MixedSystem<T>& system, Int* iter, Int* info) {
  const Int steps = solve_mixed(executor, system, info);
  call.remark(text("iter=", steps));
  if (executor.device().hides_from_host(iter)) return executor.main().store(steps, iter);
  *iter = steps;
}

template <Scalar T>
hyla_int gesv(hyla_context context, Int n, Int nrhs, T* a, Int lda, Int* ipiv, T* b, Int ldb, T* x, Int ldx,
              Int* iter, Int* info) {
  Call call("hyla_device_", precision_letter<T>, mixed_gesv<T>, {{"n", n}, {"nrhs", nrhs}});
  return call.run([&] {
    const MixedArguments in(GesvArguments<T>(false, n, nrhs, a, lda, ipiv, b, ldb), x, ldx, iter);
    return run_on_device(call, context, {12, "info"}, info, std::tie(in.a, in.ipiv, in.b, in.x),
                         [&](Executor& executor, Int* result) {
                           solve<T>(call, executor,
                                    {{}, in.a.stored, pivots_of(in.ipiv.stored), in.b.stored, in.x.stored},
                                    iter, result);
                         });
  });
}

template <Scalar T>
hyla_int posv(hyla_context context, char uplo, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb, T* x, Int ldx,
              Int* iter, Int* info) {
  Call call("hyla_device_", precision_letter<T>, mixed_posv<T>, {{"n", n}, {"nrhs", nrhs}}, Breakdown::minor);
  return call.run([&] {
    const MixedArguments in(HermitianSystemArguments<T>(false, uplo, n, nrhs, a, lda, b, ldb), x, ldx, iter);
    return run_on_device(
        call, context, {12, "info"}, info, std::tie(in.a, in.b, in.x), [&](Executor& executor, Int* result) {
          solve<T>(call, executor, {in.half, in.a.stored, {}, in.b.stored, in.x.stored}, iter, result);
        });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(p, T)                                                                               \
  hyla_int hyla_device_##p##gesv(hyla_context context, hyla_int n, hyla_int nrhs, T* a, hyla_int lda,    \
                                 hyla_int* ipiv, T* b, hyla_int ldb, T* x, hyla_int ldx, hyla_int* iter, \
                                 hyla_int* info) {                                                       \
    return hyla::gesv(context, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter, info);                       \
  }                                                                                                      \
  hyla_int hyla_device_##p##posv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, T* a,       \
                                 hyla_int lda, T* b, hyla_int ldb, T* x, hyla_int ldx, hyla_int* iter,   \
                                 hyla_int* info) {                                                       \
    return hyla::posv(context, uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter, info);                       \
  }
HYLA_FOR_EACH_MIXED_PRECISION(ENTRY_POINTS)
