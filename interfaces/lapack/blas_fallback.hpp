// BLAS's calling conventions, and the call of the program's own BLAS on a part of the work.
#pragma once

#include "blas/call.hpp"
#include "lapack/arguments.hpp"

namespace hyla::drop_in {

// CBLAS numbers each option's choices in a row.
struct CblasOption {
  int first;
  std::string_view letters;

  char letter(int number) const {
    return number >= first && number - first < int(letters.size()) ? letters[number - first] : '?';
  }
  int number(char letter) const { return first + int(letters.find(letter)); }
};
constexpr CblasOption cblas_ops{111, "NTC"};
constexpr CblasOption cblas_uplos{121, "UL"};
constexpr CblasOption cblas_diagonals{131, "NU"};
constexpr CblasOption cblas_sides{141, "LR"};

template <class T, BlasRoutine Routine>
using AlphaOf = std::conditional_t<Routine == BlasRoutine::herk, Real<T>, T>;
template <class T, BlasRoutine Routine>
using BetaOf = std::conditional_t<Routine == BlasRoutine::her2k, Real<T>, AlphaOf<T, Routine>>;

// CBLAS takes real scalars by value and complex ones by address.
template <class W>
using Passed = std::conditional_t<ComplexScalar<W>, const W*, W>;

template <class W>
W received(Passed<W> value) {
  if constexpr (ComplexScalar<W>) {
    return *value;
  } else {
    return value;
  }
}

inline void set_operands(BlasCall& call, std::complex<double> alpha, const void* a, Index lda,
                         std::complex<double> beta, void* c, Index ldc) {
  call.alpha = alpha;
  call.a = a;
  call.lda = lda;
  call.beta = beta;
  call.c = c;
  call.ldc = ldc;
}

// The integers are 64 bits wide, which a BLAS of either width reads correctly.
template <class T, BlasRoutine Routine, bool Cblas>
void call_fallback(const void* binding, const BlasCall& x) {
  const auto call = [&](auto... arguments) {
    static_cast<const Binding*>(binding)->forward<void>(arguments...);
  };
  const auto alpha = scalar_from<AlphaOf<T, Routine>>(x.alpha);
  [[maybe_unused]] const auto beta = scalar_from<BetaOf<T, Routine>>(x.beta);
  [[maybe_unused]] constexpr int columns = HYLA_COL_MAJOR;
  [[maybe_unused]] constexpr std::size_t one = string_length;
  constexpr BlasForm form = form_of(Routine);
  if constexpr (form == BlasForm::gemm && Cblas) {
    call(columns, cblas_ops.number(x.transa), cblas_ops.number(x.transb), x.m, x.n, x.k, cblas_scalar(alpha),
         x.a, x.lda, x.b, x.ldb, cblas_scalar(beta), x.c, x.ldc);
  } else if constexpr (form == BlasForm::gemm) {
    call(&x.transa, &x.transb, &x.m, &x.n, &x.k, &alpha, x.a, &x.lda, x.b, &x.ldb, &beta, x.c, &x.ldc, one,
         one);
  } else if constexpr (form == BlasForm::trsm && Cblas) {
    call(columns, cblas_sides.number(x.side), cblas_uplos.number(x.uplo), cblas_ops.number(x.transa),
         cblas_diagonals.number(x.diag), x.m, x.n, cblas_scalar(alpha), x.a, x.lda, x.c, x.ldc);
  } else if constexpr (form == BlasForm::trsm) {
    call(&x.side, &x.uplo, &x.transa, &x.diag, &x.m, &x.n, &alpha, x.a, &x.lda, x.c, &x.ldc, one, one, one,
         one);
  } else if constexpr (form == BlasForm::symm && Cblas) {
    call(columns, cblas_sides.number(x.side), cblas_uplos.number(x.uplo), x.m, x.n, cblas_scalar(alpha), x.a,
         x.lda, x.b, x.ldb, cblas_scalar(beta), x.c, x.ldc);
  } else if constexpr (form == BlasForm::symm) {
    call(&x.side, &x.uplo, &x.m, &x.n, &alpha, x.a, &x.lda, x.b, &x.ldb, &beta, x.c, &x.ldc, one, one);
  } else if constexpr (form == BlasForm::syr2k && Cblas) {
    call(columns, cblas_uplos.number(x.uplo), cblas_ops.number(x.transa), x.n, x.k, cblas_scalar(alpha), x.a,
         x.lda, x.b, x.ldb, cblas_scalar(beta), x.c, x.ldc);
  } else if constexpr (form == BlasForm::syr2k) {
    call(&x.uplo, &x.transa, &x.n, &x.k, &alpha, x.a, &x.lda, x.b, &x.ldb, &beta, x.c, &x.ldc, one, one);
  } else if constexpr (Cblas) {
    call(columns, cblas_uplos.number(x.uplo), cblas_ops.number(x.transa), x.n, x.k, cblas_scalar(alpha), x.a,
         x.lda, cblas_scalar(beta), x.c, x.ldc);
  } else {
    call(&x.uplo, &x.transa, &x.n, &x.k, &alpha, x.a, &x.lda, &beta, x.c, &x.ldc, one, one);
  }
}

}  // namespace hyla::drop_in
