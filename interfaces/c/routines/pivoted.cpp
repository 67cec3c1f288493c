#include "c/pivoted_arguments.hpp"
#include "lapack/pivoted_qr/pivoted_qr.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Geqp3<T>& in, Computation& on) {
  PivotedQr<T>(on.executor, in.m, in.n, std::max(in.m, in.n))
      .factor(in.a.on_device, in.jpvt.on_device.data, in.tau.on_device);
  on.wait();
}
// Without rows, LAPACK passes a bad argument to its own ormqr if a column is fixed.
template <Scalar T>
Int on_system(Geqp3<T>& in, HostCall& /*host*/) {
  if (in.m > 0) return in.lapacke(in);
  Int* const jpvt = in.jpvt.given.stored.data;
  for (Int j = 0, fixed = 0; j < in.n; j++) {
    if (std::exchange(jpvt[j], j + 1) != 0) std::swap(jpvt[j], jpvt[fixed++]);
  }
  return 0;
}

template <Scalar T>
void compute(Gelsy<T>& in, Computation& on) {
  const Index rank =
      solve_by_pivoted_qr<T>(on.executor, {in.a.on_device, in.b.on_device, in.jpvt.on_device.data, in.rcond});
  on.deliver(Int(rank), in.rank);
  on.wait();
}
// LAPACK leaves X as it is without equations.
template <Scalar T>
Int on_system(Gelsy<T>& in, HostCall& /*host*/) {
  const Matrix<T> b = in.b.given.stored;
  if (in.m == 0) for_each_entry(Part::all, b, [&](Index i, Index j) { b(i, j) = 0; });
  *in.rank.data() = 0;
  return in.a.empty() || in.b.empty() ? 0 : in.lapacke(in);
}

template <Scalar T>
void compute(Pstrf<T>& in, Computation& on) {
  SymmetricFactorizer<T> factorizer(on.executor, PivotRule::largest_diagonal, in.n);
  on.deliver_from_device(
      factorizer.factor_semidefinite(in.uplo, in.a.on_device, in.tol, in.piv.on_device.data, on.info()),
      in.rank);
}
// LAPACK does not set the rank of an empty matrix.
template <Scalar T>
Int on_system(Pstrf<T>& in, HostCall& /*host*/) {
  *in.rank.data() = 0;
  return in.lapacke(in);
}

}  // namespace hyla::routines

#include "c/pivoted_entry_points.inc"
