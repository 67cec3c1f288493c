#include "lapack/generalized_eigen/generalized.hpp"

#include "c/generalized_arguments.hpp"
#include "c/routines/selection.hpp"

namespace hyla::routines {

template <class In, Scalar T>
std::optional<Index> decompose(const In& in, Computation& on, const EigenProblem<T>& standard, Int* count) {
  const GeneralizedOutcome outcome = decompose_generalized<T>(
      on.executor, {standard, Pencil(in.itype), in.b.on_device, on.may_wait}, count, on.info());
  if (outcome.was_steep) on.call.remark("steeply graded, so the CPU reduces it to tridiagonal form");
  return outcome.found;
}

// No LAPACK may be given NaN or Inf. The info then depends on how far B's factorization gets.
template <class In>
std::optional<Int> instead_if_not_finite(const In& in, HostCall& host) {
  const bool a_is_finite = is_finite(in.a, host.refuses_nan());
  if (is_finite(in.b, host.refuses_nan()) && a_is_finite) return std::nullopt;
  if (const auto info = host.run_on_host_executor("the input holds NaN or Inf")) return info;
  throw Error(HYLA_ERROR_OUT_OF_MEMORY, "the CPU has no memory for a copy of the problem");
}

// As in LAPACK, a B that is not positive definite leaves A and w as they were.
template <Scalar T>
void keep_only_b(Sygv<T>& in) {
  in.a.written_rows = in.w.written_rows = 0;
}

template <Scalar T>
void compute(Sygv<T>& in, Computation& on) {
  const Matrix<T> a = in.a.on_device;
  const EigenProblem<T> standard{
      in.uplo, a, {0, in.n}, std::nullopt, in.w.on_device, in.jobz ? a : Matrix<T>{}};
  if (!decompose(in, on, standard, nullptr)) keep_only_b(in);
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Sygv<T>& in, HostCall& host) {
  return instead_if_not_finite(in, host);
}
template <Scalar T>
Int on_system(Sygv<T>& in, HostCall& /*host*/) {
  return lapacke_in_columns(in, {&Sygv<T>::a, &Sygv<T>::b}, [&](Int info) {
    if (info > in.n) keep_only_b(in);
  });
}

template <Scalar T>
void compute(Sygvx<T>& in, Computation& on) {
  const Buffer<Int> count(on.stream, 1);
  keep_results_to(in, decompose(in, on, selected_problem(in), count.data()).value_or(0));
  report_no_failures(in, on);
  on.deliver_from_device(count.data(), in.m);
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Sygvx<T>& in, HostCall& host) {
  return instead_if_not_finite(in, host);
}
template <Scalar T>
Int on_system(Sygvx<T>& in, HostCall& /*host*/) {
  return selecting_on_system(in, {&Sygvx<T>::a, &Sygvx<T>::b, &Sygvx<T>::z});
}

template <Scalar T>
void compute(Sygst<T>& in, Computation& on) {
  StandardForm<T>(on.executor, in.n).reduce(Pencil(in.itype), in.uplo, in.a.on_device, in.b.on_device);
}
template <Scalar T>
Int on_system(Sygst<T>& in, HostCall& /*host*/) {
  return lapacke_in_columns(in, {&Sygst<T>::a, &Sygst<T>::b});
}

}  // namespace hyla::routines

#include "c/generalized_entry_points.inc"
