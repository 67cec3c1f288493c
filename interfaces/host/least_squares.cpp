#include "lapack/least_squares/least_squares.hpp"

#include "common/qr_arguments.hpp"
#include "host/infinite_model.hpp"
#include "host/routing.hpp"
#include "host/system_pivots.hpp"
#include "hyla/host.h"
#include "lapack/common/out_of_core.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

template <Scalar T>
hyla_int gels(int layout, char trans, Int m, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb) {
  Call call("hyla_", precision_letter<T>, "gels", {{"m", m}, {"n", n}, {"nrhs", nrhs}}, Breakdown::rank);
  return call.run([&] {
    const GelsArguments<T> in(parse_layout(layout), trans, m, n, nrhs, a, lda, b, ldb);
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<T> staged(staging, in.a, {.view = tall_view(m, n)});
      solve_least_squares(staging.executor, in.op, staged.arrived(), rhs.arrived(), info.data(), &staged);
      rhs.download_whole();
      await_return(staged, rhs);
      return info.fetch();
    };
    const auto streamed = [&](Staging& staging) {
      return OutOfCore<T>::least_squares(staging, in.op, in.a, in.b);
    };
    const auto system = [&] {
      return again_if_pivot_is_subnormal<T>(call, {in.a.stored, in.b.stored}, {in.a.stored}, own, [&] {
        return reporting_infinity<T>(in.a.stored, nrhs, [&] {
          return HYLA_LAPACKE(T, gels)(layout, trans, m, n, nrhs, a, lda, b, ldb);
        });
      });
    };
    return dispatch(call,
                    {weigh<T>(call.settings().tuning, gains::gels<T>, m, n, nrhs), nullptr,
                     only_if(!in.a.stored.empty() && nrhs > 0, streamed)},
                    {in.a.argument, in.b.argument}, own, system);
  });
}

template <Scalar T>
hyla_int gglse(int layout, Int m, Int n, Int p, T* a, Int lda, T* b, Int ldb, T* c, T* d, T* x) {
  Call call("hyla_", precision_letter<T>, "gglse", {{"m", m}, {"n", n}, {"p", p}}, Breakdown::constraints);
  return call.run([&] {
    const GglseArguments<T> in(parse_layout(layout), m, n, p, a, lda, b, ldb, c, d, x);
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      StagedMatrix<T> solution(staging, in.x, {.output_only = true});
      StagedMatrix<T> targets(staging, in.c);
      StagedMatrix<T> bounds(staging, in.d);
      StagedMatrix<T> constraints(staging, in.b);
      StagedMatrix<T> model(staging, in.a);
      solve_constrained<T>(
          staging.executor,
          {model.arrived(), constraints.arrived(), targets.arrived(), bounds.arrived(), solution.view()},
          info.data());
      download_whole(model, constraints, targets, solution);
      await_return(model, constraints, targets, solution);
      return info.fetch();
    };
    // LAPACK's gglse does not scale its data.
    const auto extreme = [&] { return near_either_end(in.a.stored) || near_either_end(in.b.stored); };
    const auto system = [&] {
      return again_if_pivot_is_subnormal<T>(
          call, {in.a.stored, in.b.stored, in.c.stored, in.d.stored},
          {in.a.block({0, m}, {0, n - p}).stored, in.b.block({0, p}, {n - p, n}).stored}, own,
          [&] { return HYLA_LAPACKE(T, gglse)(layout, m, n, p, a, lda, b, ldb, c, d, x); });
    };
    const Gain gain = weigh<T>(call.settings().tuning, gains::gglse<T>, m, n, p);
    return dispatch(call, {gain, extreme}, {in.a.argument, in.b.argument, in.c.argument, in.d.argument}, own,
                    system);
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(letter, T)                                                                           \
  hyla_int hyla_##letter##gels(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs, T* a,       \
                               hyla_int lda, T* b, hyla_int ldb) {                                        \
    return hyla::gels(layout, trans, m, n, nrhs, a, lda, b, ldb);                                         \
  }                                                                                                       \
  hyla_int hyla_##letter##gglse(int layout, hyla_int m, hyla_int n, hyla_int p, T* a, hyla_int lda, T* b, \
                                hyla_int ldb, T* c, T* d, T* x) {                                         \
    return hyla::gglse(layout, m, n, p, a, lda, b, ldb, c, d, x);                                         \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
