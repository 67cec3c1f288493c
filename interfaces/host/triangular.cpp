#include "lapack/triangular/triangular.hpp"
#include "common/cholesky_arguments.hpp"
#include "host/routing.hpp"
#include "host/system_pivots.hpp"
#include "hyla/host.h"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int trtrs(int layout, char uplo, char trans, char diag, Int n, Int nrhs, const T* a, Int lda, T* b,
               Int ldb) {
  Call call("hyla_", precision_letter<T>, "trtrs", {{"n", n}, {"nrhs", nrhs}}, Breakdown::diagonal);
  return call.run([&] {
    const TrtrsArguments<T> in(parse_layout(layout), uplo, trans, diag, n, nrhs, a, lda, b, ldb);
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<const T> triangle(staging, in.a, {part_of(in.half, in.diagonal)});
      solve_triangle<T>(staging.executor, {triangle.arrived(), in.half, in.diagonal, in.op}, rhs.arrived(),
                        info.data());
      rhs.download_whole();
      rhs.await_return();
      return info.fetch();
    };
    const auto extreme = [&] {
      return in.diagonal == Diagonal::stored && has_subnormal_pivot<T>(in.a.stored);
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::getrs<T>, n, nrhs), extreme},
                    {in.a.argument, in.b.argument}, own, [&] {
                      return HYLA_LAPACKE(T, trtrs)(layout, uplo, trans, diag, n, nrhs, a, lda, b, ldb);
                    });
  });
}

template <Scalar T>
hyla_int trtri(int layout, char uplo, char diag, Int n, T* a, Int lda) {
  Call call("hyla_", precision_letter<T>, "trtri", {{"n", n}}, Breakdown::diagonal);
  return call.run([&] {
    const TrtriArguments<T> in(parse_layout(layout), uplo, diag, n, a, lda);
    const auto own = [&](Staging& staging) {
      StagedMatrix<T> staged(staging, in.a, {part_of(in.half, in.diagonal)});
      const Int info = invert_triangle(staging.executor, in.half, in.diagonal, staged.arrived());
      if (info == 0) staged.download_whole();
      staged.await_return();
      return info;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::potrf<T>, n)}, {in.a.argument}, own,
                    [&] { return HYLA_LAPACKE(T, trtri)(layout, uplo, diag, n, a, lda); });
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(letter, T)                                                                          \
  hyla_int hyla_##letter##trtrs(int layout, char uplo, char trans, char diag, hyla_int n, hyla_int nrhs, \
                                const T* a, hyla_int lda, T* b, hyla_int ldb) {                          \
    return hyla::trtrs(layout, uplo, trans, diag, n, nrhs, a, lda, b, ldb);                              \
  }                                                                                                      \
  hyla_int hyla_##letter##trtri(int layout, char uplo, char diag, hyla_int n, T* a, hyla_int lda) {      \
    return hyla::trtri(layout, uplo, diag, n, a, lda);                                                   \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
