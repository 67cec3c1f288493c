// The arguments of the routines that take one triangle of a matrix, checked in LAPACK's order.
#pragma once

#include "common/arguments.hpp"

namespace hyla {

// potrf, potri and pocon.
template <class T>
struct HermitianArguments {
  HermitianArguments(bool row_major, char uplo, Int n, T* a_data, Int lda)
      : half(parse_half({2, "uplo"}, uplo)) {
    check_size({3, "n"}, n);
    a = matrix_operand({4, "a"}, "lda", row_major, a_data, n, n, lda);
  }
  Uplo half;
  Operand<T> a;
};

// potrs, where A is const, and posv.
template <class A>
struct HermitianSystemArguments {
  using T = std::remove_const_t<A>;
  HermitianSystemArguments(bool row_major, char uplo, Int n, Int nrhs, A* a_data, Int lda, T* b_data, Int ldb)
      : half(parse_half({2, "uplo"}, uplo)) {
    check_size({3, "n"}, n);
    check_size({4, "nrhs"}, nrhs);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, n, n, lda);
    b = matrix_operand({7, "b"}, "ldb", row_major, b_data, n, nrhs, ldb);
  }
  Uplo half;
  Operand<A> a;
  Operand<T> b;
};

template <Scalar T>
struct TrtrsArguments {
  TrtrsArguments(bool row_major, char uplo, char trans, char diag, Int n, Int nrhs, const T* a_data, Int lda,
                 T* b_data, Int ldb)
      : half(parse_half({2, "uplo"}, uplo)),
        op(parse_op({3, "trans"}, trans)),
        diagonal(parse_diagonal({4, "diag"}, diag)) {
    check_size({5, "n"}, n);
    check_size({6, "nrhs"}, nrhs);
    a = matrix_operand({7, "a"}, "lda", row_major, a_data, n, n, lda);
    b = matrix_operand({9, "b"}, "ldb", row_major, b_data, n, nrhs, ldb);
  }
  Uplo half;
  Op op;
  Diagonal diagonal;
  Operand<const T> a;
  Operand<T> b;
};

template <Scalar T>
struct TrtriArguments {
  TrtriArguments(bool row_major, char uplo, char diag, Int n, T* a_data, Int lda)
      : half(parse_half({2, "uplo"}, uplo)), diagonal(parse_diagonal({3, "diag"}, diag)) {
    check_size({4, "n"}, n);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, n, n, lda);
  }
  Uplo half;
  Diagonal diagonal;
  Operand<T> a;
};

}  // namespace hyla
