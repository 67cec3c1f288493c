// The arguments of the QR and least-squares routines, checked in LAPACK's order.
#pragma once

#include "common/arguments.hpp"
#include "core/view.hpp"

// Expands APPLY(letter, type, letters before gqr and mqr, form, the form of the transpose) for all sixteen.
#define HYLA_FOR_EACH_FORM_OF(APPLY, letter, T, q) \
  APPLY(letter, T, q, qr, lq)                      \
  APPLY(letter, T, q, lq, qr) APPLY(letter, T, q, ql, rq) APPLY(letter, T, q, rq, ql)
#define HYLA_FOR_EACH_FORM(APPLY)                           \
  HYLA_FOR_EACH_FORM_OF(APPLY, s, float, sor)               \
  HYLA_FOR_EACH_FORM_OF(APPLY, d, double, dor)              \
  HYLA_FOR_EACH_FORM_OF(APPLY, c, std::complex<float>, cun) \
  HYLA_FOR_EACH_FORM_OF(APPLY, z, std::complex<double>, zun)

namespace hyla {

// One of the four kindred routines.
struct QrRoutine {
  Orientation form;
  const char* full_name;  // such as "dgelqf"

  const char* name() const { return full_name + 1; }
};

// 'N', or the adjoint: 'T' if real and 'C' if complex.
template <Scalar T>
Op parse_adjoint(Argument argument, char letter) {
  return choose(argument, letter, ComplexScalar<T> ? "NC" : "NT") == 0 ? Op::none : Op::adjoint;
}

template <Scalar T>
struct GeqrfArguments {
  GeqrfArguments(bool row_major, Int m, Int n, T* a_data, Int lda, T* tau_data) {
    check_size({2, "m"}, m);
    check_size({3, "n"}, n);
    a = matrix_operand({4, "a"}, "lda", row_major, a_data, m, n, lda);
    tau = vector_operand({6, "tau"}, tau_data, std::min(m, n));
  }
  Operand<T> a;
  Operand<T> tau;
};

template <Scalar T>
struct OrgqrArguments {
  OrgqrArguments(bool row_major, Orientation form, Int m, Int n, Int k, T* a_data, Int lda,
                 const T* tau_data) {
    check_size({2, "m"}, m);
    check_size({3, "n"}, n);
    form.transposed ? check_at_least({3, "n"}, n, m) : check_at_most({3, "n"}, n, m);
    check_size({4, "k"}, k);
    check_at_most({4, "k"}, k, std::min(m, n));
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, m, n, lda);
    tau = vector_operand({7, "tau"}, tau_data, k);
  }
  Operand<T> a;
  Operand<const T> tau;
};

template <Scalar T>
struct OrmqrArguments {
  OrmqrArguments(bool row_major, Orientation form, char side_letter, char trans, Int m, Int n, Int k,
                 const T* a_data, Int lda, const T* tau_data, T* c_data, Int ldc)
      : side(parse_side({2, "side"}, side_letter)), op(parse_adjoint<T>({3, "trans"}, trans)) {
    check_size({4, "m"}, m);
    check_size({5, "n"}, n);
    const Int order = side == Side::left ? m : n;
    check_size({6, "k"}, k);
    check_at_most({6, "k"}, k, order);
    a = matrix_operand({7, "a"}, "lda", row_major, a_data, form.transposed ? k : order,
                       form.transposed ? order : k, lda);
    tau = vector_operand({9, "tau"}, tau_data, k);
    c = matrix_operand({10, "c"}, "ldc", row_major, c_data, m, n, ldc);
  }
  Side side;
  Op op;
  Operand<const T> a;
  Operand<const T> tau;
  Operand<T> c;
};

template <Scalar T>
struct GgrqfArguments {
  GgrqfArguments(bool row_major, Int m, Int p, Int n, T* a_data, Int lda, T* taua, T* b_data, Int ldb,
                 T* taub) {
    check_size({2, "m"}, m);
    check_size({3, "p"}, p);
    check_size({4, "n"}, n);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, m, n, lda);
    a_tau = vector_operand({7, "taua"}, taua, std::min(m, n));
    b = matrix_operand({8, "b"}, "ldb", row_major, b_data, p, n, ldb);
    b_tau = vector_operand({10, "taub"}, taub, std::min(p, n));
  }
  Operand<T> a;
  Operand<T> a_tau;
  Operand<T> b;
  Operand<T> b_tau;
};

template <Scalar T>
struct GelsArguments {
  GelsArguments(bool row_major, char trans, Int m, Int n, Int nrhs, T* a_data, Int lda, T* b_data, Int ldb)
      : op(parse_adjoint<T>({2, "trans"}, trans)) {
    check_size({3, "m"}, m);
    check_size({4, "n"}, n);
    check_size({5, "nrhs"}, nrhs);
    a = matrix_operand({6, "a"}, "lda", row_major, a_data, m, n, lda);
    b = matrix_operand({8, "b"}, "ldb", row_major, b_data, std::max(m, n), nrhs, ldb);
  }
  Op op;
  Operand<T> a;
  Operand<T> b;
};

template <Scalar T>
struct GglseArguments {
  GglseArguments(bool row_major, Int m, Int n, Int p, T* a_data, Int lda, T* b_data, Int ldb, T* c_data,
                 T* d_data, T* x_data) {
    check_size({2, "m"}, m);
    check_size({3, "n"}, n);
    check_at_least({4, "p"}, p, std::max(0, n - m));
    check_at_most({4, "p"}, p, n);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, m, n, lda);
    b = matrix_operand({7, "b"}, "ldb", row_major, b_data, p, n, ldb);
    c = vector_operand({9, "c"}, c_data, m);
    d = vector_operand({10, "d"}, d_data, p);
    x = vector_operand({11, "x"}, x_data, n);
  }
  Operand<T> a;
  Operand<T> b;
  Operand<T> c;
  Operand<T> d;
  Operand<T> x;
};

}  // namespace hyla
