#include "lapack/svd/svd.hpp"

#include "common/spectral_arguments.hpp"
#include "device/run.hpp"
#include "hyla/device.h"

namespace hyla {
namespace {

template <Scalar T>
void svd(Executor& executor, const SvdArguments<T>& in, Int* info) {
  const Matrix<T> a = in.a.stored;
  decompose_singular<T>(executor, a, {in.s.stored, in.left(a, in.u.stored), in.right(a, in.vt.stored)}, info);
}

template <Scalar T>
hyla_int gesvd(hyla_context context, char jobu, char jobvt, Int m, Int n, T* a, Int lda, Real<T>* s, T* u,
               Int ldu, T* vt, Int ldvt, Real<T>* superb, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "gesvd", {{"m", m}, {"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const SvdArguments<T> in(false, SvdJobs::of_gesvd(jobu, jobvt), m, n, a, lda, s, u, ldu, vt, ldvt);
    const auto zeros = vector_operand({13, "superb"}, superb, superb != nullptr ? in.superb_count() : 0);
    return run_on_device(call, context, {14, "info"}, info, std::tie(in.a, in.s, in.u, in.vt, zeros),
                         [&](Executor& executor, Int* result) {
                           svd(executor, in, result);
                           executor.main().queue<Real<T>>().fill(Part::all, 0, 0, zeros.stored, nullptr);
                         });
  });
}

template <Scalar T>
hyla_int gesdd(hyla_context context, char jobz, Int m, Int n, T* a, Int lda, Real<T>* s, T* u, Int ldu, T* vt,
               Int ldvt, Int* info) {
  Call call("hyla_device_", precision_letter<T>, "gesdd", {{"m", m}, {"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const SvdArguments<T> in(false, SvdJobs::of_gesdd(jobz, m, n), m, n, a, lda, s, u, ldu, vt, ldvt);
    return run_on_device(call, context, {12, "info"}, info, std::tie(in.a, in.s, in.u, in.vt),
                         [&](Executor& executor, Int* result) { svd(executor, in, result); });
  });
}

template <Scalar T>
hyla_int least_norm(LeastNorm routine, hyla_context context, Int m, Int n, Int nrhs, T* a, Int lda, T* b,
                    Int ldb, Real<T>* s, Real<T> rcond, Int* rank, Int* info) {
  Call call("hyla_device_", precision_letter<T>, name_of(routine), {{"m", m}, {"n", n}, {"nrhs", nrhs}},
            Breakdown::not_finite);
  return call.run([&] {
    const LeastNormArguments<T> in(false, routine, m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
    return run_on_device(
        call, context, {12, "info"}, info, std::tie(in.a, in.b, in.s), [&](Executor& executor, Int* result) {
          const Buffer<Int> found(executor.main(), 1);
          solve_least_norm<T>(executor,
                              {in.a.stored, in.b.stored, in.s.stored, in.rcond, routine == LeastNorm::gelss},
                              found.data(), result);
          executor.main().copy_now<Int>(found.view(), packed(rank, 1));
        });
  });
}

}  // namespace
}  // namespace hyla

#define LEAST_NORM(letter, T, routine)                                                                      \
  hyla_int hyla_device_##letter##routine(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, T* a, \
                                         hyla_int lda, T* b, hyla_int ldb, hyla::Real<T>* s,                \
                                         hyla::Real<T> rcond, hyla_int* rank, hyla_int* info) {             \
    return hyla::least_norm(hyla::LeastNorm::routine, context, m, n, nrhs, a, lda, b, ldb, s, rcond, rank,  \
                            info);                                                                          \
  }
#define ENTRY_POINTS(letter, T)                                                                             \
  hyla_int hyla_device_##letter##gesvd(hyla_context context, char jobu, char jobvt, hyla_int m, hyla_int n, \
                                       T* a, hyla_int lda, hyla::Real<T>* s, T* u, hyla_int ldu, T* vt,     \
                                       hyla_int ldvt, hyla::Real<T>* superb, hyla_int* info) {              \
    return hyla::gesvd(context, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, superb, info);              \
  }                                                                                                         \
  hyla_int hyla_device_##letter##gesdd(hyla_context context, char jobz, hyla_int m, hyla_int n, T* a,       \
                                       hyla_int lda, hyla::Real<T>* s, T* u, hyla_int ldu, T* vt,           \
                                       hyla_int ldvt, hyla_int* info) {                                     \
    return hyla::gesdd(context, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info);                             \
  }                                                                                                         \
  LEAST_NORM(letter, T, gelsd)                                                                              \
  LEAST_NORM(letter, T, gelss)
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
