// Symmetric indefinite matrices. The he routines are timed where they do the most work.
#pragma once

#include "timing/routines/entry.hpp"

namespace hyla::timing {

// The whole matrix, from one triangle.
template <Scalar T>
Dense<T> symmetric_of(char uplo, const Dense<T>& a) {
  return Dense<T>::from(a.rows(), a.cols(),
                        [&](Index i, Index j) { return Shape{uplo}.stores(i, j) ? a(i, j) : a(j, i); });
}

template <Symmetry Kind>
struct FactorIndefinite : Entry {
  static constexpr bool hermitian = Kind == Symmetry::hermitian;

  static double real_flops(Extents e) { return e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Dense<T> a = random_matrix<T>(p.n, p.n, p.seed);
    for (Index i = 0; hermitian && i < p.n; i++) a(i, i) = std::real(a(i, i));
    p.input().a = hermitian ? hermitian_of(p.uplo, a) : symmetric_of(p.uplo, a);
    p.input().ipiv = Dense<Int>(p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return hermitian ? CALL_BY(HYLA_H_ROUTINE, in, trf, in.uplo, in.n, in.a.data, in.lda, in.ipiv)
                     : CALL(in, sytrf, in.uplo, in.n, in.a.data, in.lda, in.ipiv);
  }
  // The system's LAPACK solves with the factors.
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    for (Index i = 0; i < p.n; i++) {
      if (result.ipiv(i) == 0 || std::abs(result.ipiv(i)) > p.n)
        return std::numeric_limits<double>::infinity();
    }
    Dense<T> x = probe<T>(p.n);
    (hermitian ? HYLA_H_ROUTINE(T, LAPACKE_, trs_work) : HYLA_ROUTINE(T, LAPACKE_, sytrs_work))(
        LAPACK_COL_MAJOR, p.uplo, p.n, 1, result.a.data(), p.n, result.ipiv.data(), x.data(), p.n);
    return large_solution_residual(p.input().a, x, probe<T>(p.n));
  }
};

struct Sytrf : FactorIndefinite<Symmetry::symmetric> {
  static constexpr Traits traits{.name = "sytrf", .takes_condition = false};
};

struct Hetrf : FactorIndefinite<Symmetry::hermitian> {
  static constexpr Traits traits{.name = "hetrf", .takes_condition = false, .is_complex_only = true};
};

struct Sytrs : Solver {
  static constexpr Traits traits{.name = "sytrs", .takes_condition = false};
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.nrhs; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Sytrf>(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, sytrs, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data, in.ldb);
  }
};

struct Sysv : Solver {
  static constexpr Traits traits{.name = "sysv", .takes_condition = false};
  static double real_flops(Extents e) { return Sytrf::real_flops(e) + Sytrs::real_flops(e); }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Sytrf::make_input(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, sysv, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data, in.ldb);
  }
};

struct Sytri : Entry {
  static constexpr Traits traits{.name = "sytri", .takes_condition = false};
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Sytrf>(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, sytri, in.uplo, in.n, in.a.data, in.lda, in.ipiv);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return inverse_residual(p.unfactored, symmetric_of(p.uplo, result.a));
  }
};

struct Sycon : ConditionEstimator<Sycon, Sytrf> {
  static constexpr Traits traits{.name = "sycon", .takes_condition = false};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, sycon, in.uplo, in.n, in.a.data, in.lda, in.ipiv, in.norm_of_a, in.value);
  }
};

constexpr Family<Sytrf, Hetrf, Sytrs, Sysv, Sytri, Sycon> indefinite_family{"indefinite"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Sytrf /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a, Array::ipiv});
  int entries = 0;
  CUSOLVER(sytrf_bufferSize, s.n, s.a, s.n, &entries);
  s.add(entries,
        [&s, entries] { CUSOLVER(sytrf, s.uplo, s.n, s.a, s.n, s.in.ipiv, s.work(), entries, s.info()); });
}

#endif

}  // namespace hyla::timing
