#include "lapack/indefinite/indefinite.hpp"

#include "blas/norm.hpp"
#include "c/indefinite_arguments.hpp"

namespace hyla::routines {

template <class In>
IndefiniteFactors<typename In::Entry> factors_of(const In& in) {
  return {in.uplo, in.symmetry, in.a.on_device, in.ipiv.on_device.data};
}

template <Scalar T>
void compute(Sytrf<T>& in, Computation& on) {
  factor_indefinite(on.executor, factors_of(in), on.info());
}

template <Scalar T>
void compute(Sytrs<T>& in, Computation& on) {
  solve_indefinite(on.executor, factors_of(in), in.b.on_device);
}

template <Scalar T>
void compute(Sysv<T>& in, Computation& on) {
  solve_indefinite_system(on.executor, factors_of(in), in.b.on_device, on.info());
}

template <Scalar T>
void compute(Sytri<T>& in, Computation& on) {
  invert_indefinite(on.executor, factors_of(in), on.info());
}

template <Scalar T>
void compute(Sycon<T>& in, Computation& on) {
  on.deliver(reciprocal_condition<T>(on.executor, factors_of(in), in.anorm), in.rcond);
}

template <Scalar T>
void compute(Lansy<T>& in, Computation& on) {
  *in.value = matrix_norm<T>(on.stream, in.norm, in.a.on_device,
                             {.part = part_of(in.uplo), .is_mirrored = true, .symmetry = in.symmetry});
}

}  // namespace hyla::routines

#include "c/indefinite_entry_points.inc"
