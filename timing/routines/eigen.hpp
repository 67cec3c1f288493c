// The symmetric or Hermitian eigenproblem.
#pragma once

#include "timing/routines/spectral.hpp"

namespace hyla::timing {

struct Eigen : Entry {
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().values = Dense<Real<T>>(2 * p.n);
    p.input().a =
        p.values_only ? with_condition<T>(p.n, known_condition(p), true) : positive_definite<T>(p.n, p.seed);
    if (!p.values_only) return;
    // Eigenvalues come in ascending order.
    p.expected_values = known_values<T>(p.n, known_condition(p));
    std::reverse(p.expected_values.data(), p.expected_values.data() + p.n);
  }
  // The eigenvectors are in `b` if there is one, and otherwise they have overwritten A.
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    if (p.values_only) return values_residual(p, result);
    const Dense<T>& v = result.b.size() > 0 ? result.b : result.a;
    return decomposition_residual(
        p, v, result.values, [&](const Dense<T>& y) { return product(v, y); },
        [&](const Dense<T>& z) { return adjoint_product(v, z); });
  }
};

struct Syev : Eigen {
  static constexpr Traits traits{.name = "syev", .complex_name = "heev", .takes_condition = false};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_BY(HYLA_H_ROUTINE, in, ev, in.values_only ? 'N' : 'V', in.uplo, in.n, in.a.data, in.lda,
                   in.values.data);
  }
};

struct Syevd : Eigen {
  static constexpr Traits traits{.name = "syevd", .complex_name = "heevd", .takes_condition = false};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_BY(HYLA_H_ROUTINE, in, evd, in.values_only ? 'N' : 'V', in.uplo, in.n, in.a.data, in.lda,
                   in.values.data);
  }
};

// Finds all eigenvalues. The eigenvectors go to `b`, and isuppz to `ipiv`.
struct Syevr : Eigen {
  static constexpr Traits traits{.name = "syevr", .complex_name = "heevr", .takes_condition = false};
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Eigen::make_input(p);
    p.input().ipiv = Dense<Int>(2 * p.n);
    if (!p.values_only) p.input().b = Dense<T>(p.n, p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    const Real<T> zero = 0;
    Int found = 0;
    return CALL_BY(HYLA_H_ROUTINE, in, evr, in.values_only ? 'N' : 'V', 'A', in.uplo, in.n, in.a.data, in.lda,
                   zero, zero, 0, 0, zero, &found, in.values.data, in.b.data, in.lda, in.ipiv);
  }
};

constexpr Family<Syev, Syevd, Syevr> eigen_family{"eigen"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Syevd /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a, Array::values});
  if (s.in.values_only) s.transfer({Array::a}, {Array::values});
  s.add_generic("cuSOLVER's syevd", cusolverDnXsyevd_bufferSize, cusolverDnXsyevd, nullptr, s.jobz, s.uplo,
                s.n, data_type<T>, s.a, s.n, data_type<Real<T>>, s.in.values.data, data_type<T>);
}

template <Scalar T>
void cusolver(Syev /*routine*/, Cusolver<T>& s) {
  cusolver(Syevd{}, s);
}

#endif

}  // namespace hyla::timing
