#include "common/spectral_arguments.hpp"
#include "device/run.hpp"
#include "hyla/device.h"

namespace hyla {
namespace {

// `full_name` is such as "dsyevd".
template <Scalar T>
hyla_int syev(const char* full_name, hyla_context context, char jobz, char uplo, Int n, T* a, Int lda,
              Real<T>* w, Int* info) {
  Call call("hyla_device_", precision_letter<T>, full_name + 1, {{"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const SyevArguments<T> in(false, jobz, uplo, n, a, lda, w);
    return run_on_device(
        call, context, {8, "info"}, info, std::tie(in.a, in.w), [&](Executor& executor, Int* result) {
          decompose_hermitian(executor, in.problem(in.a.stored, in.w.stored, in.a.stored), result);
        });
  });
}

template <Scalar T>
hyla_int syevr(const char* full_name, hyla_context context, char jobz, char range, char uplo, Int n, T* a,
               Int lda, Real<T> vl, Real<T> vu, Int il, Int iu, Int* m, Real<T>* w, T* z, Int ldz,
               Int* isuppz, Int* info) {
  Call call("hyla_device_", precision_letter<T>, full_name + 1, {{"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const SyevrArguments<T> in(false, jobz, range, uplo, n, a, lda, vl, vu, il, iu, m, w, z, ldz, isuppz);
    return run_on_device(
        call, context, {18, "info"}, info, std::tie(in.a, in.w, in.z, in.isuppz),
        [&](Executor& executor, Int* result) {
          std::vector<Int> supports(in.isuppz.rows());
          in.state_supports(supports.data());
          executor.main().copy_now<Int>(packed(supports.data(), in.isuppz.rows()), in.isuppz.stored);
          deliver(
              executor,
              Int(decompose_hermitian(executor, in.problem(in.a.stored, in.w.stored, in.z.stored), result)),
              m);
        });
  });
}

}  // namespace
}  // namespace hyla

#define ALL_VALUES(T, name)                                                                               \
  hyla_int hyla_device_##name(hyla_context context, char jobz, char uplo, hyla_int n, T* a, hyla_int lda, \
                              hyla::Real<T>* w, hyla_int* info) {                                         \
    return hyla::syev(#name, context, jobz, uplo, n, a, lda, w, info);                                    \
  }
#define ENTRY_POINTS(T, start)                                                                            \
  ALL_VALUES(T, start##ev)                                                                                \
  ALL_VALUES(T, start##evd)                                                                               \
  hyla_int hyla_device_##start##evr(hyla_context context, char jobz, char range, char uplo, hyla_int n,   \
                                    T* a, hyla_int lda, hyla::Real<T> vl, hyla::Real<T> vu, hyla_int il,  \
                                    hyla_int iu, hyla::Real<T> /*abstol*/, hyla_int* m, hyla::Real<T>* w, \
                                    T* z, hyla_int ldz, hyla_int* isuppz, hyla_int* info) {               \
    return hyla::syevr(#start "evr", context, jobz, range, uplo, n, a, lda, vl, vu, il, iu, m, w, z, ldz, \
                       isuppz, info);                                                                     \
  }
HYLA_FOR_EACH_HERMITIAN(ENTRY_POINTS)
