// The LU routines' arguments, checked in LAPACK's order. They stand at the same positions on both interfaces.
#pragma once

#include "common/arguments.hpp"

namespace hyla {

template <class I>
PivotView<I> pivots_of(Matrix<I> ipiv) {
  return {ipiv.data, ipiv.rows};
}

template <Scalar T>
struct GetrfArguments {
  GetrfArguments(bool row_major, Int m, Int n, T* a_data, Int lda, Int* ipiv_data) {
    check_size({2, "m"}, m);
    check_size({3, "n"}, n);
    a = matrix_operand({4, "a"}, "lda", row_major, a_data, m, n, lda);
    ipiv = vector_operand({6, "ipiv"}, ipiv_data, std::min(m, n));
  }
  Operand<T> a;
  Operand<Int> ipiv;
};

template <Scalar T>
struct GetrsArguments {
  GetrsArguments(bool row_major, char trans, Int n, Int nrhs, const T* a_data, Int lda, const Int* ipiv_data,
                 T* b_data, Int ldb)
      : op(parse_op({2, "trans"}, trans)) {
    check_size({3, "n"}, n);
    check_size({4, "nrhs"}, nrhs);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, n, n, lda);
    ipiv = vector_operand({7, "ipiv"}, ipiv_data, n);
    b = matrix_operand({8, "b"}, "ldb", row_major, b_data, n, nrhs, ldb);
  }
  Op op;
  Operand<const T> a;
  Operand<const Int> ipiv;
  Operand<T> b;
};

template <Scalar T>
struct GesvArguments {
  GesvArguments(bool row_major, Int n, Int nrhs, T* a_data, Int lda, Int* ipiv_data, T* b_data, Int ldb) {
    check_size({2, "n"}, n);
    check_size({3, "nrhs"}, nrhs);
    a = matrix_operand({4, "a"}, "lda", row_major, a_data, n, n, lda);
    ipiv = vector_operand({6, "ipiv"}, ipiv_data, n);
    b = matrix_operand({7, "b"}, "ldb", row_major, b_data, n, nrhs, ldb);
  }
  Operand<T> a;
  Operand<Int> ipiv;
  Operand<T> b;
};

template <Scalar T>
struct GetriArguments {
  GetriArguments(bool row_major, Int n, T* a_data, Int lda, const Int* ipiv_data) {
    check_size({2, "n"}, n);
    a = matrix_operand({3, "a"}, "lda", row_major, a_data, n, n, lda);
    ipiv = vector_operand({5, "ipiv"}, ipiv_data, n);
  }
  Operand<T> a;
  Operand<const Int> ipiv;
};

template <Scalar T>
struct GeconArguments {
  GeconArguments(bool row_major, char letter, Int n, const T* a_data, Int lda, Real<T> anorm, Real<T>* rcond)
      : norm(parse_operator_norm({2, "norm"}, letter)) {
    check_size({3, "n"}, n);
    a = matrix_operand({4, "a"}, "lda", row_major, a_data, n, n, lda);
    check_estimate(anorm, rcond);
  }
  Norm norm;
  Operand<const T> a;
};

template <Scalar T>
struct LangeArguments {
  LangeArguments(bool row_major, char letter, Int m, Int n, const T* a_data, Int lda)
      : norm(parse_norm({2, "norm"}, letter)) {
    check_size({3, "m"}, m);
    check_size({4, "n"}, n);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, m, n, lda);
  }
  Norm norm;
  Operand<const T> a;
};

}  // namespace hyla
