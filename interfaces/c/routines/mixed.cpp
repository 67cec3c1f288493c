#include "lapack/refinement/mixed.hpp"

#include "c/host/system_quirks.hpp"
#include "c/mixed_arguments.hpp"
#include "lapack/cholesky/cholesky.hpp"
#include "lapack/lu/lu.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Mixed<T>& in, Computation& on) {
  const MixedSystem<T> system{in.is_positive ? std::optional(in.uplo) : std::nullopt, in.a.on_device,
                              in.ipiv.pivots(), in.b.on_device, in.x.on_device};
  const Int iter = solve_mixed(on.executor, system, on.info(), on.overlap);
  on.call.remark(text("iter=", iter));
  on.deliver(iter, in.iter);
}
template <Scalar T>
bool is_extreme(const Mixed<T>& in) {
  return near_underflow(in.a.source());
}

// Prepares a solve in double precision, which takes B in the place of X.
template <Scalar T>
void start_in_double(Mixed<T>& in, Int iter) {
  *in.iter.data() = iter;
  const Matrix<T> x = in.x.given.stored;
  for_each_entry(Part::all, x, [&](Index i, Index j) { x(i, j) = in.b.given.stored(i, j); });
}

template <Scalar T>
Int out_of_core(Mixed<T>& in, Staging& staging) {
  start_in_double(in, fell_back::no_gain);
  return in.is_positive ? cholesky_out_of_core(staging, in.uplo, in.a.given, in.x.given)
                        : lu_out_of_core(staging, in.a.given, in.ipiv.data(), in.x.given);
}

template <Scalar T>
Int on_system(Mixed<T>& in, HostCall& host) {
  const Matrix<T> a = in.a.given.stored;
  const auto in_double = [&](Int iter) {
    start_in_double(in, iter);
    if (!in.is_positive) return system_gesv(in.layout, in.a, in.ipiv.data(), in.x);
    return report_nan_pivot(HYLA_LAPACKE(T, posv)(in.layout, letter_of(in.uplo), Int(in.n), Int(in.nrhs),
                                                  a.data, in.a.ld(), in.x.data(), in.x.ld()),
                            a);
  };
  const auto system = [&] {
    if (in.x.empty()) return in_double(a.empty() ? 0 : fell_back::no_gain);
    const Int info = in.lapacke(in);
    const bool refined = info >= 0 && *in.iter.data() >= 0;
    if (info >= 0 && in.is_positive && !refined) return report_nan_pivot(info, a);
    // LAPACK's stopping test lets NaN pass.
    const auto is_not_finite = [](T x) { return !std::isfinite(rough_size(x)); };
    return info == 0 && refined && any_entry(in.x.given.stored, is_not_finite) ? in_double(fell_back::stall)
                                                                               : info;
  };
  // Cholesky's pivots are square roots, and never subnormal.
  return in.is_positive ? system() : again_if_pivot_is_subnormal<T>(host, {a}, {a}, system);
}

}  // namespace hyla::routines

#include "c/mixed_entry_points.inc"
