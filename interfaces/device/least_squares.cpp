#include "lapack/least_squares/least_squares.hpp"

#include "common/qr_arguments.hpp"
#include "device/padding.hpp"
#include "device/run.hpp"
#include "hyla/device.h"

namespace hyla {
namespace {

template <Scalar T>
hyla_int gels(hyla_context context, char trans, Int m, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb,
              Int* info) {
  Call call("hyla_device_", precision_letter<T>, "gels", {{"m", m}, {"n", n}, {"nrhs", nrhs}},
            Breakdown::rank);
  return call.run([&] {
    const GelsArguments<T> in(false, trans, m, n, nrhs, a, lda, b, ldb);
    return run_on_device(call, context, {10, "info"}, info, std::tie(in.a, in.b),
                         [&](Executor& executor, Int* result) {
                           with_padding(call, executor, Part::all, in.a.stored, [&](Matrix<T> padded) {
                             solve_least_squares(executor, in.op, padded, in.b.stored, result);
                           });
                         });
  });
}

template <Scalar T>
hyla_int gglse(hyla_context context, Int m, Int n, Int p, T* a, Int lda, T* b, Int ldb, T* c, T* d, T* x,
               Int* info) {
  Call call("hyla_device_", precision_letter<T>, "gglse", {{"m", m}, {"n", n}, {"p", p}},
            Breakdown::constraints);
  return call.run([&] {
    const GglseArguments<T> in(false, m, n, p, a, lda, b, ldb, c, d, x);
    return run_on_device(call, context, {12, "info"}, info, std::tie(in.a, in.b, in.c, in.d, in.x),
                         [&](Executor& executor, Int* result) {
                           solve_constrained<T>(
                               executor, {in.a.stored, in.b.stored, in.c.stored, in.d.stored, in.x.stored},
                               result);
                         });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(letter, T)                                                                              \
  hyla_int hyla_device_##letter##gels(hyla_context context, char trans, hyla_int m, hyla_int n,              \
                                      hyla_int nrhs, T* a, hyla_int lda, T* b, hyla_int ldb,                 \
                                      hyla_int* info) {                                                      \
    return hyla::gels(context, trans, m, n, nrhs, a, lda, b, ldb, info);                                     \
  }                                                                                                          \
  hyla_int hyla_device_##letter##gglse(hyla_context context, hyla_int m, hyla_int n, hyla_int p, T* a,       \
                                       hyla_int lda, T* b, hyla_int ldb, T* c, T* d, T* x, hyla_int* info) { \
    return hyla::gglse(context, m, n, p, a, lda, b, ldb, c, d, x, info);                                     \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
