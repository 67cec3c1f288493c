#include "common/spectral_arguments.hpp"
#include "host/hermitian_input.hpp"
#include "hyla/host.h"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

// `full_name` is such as "dsyevd".
template <Scalar T, class System>
hyla_int syev(const char* full_name, System system, int layout, char jobz, char uplo, Int n, T* a, Int lda,
              Real<T>* w) {
  Call call("hyla_", precision_letter<T>, full_name + 1, {{"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const SyevArguments<T> in(parse_layout(layout), jobz, uplo, n, a, lda, w);
    const Range wanted{0, in.with_vectors ? n : 0};
    const UserMatrix<T> vectors_at = in.a.block(wanted, wanted);
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<Real<T>> values(staging, in.w, {.output_only = true});
      StagedMatrix<T> vectors(staging, vectors_at, {.output_only = true});
      HermitianInput<T> staged(call, staging, in.a, in.half);
      decompose_hermitian(staging.executor, in.problem(staged.arrived(), values.view(), vectors.view()),
                          info.data());
      download_whole(values, vectors);
      await_return(values, vectors);
      staged.transform(vectors_at);
      return info.fetch();
    };
    if (const auto info = try_executor(call, {weigh<T>(call.settings().tuning, gains::syev<T>, n)}, own))
      return *info;
    if (!is_finite(in.a, part_of(in.half), screens(call))) return spoiled(in.w, vectors_at);
    return forward(call, {in.a.argument}, [&] { return system(layout, jobz, uplo, n, a, lda, w); });
  });
}

template <Scalar T>
hyla_int syevr(const char* full_name, int layout, char jobz, char range, char uplo, Int n, T* a, Int lda,
               Real<T> vl, Real<T> vu, Int il, Int iu, Real<T> abstol, Int* m, Real<T>* w, T* z, Int ldz,
               Int* isuppz) {
  Call call("hyla_", precision_letter<T>, full_name + 1, {{"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const SyevrArguments<T> in(parse_layout(layout), jobz, range, uplo, n, a, lda, vl, vu, il, iu, m, w, z,
                               ldz, isuppz);
    // In an interval, z need only have room for what is found.
    const auto columns = [&](Index found) {
      return in.z.block({0, in.z.rows()}, {0, std::min(found, in.z.cols())});
    };
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<Real<T>> values(staging, in.w, {.output_only = true});
      const Buffer<T> vectors(staging.executor.main(), in.z.rows(), in.z.cols());
      HermitianInput<T> staged(call, staging, in.a, in.half);
      const Index found = decompose_hermitian(
          staging.executor, in.problem(staged.arrived(), values.view(), vectors.view()), info.data());
      const Int result = info.fetch();
      const UserMatrix<T> to = columns(found);
      Transfer transfer(staging.executor, to.rows() * to.cols() * Index(sizeof(T)));
      staging.outputs.invalidators.emplace_back([to] { fill_with_nan(to); });
      values.download_when({0, found}, {0, 1}, staging.executor.main().record());
      values.await_return();
      if (!to.stored.empty()) transfer.await(transfer.download<T>(vectors.view().col_block({0, found}), to));
      staged.transform(to);
      *m = Int(found);
      in.state_supports(isuppz);
      return result;
    };
    if (const auto info = try_executor(call, {weigh<T>(call.settings().tuning, gains::syev<T>, n)}, own))
      return *info;
    if (!is_finite(in.a, part_of(in.half), screens(call))) {
      *m = in.interval ? 0 : Int(in.places.size());
      in.state_supports(isuppz);
      return spoiled(in.w.block({0, *m}, {0, 1}), columns(*m));
    }
    return forward(call, {in.a.argument, {12, "abstol"}}, [&] {
      // LAPACK may write these where Hyla asks for none.
      std::vector<Int> supports(2 * Index(n) + 2);
      const Int info =
          HYLA_H_ROUTINE(T, LAPACKE_, evr)(layout, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
                                           z, stride_for_lapacke(in.z, n), supports.data());
      in.state_supports(isuppz);
      return info;
    });
  });
}

}  // namespace
}  // namespace hyla

#define ALL_VALUES(T, name)                                                                                  \
  hyla_int hyla_##name(int layout, char jobz, char uplo, hyla_int n, T* a, hyla_int lda, hyla::Real<T>* w) { \
    return hyla::syev(#name, LAPACKE_##name, layout, jobz, uplo, n, a, lda, w);                              \
  }
#define ENTRY_POINTS(T, start)                                                                              \
  ALL_VALUES(T, start##ev)                                                                                  \
  ALL_VALUES(T, start##evd)                                                                                 \
  hyla_int hyla_##start##evr(int layout, char jobz, char range, char uplo, hyla_int n, T* a, hyla_int lda,  \
                             hyla::Real<T> vl, hyla::Real<T> vu, hyla_int il, hyla_int iu,                  \
                             hyla::Real<T> abstol, hyla_int* m, hyla::Real<T>* w, T* z, hyla_int ldz,       \
                             hyla_int* isuppz) {                                                            \
    return hyla::syevr(#start "evr", layout, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, \
                       ldz, isuppz);                                                                        \
  }
HYLA_FOR_EACH_HERMITIAN(ENTRY_POINTS)
