// Level-3 BLAS calls in every form, and what the system's BLAS makes of them.
#pragma once

#include "blas/call.hpp"
#include "testing/support/checks.hpp"

namespace hyla::test {

// Has the signature of a BlasFallback.
template <Scalar T>
void system_blas(const void* /*binding*/, const BlasCall& x) {
  const T alpha = scalar_from<T>(x.alpha);
  const T beta = scalar_from<T>(x.beta);
  const auto op_of = [](char letter) { return cblas_op(Op(std::string_view("NTC").find(letter))); };
  const auto* const a = static_cast<const T*>(x.a);
  const auto* const b = static_cast<const T*>(x.b);
  const CBLAS_UPLO uplo = x.uplo == 'L' ? CblasLower : CblasUpper;
  const CBLAS_SIDE side = x.side == 'L' ? CblasLeft : CblasRight;
  const CBLAS_TRANSPOSE op = op_of(x.transa);
  const auto call = [&](auto function, auto... arguments) {
    function(CblasColMajor, arguments..., static_cast<T*>(x.c), x.ldc);
  };
  const auto triangular = [&](auto function) {
    call(function, side, uplo, op, x.diag == 'U' ? CblasUnit : CblasNonUnit, x.m, x.n, cblas_scalar(alpha), a,
         x.lda);
  };
  const auto of_two = [&](auto function, auto weight, auto... options) {
    call(function, options..., cblas_scalar(alpha), a, x.lda, b, x.ldb, weight);
  };
  switch (x.routine) {
    case BlasRoutine::gemm:
      return of_two(HYLA_ROUTINE(T, cblas_, gemm), cblas_scalar(beta), op, op_of(x.transb), x.m, x.n, x.k);
    case BlasRoutine::trsm:
      return triangular(HYLA_ROUTINE(T, cblas_, trsm));
    case BlasRoutine::trmm:
      return triangular(HYLA_ROUTINE(T, cblas_, trmm));
    case BlasRoutine::symm:
      return of_two(HYLA_ROUTINE(T, cblas_, symm), cblas_scalar(beta), side, uplo, x.m, x.n);
    case BlasRoutine::hemm:
      return of_two(HYLA_H_ROUTINE(T, cblas_, mm), cblas_scalar(beta), side, uplo, x.m, x.n);
    case BlasRoutine::syrk:
      return call(HYLA_ROUTINE(T, cblas_, syrk), uplo, op, x.n, x.k, cblas_scalar(alpha), a, x.lda,
                  cblas_scalar(beta));
    case BlasRoutine::herk:
      return call(HYLA_H_ROUTINE(T, cblas_, rk), uplo, op, x.n, x.k, std::real(alpha), a, x.lda,
                  std::real(beta));
    case BlasRoutine::syr2k:
      return of_two(HYLA_ROUTINE(T, cblas_, syr2k), cblas_scalar(beta), uplo, op, x.n, x.k);
    case BlasRoutine::her2k:
      return of_two(HYLA_H_ROUTINE(T, cblas_, r2k), std::real(beta), uplo, op, x.n, x.k);
  }
}

inline const std::vector<BlasRoutine> all_blas_routines{
    BlasRoutine::gemm, BlasRoutine::trsm, BlasRoutine::trmm,  BlasRoutine::symm, BlasRoutine::hemm,
    BlasRoutine::syrk, BlasRoutine::herk, BlasRoutine::syr2k, BlasRoutine::her2k};

// Every side, triangle and transpose of these routines, on square matrices of this order.
template <Scalar T>
std::vector<BlasCall> blas_forms(Index order, const std::vector<BlasRoutine>& routines = all_blas_routines) {
  std::vector<BlasCall> forms;
  for (const BlasRoutine routine : routines) {
    BlasCall form{.routine = routine,
                  .precision = precision_letter<T>,
                  .m = order,
                  .n = order,
                  .k = order,
                  .alpha = 1,
                  .lda = order,
                  .ldb = order,
                  .ldc = order};
    const bool is_gemm = routine == BlasRoutine::gemm;
    const auto choices = [](bool taken, std::string_view all) {
      return all.substr(0, taken ? all.size() : 1);
    };
    for (const char transa : choices(form.form() != BlasForm::symm, ComplexScalar<T> ? "NTC" : "NT")) {
      for (const char other : std::string_view(is_gemm ? "NC" : "LU")) {
        for (const char side : choices(form.has_side(), "LR")) {
          form.transa = transa;
          form.side = side;
          (is_gemm ? form.transb : form.uplo) = other;
          if (form.is_valid() && (ComplexScalar<T> || !is_hermitian(routine))) forms.push_back(form);
        }
      }
    }
  }
  return forms;
}

inline std::string name_of(const BlasCall& form) {
  return text("routine ", int(form.routine), ' ', form.side, form.uplo, form.transa, form.transb, form.diag);
}

}  // namespace hyla::test
