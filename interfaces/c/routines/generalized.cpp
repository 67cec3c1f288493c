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

// The info of a problem that holds NaN or Inf, which no LAPACK may be given.
template <class In>
std::optional<Int> info_if_not_finite(const In& in, const HostCall& host) {
  const bool a_is_finite = is_finite(in.a, host.refuses_nan());
  if (is_finite(in.b, host.refuses_nan())) return a_is_finite ? std::nullopt : std::optional<Int>(1);
  const auto b = in.b.source();
  Index minor = in.n;
  for_each_entry(b.orientation.stored(in.b.read), b.stored, [&](Index i, Index j) {
    if (!std::isfinite(rough_size(b.stored(i, j)))) minor = std::min(minor, std::max(i, j) + 1);
  });
  return Int(in.n + minor);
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
  const std::optional<Int> info = info_if_not_finite(in, host);
  if (info) host.invalidate_results();
  return info;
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
  const std::optional<Int> info = info_if_not_finite(in, host);
  if (info) invalidate_selection(in, host);
  if (info > in.n) *in.m.data() = 0;
  return info;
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
