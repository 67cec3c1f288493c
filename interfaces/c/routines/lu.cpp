#include "lapack/lu/lu.hpp"

#include "blas/norm.hpp"
#include "c/host/system_quirks.hpp"
#include "c/lu_arguments.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Getrf<T>& in, Computation& on) {
  factor_lu(on.executor, in.a.on_device, in.ipiv.pivots(), on.info(), on.overlap);
}
template <Scalar T>
bool is_extreme(const Getrf<T>& in) {
  return near_underflow(in.a.source());
}
template <Scalar T>
Int out_of_core(Getrf<T>& in, Staging& staging) {
  return lu_out_of_core(staging, in.a.given, in.ipiv.data());
}
template <Scalar T>
Int on_system(Getrf<T>& in, HostCall& host) {
  const Matrix<T> a = in.a.given.stored;
  return again_if_pivot_is_subnormal<T>(host, {a}, {a}, [&] { return in.lapacke(in); });
}

template <Scalar T>
void compute(Getrs<T>& in, Computation& on) {
  solve_lu(on.executor, in.trans, in.a.on_device, in.ipiv.pivots(), in.b.on_device);
}
template <Scalar T>
bool is_extreme(const Getrs<T>& in) {
  return has_subnormal_pivot<T>(in.a.source().stored);
}

template <Scalar T>
void compute(Gesv<T>& in, Computation& on) {
  solve_system(on.executor, in.a.on_device, in.ipiv.pivots(), in.b.on_device, on.info(), on.overlap);
}
template <Scalar T>
bool is_extreme(const Gesv<T>& in) {
  return near_underflow(in.a.source());
}
template <Scalar T>
Int out_of_core(Gesv<T>& in, Staging& staging) {
  return lu_out_of_core(staging, in.a.given, in.ipiv.data(), in.b.given);
}
template <Scalar T>
Int on_system(Gesv<T>& in, HostCall& host) {
  const Matrix<T> a = in.a.given.stored;
  return again_if_pivot_is_subnormal<T>(host, {a, in.b.given.stored}, {a},
                                        [&] { return system_gesv(in.layout, in.a, in.ipiv.data(), in.b); });
}

template <Scalar T>
void compute(Getri<T>& in, Computation& on) {
  on.set_info(invert_lu(on.executor, in.a.on_device, in.ipiv.pivots()));
}
template <Scalar T>
std::optional<BatchProblem<T>> as_batch(const Getri<T>& in) {
  return BatchProblem<T>{
      .routine = BatchRoutine::getri, .a = {{in.a.on_device}}, .ipiv = {{in.ipiv.on_device}}};
}

template <Scalar T>
void compute(Gecon<T>& in, Computation& on) {
  on.deliver(reciprocal_condition<T>(on.executor, in.norm, in.a.on_device, in.anorm), in.rcond);
}

template <Scalar T>
void compute(Lange<T>& in, Computation& on) {
  *in.value = matrix_norm<T>(on.stream, in.norm, in.a.on_device);
}

}  // namespace hyla::routines

#include "c/lu_entry_points.inc"
