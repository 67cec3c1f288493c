#include "lapack/svd/svd.hpp"

#include "common/spectral_arguments.hpp"
#include "host/grading.hpp"
#include "host/spectral.hpp"
#include "hyla/host.h"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

// What LAPACK's driver finds by QR iteration or dqds, which keep the digits of small values. The rest it
// finds by divide and conquer, and no better than Hyla.
enum class ByIteration { nothing, values, vectors };

// Null unless LAPACK's driver is the more accurate on this matrix.
template <Scalar T>
const char* why_lapack_is_better(UserMatrix<T> a, ByIteration found) {
  const Matrix<T> stored = a.stored;
  if (found == ByIteration::nothing) return nullptr;
  // On this side of the diagonal LAPACK has nothing to reduce.
  const Index side = (a.rows() >= a.cols()) != a.transposed ? 1 : -1;
  const auto is_bidiagonal = [&](Index on) {
    return is_banded<T>(stored, Part::all, std::min<Index>(on, 0), std::max<Index>(on, 0));
  };
  if (found == ByIteration::vectors && is_bidiagonal(side) && !is_bidiagonal(0))
    return "bidiagonal, so that its QR iteration finds better vectors";
  const auto size = [&](Index i, Index j) { return double(rough_size(stored(i, j))); };
  if (falls_steeply(stored.rows, stored.cols, steep_for_singular_values, size) && !is_bidiagonal(1) &&
      !is_bidiagonal(-1))
    return "steeply graded, so that its reduction keeps more digits";
  return nullptr;
}

// As try_executor.
template <Scalar T, class Own>
std::optional<hyla_int> try_svd(Call& call, UserMatrix<T> a, ByIteration found,
                                const std::function<bool()>& extreme, Own own) {
  const Gain gain = weigh<T>(call.settings().tuning, gains::gesvd<T>, Int(a.rows()), Int(a.cols()));
  const bool may_run = gain != Gain::none || call.settings().backend != HYLA_BACKEND_AUTO;
  const char* const why = may_run ? why_lapack_is_better(a, found) : nullptr;
  if (why == nullptr || (extreme && extreme())) return try_executor(call, {gain, extreme}, std::cref(own));
  call.settings().require_valid();
  call.route("lapack", why);
  return std::nullopt;
}

enum class Driver { gesvd, gesdd };

// `system` takes the leading dimensions of u and vt.
template <Scalar T, class System>
hyla_int svd(Call& call, Driver driver, const SvdArguments<T>& in, System system) {
  const bool refuses_nan = driver == Driver::gesdd || screens(call);
  const UserMatrix<T> u_at = in.template left<UserMatrix<T>>(in.a, in.u);
  const UserMatrix<T> vt_at = in.template right<UserMatrix<T>>(in.a, in.vt);
  call.also_stages_square(std::max(u_at.cols(), vt_at.rows()));
  const auto own = [&](Staging& staging) {
    staging.screen = refuses_nan;
    const DeviceInfo info(staging);
    StagedMatrix<Real<T>> s(staging, in.s, {.output_only = true});
    StagedMatrix<T> u(staging, u_at, {.output_only = true});
    StagedMatrix<T> vt(staging, vt_at, {.output_only = true});
    StagedMatrix<const T> a(staging, in.a);
    decompose_singular<T>(staging.executor, a.arrived(), {s.view(), u.view(), vt.view()}, info.data());
    download_whole(s, u, vt);
    await_return(s, u, vt);
    return info.fetch();
  };
  const auto m = Int(in.a.rows());
  const auto n = Int(in.a.cols());
  const bool with_vectors = in.jobs.u != Job::none || in.jobs.vt != Job::none;
  const ByIteration found = !with_vectors
                                ? ByIteration::values
                                : (driver == Driver::gesvd ? ByIteration::vectors : ByIteration::nothing);
  if (const auto info = try_svd<T>(call, in.a, found, nullptr, own)) return *info;
  if (!is_finite(in.a, Part::all, refuses_nan)) return spoiled(in.s, u_at, vt_at);
  return forward(call, {}, [&] {
    return system(stride_for_lapacke(in.u, std::max(m, n)), stride_for_lapacke(in.vt, std::max(m, n)));
  });
}

template <Scalar T>
hyla_int gesvd(int layout, char jobu, char jobvt, Int m, Int n, T* a, Int lda, Real<T>* s, T* u, Int ldu,
               T* vt, Int ldvt, Real<T>* superb) {
  Call call("hyla_", precision_letter<T>, "gesvd", {{"m", m}, {"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const bool row_major = parse_layout(layout);
    const SvdArguments<T> in(row_major, SvdJobs::of_gesvd(jobu, jobvt), m, n, a, lda, s, u, ldu, vt, ldvt);
    std::vector<Real<T>> unwanted(superb == nullptr ? in.superb_count() : 0);
    if (superb == nullptr) superb = unwanted.data();
    std::fill_n(superb, in.superb_count(), 0);
    return svd(call, Driver::gesvd, in, [&](Int u_stride, Int vt_stride) {
      return HYLA_LAPACKE(T, gesvd)(layout, jobu, jobvt, m, n, a, lda, s, u, u_stride, vt, vt_stride, superb);
    });
  });
}

template <Scalar T>
hyla_int gesdd(int layout, char jobz, Int m, Int n, T* a, Int lda, Real<T>* s, T* u, Int ldu, T* vt,
               Int ldvt) {
  Call call("hyla_", precision_letter<T>, "gesdd", {{"m", m}, {"n", n}}, Breakdown::not_finite);
  return call.run([&] {
    const bool row_major = parse_layout(layout);
    const SvdArguments<T> in(row_major, SvdJobs::of_gesdd(jobz, m, n), m, n, a, lda, s, u, ldu, vt, ldvt);
    return svd(call, Driver::gesdd, in, [&](Int u_stride, Int vt_stride) {
      return HYLA_LAPACKE(T, gesdd)(layout, jobz, m, n, a, lda, s, u, u_stride, vt, vt_stride);
    });
  });
}

template <Scalar T>
hyla_int least_norm(LeastNorm routine, int layout, Int m, Int n, Int nrhs, T* a, Int lda, T* b, Int ldb,
                    Real<T>* s, Real<T> rcond, Int* rank) {
  Call call("hyla_", precision_letter<T>, name_of(routine), {{"m", m}, {"n", n}, {"nrhs", nrhs}},
            Breakdown::not_finite);
  return call.run([&] {
    const LeastNormArguments<T> in(parse_layout(layout), routine, m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
    const bool keeps_vectors = routine == LeastNorm::gelss;
    const auto own = [&](Staging& staging) {
      const DeviceInfo info(staging);
      const DeviceInfo found_rank(staging);
      StagedMatrix<Real<T>> values(staging, in.s, {.output_only = true});
      StagedMatrix<T> rhs(staging, in.b);
      StagedMatrix<T> staged(staging, in.a);
      solve_least_norm<T>(staging.executor,
                          {staged.arrived(), rhs.arrived(), values.view(), in.rcond, keeps_vectors},
                          found_rank.data(), info.data());
      if (keeps_vectors) staged.download_when({0, in.s.rows()}, {0, n}, staging.executor.main().record());
      download_whole(values, rhs);
      await_return(staged, values, rhs);
      *rank = found_rank.fetch();
      return info.fetch();
    };
    // LAPACK would leave the residual scaled, and lose digits near underflow.
    const auto extreme = [&] {
      return near_either_end(in.a.stored) || near_either_end(in.b.block({0, m}, {0, nrhs}).stored);
    };
    const ByIteration found = keeps_vectors ? ByIteration::vectors : ByIteration::nothing;
    if (const auto info = try_svd<T>(call, in.a, found, std::cref(extreme), own)) return *info;
    *rank = 0;
    if (!is_finite(in.a, Part::all, screens(call)))
      return spoiled(in.s, in.b, in.a.block({0, keeps_vectors ? in.s.rows() : 0}, {0, n}));
    return forward(call, {in.b.argument}, [&] {
      // LAPACK leaves X as it is without equations, and its gelsd fails without right-hand sides.
      if (m == 0)
        for (Index j = 0; j < in.b.stored.cols; j++) std::fill_n(&in.b.stored(0, j), in.b.stored.rows, T{});
      if (in.a.stored.empty()) return 0;
      const auto solve = keeps_vectors ? HYLA_LAPACKE(T, gelss) : HYLA_LAPACKE(T, gelsd);
      std::vector<T> zeros(nrhs == 0 ? std::max(m, n) : 0);
      if (nrhs == 0)
        return solve(layout, m, n, 1, a, lda, zeros.data(), in.b.transposed ? 1 : ldb, s, in.rcond, rank);
      return solve(layout, m, n, nrhs, a, lda, b, ldb, s, in.rcond, rank);
    });
  });
}

}  // namespace
}  // namespace hyla

#define LEAST_NORM(letter, T, routine)                                                                     \
  hyla_int hyla_##letter##routine(int layout, hyla_int m, hyla_int n, hyla_int nrhs, T* a, hyla_int lda,   \
                                  T* b, hyla_int ldb, hyla::Real<T>* s, hyla::Real<T> rcond,               \
                                  hyla_int* rank) {                                                        \
    return hyla::least_norm(hyla::LeastNorm::routine, layout, m, n, nrhs, a, lda, b, ldb, s, rcond, rank); \
  }
#define ENTRY_POINTS(letter, T)                                                                           \
  hyla_int hyla_##letter##gesvd(int layout, char jobu, char jobvt, hyla_int m, hyla_int n, T* a,          \
                                hyla_int lda, hyla::Real<T>* s, T* u, hyla_int ldu, T* vt, hyla_int ldvt, \
                                hyla::Real<T>* superb) {                                                  \
    return hyla::gesvd(layout, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, superb);                   \
  }                                                                                                       \
  hyla_int hyla_##letter##gesdd(int layout, char jobz, hyla_int m, hyla_int n, T* a, hyla_int lda,        \
                                hyla::Real<T>* s, T* u, hyla_int ldu, T* vt, hyla_int ldvt) {             \
    return hyla::gesdd(layout, jobz, m, n, a, lda, s, u, ldu, vt, ldvt);                                  \
  }                                                                                                       \
  LEAST_NORM(letter, T, gelsd)                                                                            \
  LEAST_NORM(letter, T, gelss)
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
