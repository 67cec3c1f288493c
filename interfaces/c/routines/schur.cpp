#include "c/routines/eigenvalues.hpp"
#include "c/schur_arguments.hpp"
#include "lapack/hessenberg/hessenberg.hpp"
#include "lapack/schur/eigenvectors.hpp"
#include "lapack/schur/sylvester.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Gehrd<T>& in, Computation& on) {
  HessenbergReducer<T>(on.executor, in.n).reduce(in.a.on_device, {in.ilo - 1, in.ihi}, in.tau.on_device);
}

template <Scalar T>
void compute(Orghr<T>& in, Computation& on) {
  const Buffer<T> reduced(on.stream, in.n, in.n);
  const QrWorkspace<T> workspace(on.executor, QrWorkspace<T>::Use::apply, in.n, in.n);
  copy(on.stream, Part::lower, in.a.on_device, reduced.view());
  form_hessenberg_q<T>(workspace, reduced.view(), {in.ilo - 1, in.ihi}, in.tau.on_device, in.a.on_device);
}

template <Scalar T>
void compute(Hseqr<T>& in, Computation& on) {
  on.set_info(iterate_on_hessenberg<T>(on.executor,
                                       {in.h.on_device, {in.ilo - 1, in.ihi}, in.job, in.z.on_device},
                                       in.compz == SchurVectors::from_identity, eigenvalues_in(in)));
  on.wait();
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Hseqr<T>& in, HostCall& host) {
  return fails_as_not_finite(in.h, host) ? std::optional(Int(in.n)) : std::nullopt;
}
template <Scalar T>
Int on_system(Hseqr<T>& in, HostCall& /*host*/) {
  return lapacke_in_columns(in, {&Hseqr<T>::h, &Hseqr<T>::z});
}

// Only the columns that are used get results.
template <Scalar T>
void take_columns(Trevc<T>& in, Index columns) {
  if (columns > in.mm)
    reject({in.m.argument.position - 1, "mm"}, "is ", in.mm, ", but the selected vectors take ", columns,
           " columns");
  for (Operand<T>* each : {&in.vl, &in.vr}) each->written_cols = std::min(each->written_cols, columns);
}

template <Scalar T>
void compute(Trevc<T>& in, Computation& on) {
  EigenvectorSolver<T> solver(on.executor, in.n, in.side != Sides::right);
  std::vector<Int> select = fetch_all(on.stream, in.select.on_device);
  const Index columns = solver.choose(in.t.on_device, select);
  take_columns(in, columns);
  if (!ComplexScalar<T> && !select.empty()) {
    // A Fortran compiler's value for true is not always 1, so the caller's own is kept.
    for (const steps::Eigenvector& each : solver.chosen()) {
      if (each.order == 2 && select[each.place + 1] != 0)
        select[each.place] = std::exchange(select[each.place + 1], 0);
    }
    put_all(on.stream, select, in.select.on_device.data);
  }
  const bool transform = in.howmny == HowMany::transformed;
  if (in.side != Sides::right) solver.solve(Side::left, transform, in.vl.on_device);
  if (in.side != Sides::left) solver.solve(Side::right, transform, in.vr.on_device);
  on.deliver(Int(columns), in.m);
  on.wait();
}
// LAPACK's xerbla would end the program if mm were too small.
template <Scalar T>
Int on_system(Trevc<T>& in, HostCall& /*host*/) {
  const Int* const select = in.select.data();
  Index columns = 0;
  for (Index k = 0, order = 0; k < in.n; k += order) {
    order = !ComplexScalar<T> && k + 1 < in.n && in.t.given(k + 1, k) != T{} ? 2 : 1;
    if (in.select.empty() || select[k] != 0 || select[k + order - 1] != 0) columns += order;
  }
  take_columns(in, columns);
  in.mm = std::min(in.mm, in.n);
  *in.m.data() = 0;
  return lapacke_in_columns(in, {&Trevc<T>::t, &Trevc<T>::vl, &Trevc<T>::vr});
}

template <Scalar T>
void compute(Trsyl<T>& in, Computation& on) {
  const auto [scale, perturbed] = solve_sylvester<T>(
      on.executor, {{in.a.on_device, in.trana}, {in.b.on_device, in.tranb}, int(in.isgn), in.c.on_device});
  on.set_info(perturbed ? 1 : 0);
  on.deliver(scale, in.scale);
  on.wait();
}
template <Scalar T>
Int on_system(Trsyl<T>& in, HostCall& /*host*/) {
  return lapacke_in_columns(in, {&Trsyl<T>::a, &Trsyl<T>::b, &Trsyl<T>::c});
}

}  // namespace hyla::routines

#include "c/schur_entry_points.inc"
