// The factorizations whose pivots reveal the rank. cuSOLVER has none of them.
#pragma once

#include "timing/routines/least_squares.hpp"

namespace hyla::timing {

// Row j of the result is row pivots(j) of x, counted from 1. It is NaN if there is no such row.
template <Scalar T>
Dense<T> permuted(const Dense<Int>& pivots, const Dense<T>& x) {
  return Dense<T>::from(x.rows(), 1, [&](Index j, Index /*only*/) {
    return pivots(j) >= 1 && pivots(j) <= x.rows() ? x(pivots(j) - 1) : T(NAN);
  });
}

struct Geqp3 : Entry {
  static constexpr Traits traits{.name = "geqp3", .shapes = Shapes::any};
  static double real_flops(Extents e) { return qr_flops(e.m, e.n); }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    FactorQr::make_input(p);
    p.input().ipiv = Dense<Int>(p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, geqp3, in.m, in.n, in.a.data, in.lda, in.ipiv, in.vectors.data);
  }
  // R's diagonal must also fall, up to the accuracy of LAPACK's norms.
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    double rise = 0;
    for (Index j = 1; j < p.k; j++) {
      if (result.a(j, j) != T{}) rise = worse(rise, std::abs(result.a(j, j) / result.a(j - 1, j - 1)) - 1);
    }
    return worse(rise / std::sqrt(unit_roundoff<T>),
                 qr_residual({}, p.input().a, result.a, result.vectors.data(),
                             [&](const Dense<T>& z) { return permuted(result.ipiv, z); }));
  }
};

struct Gelsy : LeastSquares {
  static constexpr Traits traits{.name = "gelsy", .shapes = Shapes::any};
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    LeastSquares::make_input(p);
    p.input().ipiv = Dense<Int>(p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int rank = 0;
    return CALL(in, gelsy, in.m, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb, in.ipiv,
                std::numeric_limits<Real<T>>::epsilon(), &rank);
  }
};

// The matrix has full rank, which takes the most work.
struct Pstrf : Entry {
  static constexpr Traits traits{.name = "pstrf", .takes_condition = false};
  static double real_flops(Extents e) { return e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = positive_definite<T>(p.n, p.seed);
    p.input().ipiv = Dense<Int>(p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int rank = 0;
    return CALL(in, pstrf, in.uplo, in.n, in.a.data, in.lda, in.ipiv, &rank, Real<T>{-1});
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const bool lower = p.uplo == 'L';
    const Dense<T> z = probe<T>(p.n);
    const Dense<T> half_way =
        times_triangle(result.a, p.uplo, permuted(result.ipiv, z), lower ? CblasConjTrans : CblasNoTrans);
    return distance(times_triangle(result.a, p.uplo, half_way, lower ? CblasNoTrans : CblasConjTrans),
                    permuted(result.ipiv, product(p.input().a, z)), p.n);
  }
};

constexpr Family<Geqp3, Gelsy, Pstrf> pivoted_family{"pivoted"};

}  // namespace hyla::timing
