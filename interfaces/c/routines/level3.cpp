// Level-3 BLAS on the device. The operands come as views in the caller's layout, so nothing is copied. As in
// the reference, A and B are not read if alpha is 0, nor C if beta is.
#include "blas/elementwise.hpp"
#include "blas/solve.hpp"
#include "blas/triangular_product.hpp"
#include "c/level3_arguments.hpp"

namespace hyla::routines {

template <Scalar T>
void compute(Gemm<T>& in, Computation& on) {
  if (in.alpha == T{} || in.k == 0) return scale_by<T>(on.stream, in.beta, Part::all, in.c.given);
  multiply(on.stream, in.alpha, {in.a.given, in.transa}, {in.b.given, in.transb}, in.beta, in.c.given);
}

template <Scalar T>
void compute(Symm<T>& in, Computation& on) {
  if (in.alpha == T{}) return scale_by<T>(on.stream, in.beta, Part::all, in.c.given);
  multiply_mirrored<T>(on.stream, in.side, in.alpha, {in.a.given, in.uplo, in.symmetry}, in.b.given, in.beta,
                       in.c.given);
}

template <class In, Scalar T>
void update_triangle(const In& in, Computation& on, Hermitian kind, const Operand<T>& b) {
  const bool multiplies = T(in.alpha) != T{} && in.k > 0;
  // The fastest engine takes a beta of 0 or 1 only.
  const bool overwrites = multiplies && T(in.beta) == T{};
  if (!overwrites)
    scale_by<T>(on.stream, in.beta, part_of(in.uplo), in.c.given, in.symmetry == Symmetry::hermitian);
  if (multiplies) {
    multiply_into_triangle<T>(on.stream, kind, in.alpha, {in.a.given, in.trans}, {b.given, in.trans},
                              overwrites ? 0 : 1, {in.c.given, in.uplo, in.symmetry});
  }
}

template <Scalar T>
void compute(Syrk<T>& in, Computation& on) {
  update_triangle(in, on, Hermitian::result, in.a);
}
template <Scalar T>
void compute(Herk<T>& in, Computation& on) {
  update_triangle(in, on, Hermitian::result, in.a);
}
template <Scalar T>
void compute(Syr2k<T>& in, Computation& on) {
  update_triangle(in, on, Hermitian::doubled_result, in.b);
}
template <Scalar T>
void compute(Her2k<T>& in, Computation& on) {
  update_triangle(in, on, Hermitian::doubled_result, in.b);
}

// Applies alpha before the work or after it, where the reference does. That decides what overflows.
template <class In, class Work>
void with_alpha(const In& in, Computation& on, bool comes_first, Work work) {
  using T = typename In::Entry;
  const auto apply_alpha = [&] { scale_by<T>(on.stream, in.alpha, Part::all, in.b.given); };
  if (in.alpha == T{}) return apply_alpha();
  if (comes_first) apply_alpha();
  work(Triangle<T>{in.a.given.stored, in.uplo, in.diag, in.transa});
  if (!comes_first) apply_alpha();
}

template <Scalar T>
void compute(Trmm<T>& in, Computation& on) {
  const bool stored_left = (in.side == Side::left) != in.b.given.transposed();
  with_alpha(in, on, !stored_left || in.transa == Op::none,
             [&](Triangle<T> t) { multiply_triangular(on.stream, in.side, t, in.b.given); });
}

template <Scalar T>
void compute(Trsm<T>& in, Computation& on) {
  const bool stored_left = (in.side == Side::left) != in.b.given.transposed();
  with_alpha(in, on, stored_left || in.transa == Op::none,
             [&](Triangle<T> t) { solve_triangular(on.stream, in.side, t, in.b.given); });
}

}  // namespace hyla::routines

#include "c/level3_entry_points.inc"
