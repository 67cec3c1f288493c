// The generalized eigenproblem A x = lambda B x.
#pragma once

#include "timing/routines/eigen.hpp"

namespace hyla::timing {

struct Generalized : Entry {
  // Without vectors, B is a multiple of the identity, so that the values are known.
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Eigen::make_input(p);
    p.input().b = p.values_only ? identity<T>(p.n) : positive_definite<T>(p.n, p.seed + 1);
    for (Index i = 0; p.values_only && i < p.n; i++) {
      p.input().b(i, i) = 4;
      p.expected_values(i) /= 4;
    }
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return eigenpairs_residual(p, result, result.vectors.size() > 0 ? result.vectors : result.a,
                               [&](const Dense<T>& x) { return product(p.input().b, x); });
  }
};

struct Sygv : Generalized {
  static constexpr Traits traits{.name = "sygv", .complex_name = "hegv", .takes_condition = false};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_BY(HYLA_H_ROUTINE, in, gv, 1, in.values_only ? 'N' : 'V', in.uplo, in.n, in.a.data, in.lda,
                   in.b.data, in.ldb, in.values.data);
  }
};

struct Sygvd : Generalized {
  static constexpr Traits traits{.name = "sygvd", .complex_name = "hegvd", .takes_condition = false};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_BY(HYLA_H_ROUTINE, in, gvd, 1, in.values_only ? 'N' : 'V', in.uplo, in.n, in.a.data, in.lda,
                   in.b.data, in.ldb, in.values.data);
  }
};

struct Sygvx : Generalized {
  static constexpr Traits traits{.name = "sygvx", .complex_name = "hegvx", .takes_condition = false};
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Generalized::make_input(p);
    add_room_for_lowest(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    const Real<T> zero = 0;
    const Int count = Int(in.vectors.cols);
    Int found = 0;
    return CALL_BY(HYLA_H_ROUTINE, in, gvx, 1, in.values_only ? 'N' : 'V', 'I', in.uplo, in.n, in.a.data,
                   in.lda, in.b.data, in.ldb, zero, zero, 1, count, zero, &found, in.values.data,
                   in.vectors.data, in.leading_dimension(in.n, count), in.ipiv);
  }
};

// B is a triangle with a heavy diagonal, which stands for potrf's factor.
struct Sygst : Entry {
  static constexpr Traits traits{.name = "sygst", .complex_name = "hegst", .takes_condition = false};
  static double real_flops(Extents e) { return e.n * e.n * e.n; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = positive_definite<T>(p.n, p.seed);
    p.input().b = triangle_of({p.uplo}, positive_definite<T>(p.n, p.seed + 1));
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_BY(HYLA_H_ROUTINE, in, gst, 1, in.uplo, in.n, in.a.data, in.lda, in.b.data, in.ldb);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const bool lower = p.uplo == 'L';
    const Dense<T> z = probe<T>(p.n);
    const Dense<T> half_way =
        product(hermitian_of(p.uplo, result.a),
                times_triangle(p.input().b, p.uplo, z, lower ? CblasConjTrans : CblasNoTrans));
    return distance(times_triangle(p.input().b, p.uplo, half_way, lower ? CblasNoTrans : CblasConjTrans),
                    product(p.input().a, z), p.n);
  }
};

constexpr Family<Sygv, Sygvd, Sygvx, Sygst> generalized_family{"generalized"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Sygvd /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a, Array::b}, {Array::a, Array::b, Array::values});
  int entries = 0;
  CUSOLVER_AS(sygvd_bufferSize, hegvd_bufferSize, CUSOLVER_EIG_TYPE_1, s.jobz, s.uplo, s.n, s.a, s.n, s.b,
              s.n, s.in.values.data, &entries);
  s.add(entries, [&s, entries] {
    CUSOLVER_AS(sygvd, hegvd, CUSOLVER_EIG_TYPE_1, s.jobz, s.uplo, s.n, s.a, s.n, s.b, s.n, s.in.values.data,
                s.work(), entries, s.info());
  });
}

template <Scalar T>
void cusolver(Sygv /*routine*/, Cusolver<T>& s) {
  cusolver(Sygvd{}, s);
}

#endif

}  // namespace hyla::timing
