#include "lapack/svd/svd.hpp"

#include "blas/elementwise.hpp"
#include "c/host/system_quirks.hpp"
#include "c/svd_arguments.hpp"
#include "lapack/svd/iteration_is_better.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Gesvd<T>& in, Computation& on) {
  const Matrix<T> a = in.a.on_device;
  const Matrix<T> in_a = a.block({0, in.a.written_rows}, {0, in.a.written_cols});
  decompose_singular<T>(on.executor, a,
                        {in.s.on_device, in.jobu == Job::overwrite ? in_a : in.u.on_device,
                         in.jobvt == Job::overwrite ? in_a : in.vt.on_device},
                        on.info());
  clear(on.stream, in.superb.on_device);
}
template <Scalar T>
const char* why_lapack_is_better(const Gesvd<T>& in) {
  const bool with_vectors = in.jobu != Job::none || in.jobvt != Job::none;
  return with_vectors && in.is_gesdd ? nullptr : why_iteration_is_better(in.a.source(), with_vectors);
}
// LAPACK's own gesdd refuses NaN.
template <Scalar T>
Int on_executor(Gesvd<T>& in, HostCall& host, Staging& staging) {
  staging.refuses_nan |= in.is_gesdd;
  return host.run_staged(staging);
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Gesvd<T>& in, HostCall& host) {
  const bool finite = is_finite(in.a, in.is_gesdd || host.refuses_nan());
  if (!finite) host.invalidate_results();
  std::fill_n(in.superb.data(), in.superb.rows(), 0);
  return finite ? std::nullopt : std::optional<Int>(1);
}
template <Scalar T>
Int on_system(Gesvd<T>& in, HostCall& /*host*/) {
  std::vector<Real<T>> unwanted(in.superb.empty() && !in.is_gesdd ? std::min(in.m, in.n) : 0);
  if (!unwanted.empty()) in.superb.given.stored.data = unwanted.data();
  widen_stride_if_unwanted(in.u, std::max(in.m, in.n));
  widen_stride_if_unwanted(in.vt, std::max(in.m, in.n));
  return in.lapacke(in);
}

// The ratio to the largest singular value at which one counts as zero, as each of LAPACK's two routines has
// it.
template <Scalar T>
Real<T> threshold_of(const Gelsd<T>& in) {
  constexpr Real<T> epsilon = std::numeric_limits<Real<T>>::epsilon();
  if (!in.is_gelss && (in.rcond <= 0 || in.rcond >= 1)) return epsilon / 2;
  return in.rcond < 0 ? epsilon : in.rcond;
}

template <Scalar T>
void compute(Gelsd<T>& in, Computation& on) {
  const Buffer<Int> rank(on.stream, 1);
  solve_least_norm<T>(on.executor,
                      {in.a.on_device, in.b.on_device, in.s.on_device, threshold_of(in), in.is_gelss},
                      rank.data(), on.info());
  on.deliver(on.stream.fetch(rank.data()), in.rank);
  on.wait();
}
// LAPACK would leave the residual scaled, and lose digits near underflow.
template <Scalar T>
bool is_extreme(const Gelsd<T>& in) {
  return near_either_end(in.a.source()) || near_either_end(in.b.source().row_block({0, in.m}));
}
template <Scalar T>
const char* why_lapack_is_better(const Gelsd<T>& in) {
  return in.is_gelss ? why_iteration_is_better(in.a.source(), true) : nullptr;
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Gelsd<T>& in, HostCall& host) {
  *in.rank.data() = 0;
  if (is_finite(in.a, host.refuses_nan())) return std::nullopt;
  host.invalidate_results();
  return 1;
}
// LAPACK leaves X as it is without equations, and its gelsd fails without right-hand sides.
template <Scalar T>
Int on_system(Gelsd<T>& in, HostCall& /*host*/) {
  const Matrix<T> b = in.b.given.stored;
  if (in.m == 0) for_each_entry(Part::all, b, [&](Index i, Index j) { b(i, j) = 0; });
  if (in.a.empty()) return 0;
  in.rcond = threshold_of(in);
  std::vector<T> zeros(in.nrhs == 0 ? std::max(in.m, in.n) : 0);
  if (in.nrhs == 0) {
    in.nrhs = 1;
    in.b.given = packed_view(zeros.data(), std::ssize(zeros), 1, in.b.given.orientation);
  }
  return in.lapacke(in);
}

}  // namespace hyla::routines

#include "c/svd_entry_points.inc"
