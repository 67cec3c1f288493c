#include "c/eigen_arguments.hpp"
#include "c/routines/selection.hpp"
#include "lapack/symmetric_eigen/steep_reduction.hpp"

namespace hyla::routines {

// Stages the call as usual, unless A is steeply graded: then the device gets its tridiagonal form.
template <Scalar T>
Int run_staged_or_steep(HostCall& host, Staging& staging, Uplo uplo, Operand<T>& a,
                        const Operand<T>& vectors) {
  if (!is_steep(uplo, a.source()) || !is_finite(a, false)) return host.run_staged(staging);
  host.call.remark("steeply graded, so the CPU reduces it to tridiagonal form");
  SteepReduction<T> reduction(uplo, a.source());
  const View<const T> tridiagonal = reduction.tridiagonal();
  // It overflows only if an eigenvalue does. The usual way scales A first, and so still finds the others.
  if (any_entry(parts_of(tridiagonal.stored), [](Real<T> x) { return std::isinf(x); }))
    return host.run_staged(staging);
  const auto put_back = [&a](const View<const T>* const* before) { a.input_elsewhere = *before; };
  const View<const T>* const before = std::exchange(a.input_elsewhere, &tridiagonal);
  const std::unique_ptr<const View<const T>* const, decltype(put_back)> restorer(&before, put_back);
  const Int info = host.run_staged(staging);
  reduction.transform(vectors.result());
  return info;
}

template <Scalar T>
void compute(Syev<T>& in, Computation& on) {
  const Matrix<T> a = in.a.on_device;
  decompose_hermitian<T>(on.executor,
                         {in.uplo, a, {0, in.n}, std::nullopt, in.w.on_device, in.jobz ? a : Matrix<T>{}},
                         on.info());
}
template <Scalar T>
Int on_executor(Syev<T>& in, HostCall& host, Staging& staging) {
  return run_staged_or_steep(host, staging, in.uplo, in.a, in.a);
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Syev<T>& in, HostCall& host) {
  if (is_finite(in.a, host.refuses_nan())) return std::nullopt;
  host.invalidate_results();
  return 1;
}

// Any entry of any vector may be other than zero.
template <Scalar T>
void state_supports(const Syevr<T>& in, Int* isuppz) {
  for (Index i = 0; i < in.isuppz.rows(); i++) isuppz[i] = i % 2 == 0 ? 1 : Int(in.n);
}

template <Scalar T>
void compute(Syevr<T>& in, Computation& on) {
  std::vector<Int> supports(in.isuppz.rows());
  state_supports(in, supports.data());
  const Index found = decompose_hermitian(on.executor, selected_problem(in), on.info());
  keep_results_to(in, found);
  on.stream.copy<Int>(packed(supports.data(), std::ssize(supports)), in.isuppz.on_device);
  on.wait();
  on.deliver(Int(found), in.m);
}
template <Scalar T>
Int on_executor(Syevr<T>& in, HostCall& host, Staging& staging) {
  return run_staged_or_steep(host, staging, in.uplo, in.a, in.z);
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Syevr<T>& in, HostCall& host) {
  if (is_finite(in.a, host.refuses_nan())) return std::nullopt;
  invalidate_selection(in, host);
  state_supports(in, in.isuppz.data());
  return 1;
}
template <Scalar T>
Int on_system(Syevr<T>& in, HostCall& /*host*/) {
  // LAPACK may write these where Hyla asks for none.
  std::vector<Int> supports(2 * in.n + 2);
  Int* const isuppz = std::exchange(in.isuppz.given.stored.data, supports.data());
  widen_stride_if_unwanted(in.z, in.n);
  const Int info = in.lapacke(in);
  state_supports(in, isuppz);
  return blaming_abstol(in, info);
}

template <Scalar T>
void compute(Syevx<T>& in, Computation& on) {
  const Index found = decompose_hermitian(on.executor, selected_problem(in), on.info());
  keep_results_to(in, found);
  report_no_failures(in, on);
  on.deliver(Int(found), in.m);
}
template <Scalar T>
Int on_executor(Syevx<T>& in, HostCall& host, Staging& staging) {
  return run_staged_or_steep(host, staging, in.uplo, in.a, in.z);
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Syevx<T>& in, HostCall& host) {
  if (is_finite(in.a, host.refuses_nan())) return std::nullopt;
  invalidate_selection(in, host);
  return 1;
}
template <Scalar T>
Int on_system(Syevx<T>& in, HostCall& /*host*/) {
  return selecting_on_system(in, {&Syevx<T>::a, &Syevx<T>::z});
}

}  // namespace hyla::routines

#include "c/eigen_entry_points.inc"
