#include "lapack/cholesky/cholesky.hpp"

#include "c/cholesky_arguments.hpp"
#include "c/host/system_quirks.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Potrf<T>& in, Computation& on) {
  factor_cholesky(on.executor, in.uplo, in.a.on_device, on.info(), on.overlap);
}
template <Scalar T>
Int out_of_core(Potrf<T>& in, Staging& staging) {
  return cholesky_out_of_core(staging, in.uplo, in.a.given);
}
template <Scalar T>
Int on_system(Potrf<T>& in, HostCall& /*host*/) {
  return report_nan_pivot(in.lapacke(in), in.a.given.stored);
}

template <Scalar T>
void compute(Potrs<T>& in, Computation& on) {
  solve_cholesky(on.executor, in.uplo, in.a.on_device, in.b.on_device);
}
template <Scalar T>
bool is_extreme(const Potrs<T>& in) {
  return has_subnormal_pivot<T>(in.a.source().stored);
}

template <Scalar T>
void compute(Posv<T>& in, Computation& on) {
  solve_positive_system(on.executor, in.uplo, in.a.on_device, in.b.on_device, on.info(), on.overlap);
}
template <Scalar T>
Int out_of_core(Posv<T>& in, Staging& staging) {
  return cholesky_out_of_core(staging, in.uplo, in.a.given, in.b.given);
}
template <Scalar T>
Int on_system(Posv<T>& in, HostCall& /*host*/) {
  return report_nan_pivot(in.lapacke(in), in.a.given.stored);
}

template <Scalar T>
void compute(Potri<T>& in, Computation& on) {
  on.set_info(invert_cholesky(on.executor, in.uplo, in.a.on_device));
}
template <Scalar T>
std::optional<BatchProblem<T>> as_batch(const Potri<T>& in) {
  return BatchProblem<T>{.routine = BatchRoutine::potri, .uplo = in.uplo, .a = {{in.a.on_device}}};
}

template <Scalar T>
void compute(Pocon<T>& in, Computation& on) {
  on.deliver(reciprocal_condition<T>(on.executor, in.uplo, in.a.on_device, in.anorm), in.rcond);
}

}  // namespace hyla::routines

#include "c/cholesky_entry_points.inc"
