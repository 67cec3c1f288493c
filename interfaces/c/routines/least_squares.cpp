#include "lapack/least_squares/least_squares.hpp"

#include "c/host/system_quirks.hpp"
#include "c/least_squares_arguments.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Gels<T>& in, Computation& on) {
  solve_least_squares(on.executor, in.trans, in.a.on_device, in.b.on_device, on.info(), on.overlap);
}
template <Scalar T>
std::optional<BatchProblem<T>> as_batch(const Gels<T>& in) {
  if (in.a.on_device.empty() || in.b.on_device.empty()) return std::nullopt;
  return BatchProblem<T>{.routine = BatchRoutine::refined_gels,
                         .op = in.trans,
                         .a = {{in.a.on_device}},
                         .b = {{in.b.on_device}}};
}
template <Scalar T>
bool can_stream(const Gels<T>& in) {
  return in.nrhs > 0;
}
template <Scalar T>
Int out_of_core(Gels<T>& in, Staging& staging) {
  return least_squares_out_of_core(staging, in.trans, in.a.given, in.b.given);
}
template <Scalar T>
Int on_system(Gels<T>& in, HostCall& host) {
  const Matrix<T> a = in.a.given.stored;
  return again_if_pivot_is_subnormal<T>(host, {a, in.b.given.stored}, {a}, [&] {
    return reporting_infinity(a, in.nrhs, [&] { return in.lapacke(in); });
  });
}

template <Scalar T>
void compute(Gglse<T>& in, Computation& on) {
  solve_constrained<T>(on.executor,
                       {in.a.on_device, in.b.on_device, in.c.on_device, in.d.on_device, in.x.on_device},
                       on.info());
}
// LAPACK's gglse does not scale its data.
template <Scalar T>
bool is_extreme(const Gglse<T>& in) {
  return near_either_end(in.a.source()) || near_either_end(in.b.source());
}
template <Scalar T>
Int on_system(Gglse<T>& in, HostCall& host) {
  const Index free = in.n - in.p;
  return again_if_pivot_is_subnormal<T>(
      host, {in.a.given.stored, in.b.given.stored, in.c.given.stored, in.d.given.stored},
      {in.a.given.col_block({0, free}).stored, in.b.given.col_block({free, in.n}).stored},
      [&] { return in.lapacke(in); });
}

}  // namespace hyla::routines

#include "c/least_squares_entry_points.inc"
