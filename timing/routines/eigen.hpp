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
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH_BY(HYLA_H_ROUTINE, in, evd, in.values_only ? 'N' : 'V', in.uplo, in.n, in.a.data,
                         in.lda, in.stride_a, in.values.data, in.values.rows);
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

// The lowest eigenvectors go to `vectors`, and ifail to `ipiv`.
template <Scalar T>
void add_room_for_lowest(Problem<T>& p) {
  p.input().vectors = Dense<T>(p.n, p.lowest);
  p.input().ipiv = Dense<Int>(p.n);
}

// For A V = B V diag(values) and V^H B V = I, where V may have only the first few columns.
template <Scalar T>
double eigenpairs_residual(const Problem<T>& p, const Data<T>& result, const Dense<T>& v, auto times_b) {
  const Index order = spectral_order(p);
  if (p.values_only) {
    const Dense<Real<T>> error = Dense<Real<T>>::from(
        v.cols(), 1, [&](Index i, Index /*only*/) { return result.values(i) - p.expected_values(i); });
    return one_norm(error) / one_norm(p.expected_values) / (double(order) * unit_roundoff<T>);
  }
  const Dense<T> y = probe<T>(v.cols());
  const Dense<T> weighted =
      Dense<T>::from(v.cols(), 1, [&](Index i, Index /*only*/) { return y(i) * result.values(i); });
  const Dense<T> x = product(v, y);
  return worse(distance(times_b(product(v, weighted)), product(p.input().a, x), order),
               distance(adjoint_product(v, times_b(x)), y, order));
}

struct Syevx : Entry {
  static constexpr Traits traits{.name = "syevx", .complex_name = "heevx", .takes_condition = false};
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Eigen::make_input(p);
    add_room_for_lowest(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    const Real<T> zero = 0;
    const Int count = Int(in.vectors.cols);
    Int found = 0;
    return CALL_BY(HYLA_H_ROUTINE, in, evx, in.values_only ? 'N' : 'V', 'I', in.uplo, in.n, in.a.data, in.lda,
                   zero, zero, 1, count, zero, &found, in.values.data, in.vectors.data,
                   in.leading_dimension(in.n, count), in.ipiv);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return eigenpairs_residual(p, result, result.vectors, std::identity{});
  }
};

constexpr Family<Syev, Syevd, Syevr, Syevx> eigen_family{"eigen"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Syevd /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a, Array::values});
  if (s.in.values_only) s.transfer({Array::a}, {Array::values});
  s.add_generic("cuSOLVER's syevd", cusolverDnXsyevd_bufferSize, cusolverDnXsyevd, nullptr, s.jobz, s.uplo,
                s.n, data_type<T>, s.a, s.n, data_type<Real<T>>, s.in.values.data, data_type<T>);
}

template <Scalar T>
void cusolver_batch([[maybe_unused]] Syevd routine, [[maybe_unused]] const BatchPeer<T>& s) {
#if CUSOLVER_VERSION >= 11701
  const auto call = [&](auto function, auto... workspace) {
    require(function(handles().solver, nullptr, s.jobz(), s.uplo, s.n, data_type<T>, s.first.a.data, s.n,
                     data_type<Real<T>>, s.first.values.data, data_type<T>, workspace..., s.count),
            "cuSOLVER's XsyevBatched");
  };
  std::size_t on_device = 0;
  std::size_t on_host = 0;
  call(cusolverDnXsyevBatched_bufferSize, &on_device, &on_host);
  std::vector<std::byte> host_work(on_host);
  call(cusolverDnXsyevBatched, s.work(divide_up(Index(on_device), sizeof(T))), on_device, host_work.data(),
       on_host, s.info);
#else
  throw Error(HYLA_ERROR_CUDA, "this cuSOLVER has no XsyevBatched");
#endif
}

template <Scalar T>
void cusolver(Syev /*routine*/, Cusolver<T>& s) {
  cusolver(Syevd{}, s);
}

#endif

}  // namespace hyla::timing
