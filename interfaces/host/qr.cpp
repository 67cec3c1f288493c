#include "lapack/qr/qr.hpp"

#include <vector>

#include "common/qr_arguments.hpp"
#include "host/routing.hpp"
#include "hyla/host.h"
#include "lapack/common/out_of_core.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

template <Scalar T>
using SystemGeqrf = decltype(HYLA_LAPACKE(T, geqrf));
template <Scalar T>
using SystemOrgqr = decltype(HYLA_Q_ROUTINE(T, LAPACKE_, gqr));
template <Scalar T>
using SystemOrmqr = decltype(HYLA_Q_ROUTINE(T, LAPACKE_, mqr_work));

template <Scalar T>
hyla_int geqrf(QrRoutine routine, SystemGeqrf<T> system, int layout, Int m, Int n, T* a, Int lda, T* tau) {
  Call call("hyla_", precision_letter<T>, routine.name(), {{"m", m}, {"n", n}});
  return call.run([&] {
    const GeqrfArguments<T> in(parse_layout(layout), m, n, a, lda, tau);
    const auto own = [&](Staging& staging) {
      StagedMatrix<T> scalars(staging, in.tau, {.output_only = true});
      StagedMatrix<T> staged(staging, in.a, {.view = routine.form});
      factor_qr<T>(staging.executor, {staged.view(), scalars.view(), routine.form}, &staged);
      scalars.download_whole();
      await_return(staged, scalars);
      return 0;
    };
    const auto streamed = [&](Staging& staging) {
      return OutOfCore<T>::qr(staging, routine.form.transposed, in.a, tau);
    };
    return dispatch(call,
                    {weigh<T>(call.settings().tuning, gains::geqrf<T>, m, n), nullptr,
                     only_if(!in.a.stored.empty() && !routine.form.reversed, streamed)},
                    {in.a.argument}, own,
                    [&] { return in.a.stored.empty() ? 0 : system(layout, m, n, a, lda, tau); });
  });
}

template <Scalar T>
hyla_int orgqr(QrRoutine routine, SystemOrgqr<T> system, int layout, Int m, Int n, Int k, T* a, Int lda,
               const T* tau) {
  Call call("hyla_", precision_letter<T>, routine.name(), {{"m", m}, {"n", n}, {"k", k}});
  return call.run([&] {
    const OrgqrArguments<T> in(parse_layout(layout), routine.form, m, n, k, a, lda, tau);
    const auto own = [&](Staging& staging) {
      StagedMatrix<const T> scalars(staging, in.tau);
      StagedMatrix<T> staged(staging, in.a);
      form_q<T>(staging.executor, routine.form, staged.arrived(), scalars.arrived());
      staged.download_whole();
      staged.await_return();
      return 0;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::orgqr<T>, m, n, k)},
                    {in.a.argument, in.tau.argument}, own,
                    [&] { return in.a.stored.empty() ? 0 : system(layout, m, n, k, a, lda, tau); });
  });
}

template <class T>
void refuse_nan(const Operand<T>& operand) {
  for (Index j = 0; j < operand.stored.cols; j++) {
    if (holds_nan(&operand.stored(0, j), operand.stored.rows)) reject(operand.argument, "holds NaN");
  }
}

// For side R, LAPACKE's ormrq and unmlq take the wrong length for A's rows, and read past them. So only its
// column-major core is used: row-major storage holds the transposed product, of the transposed form.
template <Scalar T>
hyla_int multiply_by_system(SystemOrmqr<T> same_form, SystemOrmqr<T> transposed_form, char trans,
                            const OrmqrArguments<T>& in) {
  if (in.c.stored.empty() || in.tau.stored.empty()) return 0;
  if (LAPACKE_get_nancheck() != 0) {
    refuse_nan(in.a);
    refuse_nan(in.c);
    refuse_nan(in.tau);
  }
  const bool row_major = in.c.transposed;
  std::vector<T> tau(in.tau.stored.data, in.tau.stored.data + in.tau.rows());
  if (row_major) std::transform(tau.begin(), tau.end(), tau.begin(), conjugate_of<T>);
  const auto multiply = [&](T* work, Int size) {
    const Matrix<T> c = in.c.stored;
    return (row_major ? transposed_form : same_form)(
        LAPACK_COL_MAJOR, (in.side == Side::left) != row_major ? 'L' : 'R', trans, c.rows, c.cols,
        Int(tau.size()), in.a.stored.data, in.a.stored.stride, tau.data(), c.data, c.stride, work, size);
  };
  T wanted{};
  multiply(&wanted, -1);
  // A size in single precision may have been rounded down.
  std::vector<T> work(std::max<Index>({Index(std::real(wanted)), in.c.rows(), in.c.cols()}));
  return multiply(work.data(), Int(work.size()));
}

template <Scalar T>
hyla_int ormqr(QrRoutine routine, SystemOrmqr<T> same_form, SystemOrmqr<T> transposed_form, int layout,
               char side, char trans, Int m, Int n, Int k, const T* a, Int lda, const T* tau, T* c, Int ldc) {
  Call call("hyla_", precision_letter<T>, routine.name(), {{"m", m}, {"n", n}, {"k", k}});
  return call.run([&] {
    const OrmqrArguments<T> in(parse_layout(layout), routine.form, side, trans, m, n, k, a, lda, tau, c, ldc);
    const auto own = [&](Staging& staging) {
      StagedMatrix<const T> scalars(staging, in.tau);
      StagedMatrix<const T> vectors(staging, in.a);
      StagedMatrix<T> product(staging, in.c);
      apply_q<T>(staging.executor, in.side, in.op, {vectors.arrived(), scalars.arrived(), routine.form},
                 product.arrived());
      product.download_whole();
      product.await_return();
      return 0;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::ormqr<T>, side, m, n, k)}, {}, own,
                    [&] { return multiply_by_system(same_form, transposed_form, trans, in); });
  });
}

template <Scalar T>
hyla_int ggrqf(int layout, Int m, Int p, Int n, T* a, Int lda, T* taua, T* b, Int ldb, T* taub) {
  Call call("hyla_", precision_letter<T>, "ggrqf", {{"m", m}, {"p", p}, {"n", n}});
  return call.run([&] {
    const GgrqfArguments<T> in(parse_layout(layout), m, p, n, a, lda, taua, b, ldb, taub);
    const auto own = [&](Staging& staging) {
      StagedMatrix<T> a_tau(staging, in.a_tau, {.output_only = true});
      StagedMatrix<T> b_tau(staging, in.b_tau, {.output_only = true});
      StagedMatrix<T> second(staging, in.b);
      StagedMatrix<T> first(staging, in.a, {.view = form::rq});
      factor_generalized_rq(staging.executor, first.view(), a_tau.view(), second.arrived(), b_tau.view(),
                            &first);
      download_whole(second, a_tau, b_tau);
      await_return(first, second, a_tau, b_tau);
      return 0;
    };
    return dispatch(call, {weigh<T>(call.settings().tuning, gains::ggrqf<T>, m, p, n)},
                    {in.a.argument, in.b.argument}, own, [&] {
                      return n == 0 ? 0 : HYLA_LAPACKE(T, ggrqf)(layout, m, p, n, a, lda, taua, b, ldb, taub);
                    });
  });
}

}  // namespace
}  // namespace hyla

#define FORM_ENTRY_POINTS(letter, T, q, kind, transposed)                                                    \
  hyla_int hyla_##letter##ge##kind##f(int layout, hyla_int m, hyla_int n, T* a, hyla_int lda, T* tau) {      \
    return hyla::geqrf({hyla::form::kind, #letter "ge" #kind "f"}, LAPACKE_##letter##ge##kind##f, layout, m, \
                       n, a, lda, tau);                                                                      \
  }                                                                                                          \
  hyla_int hyla_##q##g##kind(int layout, hyla_int m, hyla_int n, hyla_int k, T* a, hyla_int lda,             \
                             const T* tau) {                                                                 \
    return hyla::orgqr({hyla::form::kind, #q "g" #kind}, LAPACKE_##q##g##kind, layout, m, n, k, a, lda,      \
                       tau);                                                                                 \
  }                                                                                                          \
  hyla_int hyla_##q##m##kind(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,          \
                             const T* a, hyla_int lda, const T* tau, T* c, hyla_int ldc) {                   \
    return hyla::ormqr({hyla::form::kind, #q "m" #kind}, LAPACKE_##q##m##kind##_work,                        \
                       LAPACKE_##q##m##transposed##_work, layout, side, trans, m, n, k, a, lda, tau, c,      \
                       ldc);                                                                                 \
  }
HYLA_FOR_EACH_FORM(FORM_ENTRY_POINTS)

#define ENTRY_POINTS(letter, T)                                                                              \
  hyla_int hyla_##letter##ggrqf(int layout, hyla_int m, hyla_int p, hyla_int n, T* a, hyla_int lda, T* taua, \
                                T* b, hyla_int ldb, T* taub) {                                               \
    return hyla::ggrqf(layout, m, p, n, a, lda, taua, b, ldb, taub);                                         \
  }
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
