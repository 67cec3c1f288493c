// The nonsymmetric eigenproblem and its stages. The eigenvalues go to `vectors`, wr before wi, and the
// eigenvectors or Schur vectors to `b`.
#pragma once

#include "timing/matrices/nonsymmetric.hpp"
#include "timing/routines/spectral.hpp"

namespace hyla::timing {

// Calls call(wr, wi) or call(w).
template <Scalar T>
Int with_eigenvalues(const Arguments<T>& in, auto call) {
  if constexpr (ComplexScalar<T>) {
    return call(in.vectors.data);
  } else {
    return call(in.vectors.data, in.vectors.data + in.n);
  }
}

// Without vectors there is no residual, but the sums of the eigenvalues and of their squares are known.
template <Scalar T>
double traces_residual(const Dense<T>& a, const Dense<T>& values) {
  using Wide = std::complex<double>;
  const Index n = a.rows();
  Wide first = 0;
  Wide second = 0;
  for (Index i = 0; i < n; i++) {
    const Wide value = Wide(values(i)) + (ComplexScalar<T> ? 0 : Wide(0, std::real(values(n + i))));
    first += value - Wide(a(i, i));
    second += value * value - Wide(a(i, i)) * Wide(a(i, i));
    for (Index j = 0; j < i; j++) second -= 2.0 * Wide(a(i, j)) * Wide(a(j, i));
  }
  const double norm = frobenius_norm(a, {0, n});
  return norm == 0 ? 0
                   : worse(std::abs(first), std::abs(second) / norm) / (norm * double(n) * unit_roundoff<T>);
}

// For A V = V M, where times_m multiplies a vector by M.
template <Scalar T>
double invariance_residual(const Dense<T>& a, const Dense<T>& v, auto times_m) {
  const Dense<T> y = probe<T>(a.rows());
  return large_solution_residual(a, product(v, y), product(v, times_m(y)));
}

// For A = Z T Z^H with a unitary Z.
template <Scalar T>
double similarity_residual(const Dense<T>& a, const Dense<T>& z, const Dense<T>& t) {
  const Dense<T> y = probe<T>(a.rows());
  return worse(invariance_residual(a, z, [&](const Dense<T>& x) { return product(t, x); }),
               distance(adjoint_product(z, product(z, y)), y, a.rows()));
}

struct Nonsymmetric : Entry {
  static constexpr Traits named(std::string_view name, std::string_view complex_name = {}) {
    return {.name = name, .complex_name = complex_name, .takes_condition = false, .takes_matrix = true};
  }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = nonsymmetric_matrix<T>(p.matrix, p.n, p.seed);
    p.input().vectors = Dense<T>(2 * p.n);
    if (!p.values_only) p.input().b = Dense<T>(p.n, p.n);
  }
};

struct Geev : Nonsymmetric {
  static constexpr Traits traits = named("geev");
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return with_eigenvalues(in, [&](auto... values) {
      return CALL(in, geev, 'N', in.values_only ? 'N' : 'V', in.n, in.a.data, in.lda, values..., in.b.data,
                  in.lda, in.b.data, in.lda);
    });
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    if (p.values_only) return traces_residual(p.input().a, result.vectors);
    return invariance_residual(p.input().a, result.b,
                               [&](const Dense<T>& y) { return times_eigenvalues(result.vectors, y); });
  }
};

struct Geevx : Geev {
  static constexpr Traits traits = named("geevx");
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Geev::make_input(p);
    p.input().values = Dense<Real<T>>(2 * p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int ilo = 0;
    Int ihi = 0;
    Real<T>* const unused = in.values.data + in.n;
    return with_eigenvalues(in, [&](auto... values) {
      return CALL(in, geevx, 'B', 'N', in.values_only ? 'N' : 'V', 'N', in.n, in.a.data, in.lda, values...,
                  in.b.data, in.lda, in.b.data, in.lda, &ilo, &ihi, in.values.data, in.value, unused, unused);
    });
  }
};

struct Gees : Nonsymmetric {
  static constexpr Traits traits = named("gees");
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int chosen = 0;
    return with_eigenvalues(in, [&](auto... values) {
      return CALL(in, gees, in.values_only ? 'N' : 'V', 'N', nullptr, in.n, in.a.data, in.lda, &chosen,
                  values..., in.b.data, in.lda);
    });
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    if (p.values_only) return traces_residual(p.input().a, result.vectors);
    return similarity_residual(p.input().a, result.b, upper_part(result.a, ComplexScalar<T> ? 0 : 1));
  }
};

// tau goes to `vectors`.
struct Gehrd : Nonsymmetric {
  static constexpr Traits traits = named("gehrd");
  static double real_flops(Extents e) { return 10 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, gehrd, in.n, 1, in.n, in.a.data, in.lda, in.vectors.data);
  }
  // Q x, one reflector at a time.
  template <Scalar T>
  static Dense<T> times_q(const Data<T>& reduced, Dense<T> x) {
    const Int n = x.rows();
    T work{};
    HYLA_Q_ROUTINE(T, LAPACKE_, mhr_work)
    (LAPACK_COL_MAJOR, 'L', 'N', n, 1, 1, n, reduced.a.data(), n, reduced.vectors.data(), x.data(), n, &work,
     1);
    return x;
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const Dense<T> y = probe<T>(p.n);
    return large_solution_residual(p.input().a, times_q(result, y),
                                   times_q(result, product(upper_part(result.a, 1), y)));
  }
};

struct Orghr : Nonsymmetric {
  static constexpr Traits traits = named("orghr", "unghr");
  static double real_flops(Extents e) { return 4 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Gehrd>(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL_BY(HYLA_Q_ROUTINE, in, ghr, in.n, 1, in.n, in.a.data, in.lda, in.vectors.data);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const Dense<T> y = probe<T>(p.n);
    return distance(product(result.a, y), Gehrd::times_q(p.input(), y), p.n);
  }
};

struct Hseqr : Gees {
  static constexpr Traits traits = named("hseqr");
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Gehrd>(p);
    p.input().a = upper_part(p.input().a, 1);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return with_eigenvalues(in, [&](auto... values) {
      return CALL(in, hseqr, in.values_only ? 'E' : 'S', in.values_only ? 'N' : 'I', in.n, 1, in.n, in.a.data,
                  in.lda, values..., in.b.data, in.lda);
    });
  }
};

// Starts from a Schur form and its vectors.
struct Trevc : Nonsymmetric {
  static constexpr Traits traits = named("trevc");
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.values_only = false;
    make_factors<Gees>(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int columns = 0;
    return CALL(in, trevc, 'R', 'B', nullptr, in.n, in.a.data, in.lda, in.b.data, in.lda, in.b.data, in.lda,
                in.n, &columns);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return invariance_residual(p.unfactored, result.b,
                               [&](const Dense<T>& y) { return times_eigenvalues(result.vectors, y); });
  }
};

// LAPACKE has only trevc, which is the slower of the two.
struct Trevc3 : Trevc {
  static constexpr Traits traits = named("trevc3");
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int columns = 0;
    return call_through(in, HYLA_ROUTINE(T, LAPACKE_, trevc), HYLA_ROUTINE(T, hyla_, trevc3),
                        HYLA_ROUTINE(T, hyla_device_, trevc3), 'R', 'B', nullptr, in.n, in.a.data, in.lda,
                        in.b.data, in.lda, in.b.data, in.lda, in.n, &columns);
  }
};

// Lyapunov's equation A X + X A^H = C, with C in `b`.
struct Trsyl : Nonsymmetric {
  static constexpr Traits traits = named("trsyl");
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.n; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Trevc::make_input(p);
    // All eigenvalues move to the right of 0.
    const auto shift = Real<T>(one_norm(p.unfactored) + 1);
    for (Index i = 0; i < p.n; i++) p.input().a(i, i) += shift;
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, trsyl, 'N', 'C', 1, in.n, in.n, in.a.data, in.lda, in.a.data, in.lda, in.b.data, in.lda,
                in.value);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const Dense<T>& a = p.input().a;
    const Dense<T> y = probe<T>(p.n);
    const Dense<T> rest = add_product(product(p.input().b, y), T{-1}, result.b, adjoint_product(a, y));
    return large_solution_residual(a, product(result.b, y), rest);
  }
};

constexpr Family<Geev, Geevx, Gees, Gehrd, Orghr, Hseqr, Trevc, Trevc3, Trsyl> nonsymmetric_family{
    "nonsymmetric"};

// cuSOLVER has had geev since CUDA 12.6 Update 2.
#if defined(HYLA_WITH_CUSOLVER) && CUSOLVER_VERSION >= 11701

template <Scalar T>
void cusolver(Geev /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::b, Array::vectors});
  s.add_generic("cuSOLVER's geev", cusolverDnXgeev_bufferSize, cusolverDnXgeev, nullptr,
                CUSOLVER_EIG_MODE_NOVECTOR, s.jobz, s.n, data_type<T>, s.a, s.n, data_type<T>,
                s.in.vectors.data, data_type<T>, nullptr, 1, data_type<T>, s.b, s.n, data_type<T>);
}

#endif

}  // namespace hyla::timing
