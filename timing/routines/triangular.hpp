// Solves with a triangular matrix, and its inverse.
#pragma once

#include "timing/routines/entry.hpp"

namespace hyla::timing {

// A random triangle would be badly conditioned. This one has a heavy diagonal.
template <Scalar T>
Dense<T> triangular_matrix(const Problem<T>& p) {
  return triangle_of({p.uplo}, positive_definite<T>(p.n, p.seed));
}

struct Trtrs : Solver {
  static constexpr Traits traits{.name = "trtrs", .takes_condition = false};
  static double real_flops(Extents e) { return e.n * e.n * e.nrhs; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = triangular_matrix(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, trtrs, in.uplo, 'N', 'N', in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb);
  }
};

struct Trtri : Entry {
  static constexpr Traits traits{.name = "trtri", .takes_condition = false};
  static double real_flops(Extents e) { return e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = triangular_matrix(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, trtri, in.uplo, 'N', in.n, in.a.data, in.lda);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return inverse_residual(p.input().a, result.a);
  }
};

struct Trcon : ConditionEstimator<Trcon, void> {
  static constexpr Traits traits{.name = "trcon", .takes_condition = false};
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = triangular_matrix(p);
    call<T>({Interface::lapacke, p.operands(p.input())});
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, trcon, '1', in.uplo, 'N', in.n, in.a.data, in.lda, in.value);
  }
};

constexpr Family<Trtrs, Trtri, Trcon> triangular_family{"triangular"};

#ifdef HYLA_WITH_CUSOLVER

// cuSOLVER has no trtrs, so this is cuBLAS's trsm.
template <Scalar T>
void cusolver(Trtrs /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a, Array::b}, {Array::b});
  s.add_trsm(s.uplo);
}

template <Scalar T>
void cusolver(Trtri /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a});
  s.add_generic("cuSOLVER's trtri", cusolverDnXtrtri_bufferSize, cusolverDnXtrtri, s.uplo,
                CUBLAS_DIAG_NON_UNIT, s.n, data_type<T>, s.a, s.n);
}

#endif

}  // namespace hyla::timing
