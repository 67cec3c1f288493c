// The singular value decomposition, and least squares by it.
#pragma once

#include "timing/routines/least_squares.hpp"
#include "timing/routines/spectral.hpp"

namespace hyla::timing {

// The thin SVD. U goes to `b`, and V^H to `vectors`.
struct Svd : Entry {
  // All of cuSOLVER's SVDs take part, and none takes a wide matrix here.
  static bool peer_takes(const PeerCase& asked) {
    // gesvdjBatched has no thin form.
    return asked.batch ? asked.size.rows == asked.size.cols && asked.size.rows <= 32
                       : asked.size.rows >= asked.size.cols;
  }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().values = Dense<Real<T>>(2 * p.k);
    if (p.values_only) {
      p.expected_values = known_values<T>(p.k, known_condition(p));
      p.input().a = with_known_values<T>(p.m, p.n, known_condition(p));
      return;
    }
    p.input().a = general_matrix(p);
    p.input().b = Dense<T>(p.m, p.k);
    p.input().vectors = Dense<T>(p.k, p.n);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    if (p.values_only) return values_residual(p, result);
    return decomposition_residual(
        p, result.b, result.values, [&](const Dense<T>& y) { return adjoint_product(result.vectors, y); },
        [&](const Dense<T>& z) { return product(result.vectors, z); });
  }
};

struct Gesvd : Svd {
  static constexpr Traits traits{.name = "gesvd", .shapes = Shapes::any};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    const char job = in.values_only ? 'N' : 'S';
    return CALL(in, gesvd, job, job, in.m, in.n, in.a.data, in.lda, in.values.data, in.b.data,
                in.leading_dimension(in.m, in.k), in.vectors.data, in.leading_dimension(in.k, in.n),
                in.values.data + in.k);
  }
};

struct Gesdd : Svd {
  static constexpr Traits traits{.name = "gesdd", .shapes = Shapes::any};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, gesdd, in.values_only ? 'N' : 'S', in.m, in.n, in.a.data, in.lda, in.values.data,
                in.b.data, in.leading_dimension(in.m, in.k), in.vectors.data,
                in.leading_dimension(in.k, in.n));
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, gesdd, in.values_only ? 'N' : 'S', in.m, in.n, in.a.data, in.lda, in.stride_a,
                      in.values.data, in.values.rows, in.b.data, in.leading_dimension(in.m, in.k),
                      in.stride_b, in.vectors.data, in.leading_dimension(in.k, in.n), Index(in.k) * in.n);
  }
};

struct LeastSquaresBySvd : LeastSquares {
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    LeastSquares::make_input(p);
    p.input().values = Dense<Real<T>>(2 * p.k);
  }
};

struct Gelsd : LeastSquaresBySvd {
  static constexpr Traits traits{.name = "gelsd", .shapes = Shapes::any};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int rank = 0;
    return CALL(in, gelsd, in.m, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb, in.values.data,
                Real<T>{-1}, &rank);
  }
};

struct Gelss : LeastSquaresBySvd {
  static constexpr Traits traits{.name = "gelss", .shapes = Shapes::any};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    Int rank = 0;
    return CALL(in, gelss, in.m, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb, in.values.data,
                Real<T>{-1}, &rank);
  }
};

constexpr Family<Gesvd, Gesdd, Gelsd, Gelss> svd_family{"svd"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void add_gesvdp(Cusolver<T>& s, T* u, T* v) {
  constexpr cudaDataType type = data_type<T>;
  const auto gesvdp = [](auto... arguments) {
    double perturbation = 0;
    return cusolverDnXgesvdp(arguments..., &perturbation);
  };
  s.add_generic("cuSOLVER's gesvdp", cusolverDnXgesvdp_bufferSize, gesvdp, nullptr, s.jobz, 1, s.m, s.n, type,
                s.a, s.m, data_type<Real<T>>, s.in.values.data, type, u, s.m, type, v, s.n, type);
}

template <Scalar T>
void add_gesvdj(Cusolver<T>& s, T* u, T* v) {
  gesvdjInfo_t made = nullptr;
  require(cusolverDnCreateGesvdjInfo(&made), "cusolverDnCreateGesvdjInfo");
  const std::shared_ptr<gesvdjInfo> settings(made, cusolverDnDestroyGesvdjInfo);
  int entries = 0;
  CUSOLVER(gesvdj_bufferSize, s.jobz, 1, s.m, s.n, s.a, s.m, s.in.values.data, native(u), s.m, native(v), s.n,
           &entries, made);
  s.add(entries, [=, &s] {
    CUSOLVER(gesvdj, s.jobz, 1, s.m, s.n, s.a, s.m, s.in.values.data, native(u), s.m, native(v), s.n,
             s.work(), entries, s.info(), settings.get());
  });
}

template <Scalar T>
void add_gesvda(Cusolver<T>& s, T* u, T* v) {
  const Index tall = Index(s.m) * s.n;
  const Index square = Index(s.n) * s.n;
  int entries = 0;
  CUSOLVER(gesvdaStridedBatched_bufferSize, s.jobz, s.n, s.m, s.n, s.a, s.m, tall, s.in.values.data, s.n,
           native(u), s.m, tall, native(v), s.n, square, &entries, 1);
  s.add(entries, [=, &s] {
    CUSOLVER(gesvdaStridedBatched, s.jobz, s.n, s.m, s.n, s.a, s.m, tall, s.in.values.data, s.n, native(u),
             s.m, tall, native(v), s.n, square, s.work(), entries, s.info(), nullptr, 1);
  });
}

template <Scalar T>
void cusolver(Svd /*routine*/, Cusolver<T>& s) {
  constexpr cudaDataType type = data_type<T>;
  s.transfer({Array::a}, {Array::values, Array::b, Array::vectors});
  T* u = s.in.b.data;
  T* v = s.in.vectors.data;
  // Some of the other SVDs check or write vectors that were not asked for.
  if (s.in.values_only && is_other_svd(s.contender)) {
    u = s.allocate_spare(Index(s.m + s.n) * s.n);
    v = u + Index(s.m) * s.n;
  }
  if (s.contender == Contender::gesvdp) return add_gesvdp(s, u, v);
  if (s.contender == Contender::gesvdj) return add_gesvdj(s, u, v);
  if (s.contender == Contender::gesvda) return add_gesvda(s, u, v);
  const char job = s.in.values_only ? 'N' : 'S';
  s.add_generic("cuSOLVER's gesvd", cusolverDnXgesvd_bufferSize, cusolverDnXgesvd, nullptr, job, job, s.m,
                s.n, type, s.a, s.m, data_type<Real<T>>, s.in.values.data, type, u, s.m, type, v, s.n, type);
}

template <Scalar T>
void cusolver_batch(Gesdd /*routine*/, const BatchPeer<T>& s) {
  gesvdjInfo_t made = nullptr;
  require(cusolverDnCreateGesvdjInfo(&made), "cusolverDnCreateGesvdjInfo");
  const std::shared_ptr<gesvdjInfo> settings(made, cusolverDnDestroyGesvdjInfo);
  const Operands<T>& in = s.first;
  int entries = 0;
  CUSOLVER(gesvdjBatched_bufferSize, s.jobz(), s.m, s.n, native(in.a.data), s.m, in.values.data,
           native(in.b.data), s.m, native(in.vectors.data), s.n, &entries, made, s.count);
  CUSOLVER(gesvdjBatched, s.jobz(), s.m, s.n, native(in.a.data), s.m, in.values.data, native(in.b.data), s.m,
           native(in.vectors.data), s.n, native(s.work(entries)), entries, s.info, made, s.count);
}

#endif

}  // namespace hyla::timing
