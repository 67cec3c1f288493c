#include "lapack/triangular/triangular.hpp"

#include "c/host/system_quirks.hpp"
#include "c/triangular_arguments.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Trtrs<T>& in, Computation& on) {
  solve_triangle<T>(on.executor, {in.a.on_device, in.uplo, in.diag, in.trans}, in.b.on_device, on.info());
}
template <Scalar T>
bool is_extreme(const Trtrs<T>& in) {
  return in.diag == Diagonal::stored && has_subnormal_pivot<T>(in.a.source().stored);
}

template <Scalar T>
void compute(Trtri<T>& in, Computation& on) {
  on.set_info(invert_triangle(on.executor, in.uplo, in.diag, in.a.on_device));
}
template <Scalar T>
std::optional<BatchProblem<T>> as_batch(const Trtri<T>& in) {
  if (in.diag == Diagonal::unit) return std::nullopt;
  return BatchProblem<T>{.routine = BatchRoutine::trtri, .uplo = in.uplo, .a = {{in.a.on_device}}};
}

template <Scalar T>
void compute(Trcon<T>& in, Computation& on) {
  on.deliver(reciprocal_condition<T>(on.executor, in.norm, {in.a.on_device, in.uplo, in.diag}), in.rcond);
}

}  // namespace hyla::routines

#include "c/triangular_entry_points.inc"
