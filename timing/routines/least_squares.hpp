// Least squares by QR, without constraints and with them.
#pragma once

#include "timing/routines/qr.hpp"

namespace hyla::timing {

// The right-hand sides of a tall system lie in A's range, so that a solution must leave a small residual.
struct LeastSquares : Solver {
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    FactorQr::make_input(p);
    add_right_hand_sides(p);
    if (p.m > p.n) p.input().b = product(p.input().a, top_rows(p.input().b, p.n));
  }
};

struct Gels : LeastSquares {
  static constexpr Traits traits{.name = "gels", .shapes = Shapes::any};
  static double real_flops(Extents e) {
    const double k = std::min(e.m, e.n);
    return qr_flops(e.m, e.n) + ApplyQ::real_flops(e) + k * k * e.nrhs;
  }
  static bool peer_takes(const PeerCase& asked) {
    return Entry::peer_takes(asked) && asked.size.rows >= asked.size.cols;
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, gels, 'N', in.m, in.n, in.nrhs, in.a.data, in.lda, in.b.data, in.ldb);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, gels, 'N', in.m, in.n, in.nrhs, in.a.data, in.lda, in.stride_a, in.b.data, in.ldb,
                      in.stride_b);
  }
};

// Minimizes |c - A x| subject to B x = d. `vectors` holds c, d and x, and one x satisfies both systems.
struct Gglse : Entry {
  static constexpr Traits traits{.name = "gglse", .shapes = Shapes::any};
  static double real_flops(Extents e) { return Ggrqf::real_flops(e); }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    const Index constraints = std::max(p.n - p.m, p.n / 4);
    Data<T>& input = p.input();
    input.a = general_matrix(p);
    input.b = random_matrix<T>(constraints, p.n, 2);
    input.vectors = Dense<T>(p.m + constraints + p.n);
    std::copy_n(product(input.a, probe<T>(p.n)).data(), p.m, input.vectors.data());
    std::copy_n(product(input.b, probe<T>(p.n)).data(), constraints, input.vectors.data() + p.m);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    T* c = in.vectors.data;
    return CALL(in, gglse, in.m, in.n, in.p, in.a.data, in.lda, in.b.data, in.ldb, c, c + in.m,
                c + in.m + in.p);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const Data<T>& input = p.input();
    const Index end_of_d = p.m + input.b.rows();
    const Dense<T> x = block(result.vectors, {end_of_d, end_of_d + p.n}, {0, 1});
    return worse(large_solution_residual(input.a, x, top_rows(input.vectors, p.m)),
                 large_solution_residual(input.b, x, block(input.vectors, {p.m, end_of_d}, {0, 1})));
  }
};

constexpr Family<Gels, Gglse> least_squares_family{"least_squares"};

#ifdef HYLA_WITH_CUSOLVER

// cuSOLVER's own gels is a mixed-precision solver, so this takes LAPACK's three steps.
template <Scalar T>
void cusolver(Gels /*routine*/, Cusolver<T>& s) {
  cusolver(Geqrf{}, s);
  cusolver(Ormqr{}, s, ComplexScalar<T> ? CUBLAS_OP_C : CUBLAS_OP_T);
  s.add_trsm(CUBLAS_FILL_MODE_UPPER);
  s.transfer({Array::a, Array::b}, {Array::a, Array::b});
}

template <Scalar T>
void cusolver_batch(Gels /*routine*/, const BatchPeer<T>& s) {
  Int bad_argument = 0;
  CUBLAS(gelsBatched, CUBLAS_OP_N, s.m, s.n, s.nrhs, s.a.get(), s.m, s.b.get(), s.m, &bad_argument, s.info,
         s.count);
}

#endif

}  // namespace hyla::timing
