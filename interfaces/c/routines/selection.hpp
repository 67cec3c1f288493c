// What the routines that find some of the eigenvalues share: syevr, syevx and sygvx.
#pragma once

#include "blas/elementwise.hpp"
#include "c/host/system_quirks.hpp"
#include "lapack/symmetric_eigen/eigen.hpp"

namespace hyla::routines {

template <class In>
Range places_of(const In& in) {
  return in.range == Selection::by_place ? Range{in.il - 1, in.iu} : Range{0, in.n};
}

template <class In>
EigenProblem<typename In::Entry> selected_problem(const In& in) {
  const auto interval =
      in.range == Selection::by_value ? std::optional(std::pair(in.vl, in.vu)) : std::nullopt;
  return {in.uplo, in.a.on_device, places_of(in), interval, in.w.on_device, in.z.on_device};
}

// With an interval, z need only have room for the vectors that are found.
template <class In>
void keep_results_to(In& in, Index found) {
  in.w.written_rows = found;
  in.z.written_cols = std::min(found, in.z.cols());
  if constexpr (requires { in.ifail; }) in.ifail.written_rows = in.z.written_cols;
}

// No vector fails to converge.
template <class In>
void report_no_failures(const In& in, Computation& on) {
  // A float of 0 has the same bits.
  clear(on.stream, packed(reinterpret_cast<float*>(in.ifail.on_device.data), in.ifail.written_rows));
}

// For a matrix that is not finite.
template <class In>
void invalidate_selection(In& in, HostCall& host) {
  const Index found = in.range == Selection::by_value ? 0 : places_of(in).size();
  keep_results_to(in, found);
  host.invalidate_results();
  *in.m.data() = Int(found);
  if constexpr (requires { in.ifail; }) std::fill_n(in.ifail.given.stored.data, in.ifail.written_rows, 0);
}

// abstol is the one scalar that only LAPACKE looks at.
template <class In>
Int blaming_abstol(const In& in, Int info) {
  if (const Argument abstol{in.m.argument.position - 1, "abstol"}; info == -abstol.position)
    reject(abstol, "holds NaN");
  return info;
}

// Calls the system's syevx or sygvx, which may write more of ifail than Hyla asks for.
template <class In, Scalar T = typename In::Entry>
Int selecting_on_system(In& in, std::initializer_list<Operand<T> In::*> matrices) {
  std::vector<Int> failures(in.n + 1);
  Int* const ifail = std::exchange(in.ifail.given.stored.data, failures.data());
  *in.m.data() = 0;
  const Int info = lapacke_in_columns(in, matrices, [&](Int /*info*/) { keep_results_to(in, *in.m.data()); });
  std::copy_n(failures.begin(), in.ifail.written_rows, ifail);
  return blaming_abstol(in, info);
}

}  // namespace hyla::routines
