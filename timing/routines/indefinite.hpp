// Symmetric and Hermitian indefinite matrices.
#pragma once

#include "timing/routines/entry.hpp"

namespace hyla::timing {

// The whole matrix, from one triangle.
template <Scalar T>
Dense<T> symmetric_of(char uplo, const Dense<T>& a) {
  return Dense<T>::from(a.rows(), a.cols(),
                        [&](Index i, Index j) { return Shape{uplo}.stores(i, j) ? a(i, j) : a(j, i); });
}

// A real Hermitian matrix is symmetric, so the twin exists only in the complex precisions.
constexpr Traits twin_traits(bool hermitian, const char* sy_name, const char* he_name) {
  return {.name = hermitian ? he_name : sy_name, .takes_condition = false, .is_complex_only = hermitian};
}

#define CALL_SY_OR_HE(hermitian, in, ending, ...) \
  ((hermitian) ? CALL_BY(HYLA_H_ROUTINE, in, ending, __VA_ARGS__) : CALL(in, sy##ending, __VA_ARGS__))

template <bool Hermitian>
struct Sytrf : Entry {
  static constexpr Traits traits = twin_traits(Hermitian, "sytrf", "hetrf");
  static double real_flops(Extents e) { return e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Dense<T> a = random_matrix<T>(p.n, p.n, p.seed);
    for (Index i = 0; Hermitian && i < p.n; i++) a(i, i) = std::real(a(i, i));
    p.input().a = Hermitian ? hermitian_of(p.uplo, a) : symmetric_of(p.uplo, a);
    p.input().ipiv = Dense<Int>(p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_SY_OR_HE(Hermitian, in, trf, in.uplo, in.n, in.a.data, in.lda, in.ipiv);
  }
  // The system's LAPACK solves with the factors.
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    for (Index i = 0; i < p.n; i++) {
      if (result.ipiv(i) == 0 || std::abs(result.ipiv(i)) > p.n)
        return std::numeric_limits<double>::infinity();
    }
    Dense<T> x = probe<T>(p.n);
    (Hermitian ? HYLA_H_ROUTINE(T, LAPACKE_, trs_work) : HYLA_ROUTINE(T, LAPACKE_, sytrs_work))(
        LAPACK_COL_MAJOR, p.uplo, p.n, 1, result.a.data(), p.n, result.ipiv.data(), x.data(), p.n);
    return large_solution_residual(p.input().a, x, probe<T>(p.n));
  }
};

template <bool Hermitian>
struct Sytrs : Solver {
  static constexpr Traits traits = twin_traits(Hermitian, "sytrs", "hetrs");
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.nrhs; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Sytrf<Hermitian>>(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_SY_OR_HE(Hermitian, in, trs, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data,
                         in.ldb);
  }
};

template <bool Hermitian>
struct Sysv : Solver {
  static constexpr Traits traits = twin_traits(Hermitian, "sysv", "hesv");
  static double real_flops(Extents e) {
    return Sytrf<Hermitian>::real_flops(e) + Sytrs<Hermitian>::real_flops(e);
  }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Sytrf<Hermitian>::make_input(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_SY_OR_HE(Hermitian, in, sv, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data,
                         in.ldb);
  }
};

template <bool Hermitian>
struct Sytri : Entry {
  static constexpr Traits traits = twin_traits(Hermitian, "sytri", "hetri");
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Sytrf<Hermitian>>(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_SY_OR_HE(Hermitian, in, tri, in.uplo, in.n, in.a.data, in.lda, in.ipiv);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return inverse_residual(p.unfactored,
                            Hermitian ? hermitian_of(p.uplo, result.a) : symmetric_of(p.uplo, result.a));
  }
};

template <bool Hermitian>
struct Sycon : ConditionEstimator<Sycon<Hermitian>, Sytrf<Hermitian>> {
  static constexpr Traits traits = twin_traits(Hermitian, "sycon", "hecon");
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_SY_OR_HE(Hermitian, in, con, in.uplo, in.n, in.a.data, in.lda, in.ipiv, in.norm_of_a,
                         in.value);
  }
};

constexpr Family<Sytrf<false>, Sytrs<false>, Sysv<false>, Sytri<false>, Sycon<false>, Sytrf<true>,
                 Sytrs<true>, Sysv<true>, Sytri<true>, Sycon<true>>
    indefinite_family{"indefinite"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Sytrf<false> /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a, Array::ipiv});
  int entries = 0;
  CUSOLVER(sytrf_bufferSize, s.n, s.a, s.n, &entries);
  s.add(entries,
        [&s, entries] { CUSOLVER(sytrf, s.uplo, s.n, s.a, s.n, s.in.ipiv, s.work(), entries, s.info()); });
}

#endif

}  // namespace hyla::timing
