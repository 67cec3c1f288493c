// Cholesky's factorization, and the routines that use its factor.
#pragma once

#include "timing/routines/entry.hpp"

namespace hyla::timing {

struct Potrf : Entry {
  static constexpr Traits traits{.name = "potrf", .takes_condition = false};
  static double real_flops(Extents e) { return e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = positive_definite<T>(p.n, p.seed);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, potrf, in.uplo, in.n, in.a.data, in.lda);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, potrf, in.uplo, in.n, in.a.data, in.lda, in.stride_a);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return cholesky_residual(p.uplo, p.input().a, result.a);
  }
};

struct Potrs : Solver {
  static constexpr Traits traits{.name = "potrs", .takes_condition = false};
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.nrhs; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Potrf>(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, potrs, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb);
  }
};

struct Posv : Solver {
  static constexpr Traits traits{.name = "posv", .takes_condition = false};
  static double real_flops(Extents e) { return Potrf::real_flops(e) + Potrs::real_flops(e); }
  // cuSOLVER's batched potrs takes only one right-hand side.
  static bool peer_takes(const PeerCase& asked) {
    return Entry::peer_takes(asked) && (!asked.batch || asked.nrhs == 1);
  }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Potrf::make_input(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, posv, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, posv, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.stride_a, in.b.data, in.ldb,
                      in.stride_b);
  }
  template <Scalar T>
  static Dense<T> mixed_matrix(Index n, double condition) {
    return condition > 1 ? with_condition<T>(n, condition, true) : positive_definite<T>(n, 1);
  }
  template <Scalar T>
  static Int call_mixed(const Arguments<T>& in, T* x, Int* iter) {
    return CALL_MIXED(in, posv, in.uplo, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb, x, in.ldb,
                      iter);
  }
};

struct Potri : Entry {
  static constexpr Traits traits{.name = "potri", .takes_condition = false};
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Potrf>(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, potri, in.uplo, in.n, in.a.data, in.lda);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return inverse_residual(p.unfactored, hermitian_of(p.uplo, result.a));
  }
};

struct Pocon : ConditionEstimator<Pocon, Potrf> {
  static constexpr Traits traits{.name = "pocon", .takes_condition = false};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, pocon, in.uplo, in.n, in.a.data, in.lda, in.norm_of_a, in.value);
  }
};

constexpr Family<Potrf, Potrs, Posv, Potri, Pocon> cholesky_family{"cholesky"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Potrf /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a});
  int entries = 0;
  CUSOLVER(potrf_bufferSize, s.uplo, s.n, s.a, s.n, &entries);
  s.add(entries, [&s, entries] { CUSOLVER(potrf, s.uplo, s.n, s.a, s.n, s.work(), entries, s.info()); });
}

template <Scalar T>
void cusolver(Potrs /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a, Array::b}, {Array::b});
  s.add(0, [&s] { CUSOLVER(potrs, s.uplo, s.n, s.nrhs, s.a, s.n, s.b, s.n, s.info()); });
}

template <Scalar T>
void cusolver(Posv /*routine*/, Cusolver<T>& s) {
  cusolver(Potrf{}, s);
  cusolver(Potrs{}, s);
  s.transfer({Array::a, Array::b}, {Array::a, Array::b});
}

template <Scalar T>
void cusolver(Potri /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a});
  int entries = 0;
  CUSOLVER(potri_bufferSize, s.uplo, s.n, s.a, s.n, &entries);
  s.add(entries, [&s, entries] { CUSOLVER(potri, s.uplo, s.n, s.a, s.n, s.work(), entries, s.info()); });
}

template <Scalar T>
void cusolver_batch(Potrf /*routine*/, const BatchPeer<T>& s) {
  CUSOLVER(potrfBatched, s.uplo, s.n, s.a.get(), s.n, s.info, s.count);
}

template <Scalar T>
void cusolver_batch(Posv /*routine*/, const BatchPeer<T>& s) {
  cusolver_batch(Potrf{}, s);
  CUSOLVER(potrsBatched, s.uplo, s.n, s.nrhs, s.a.get(), s.n, s.b.get(), s.n, s.info, s.count);
}

#endif

}  // namespace hyla::timing
