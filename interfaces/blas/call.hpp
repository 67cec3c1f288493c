// A level-3 BLAS call, as the drop-in offers it to libhyla. Private to the two, which come from one build.
#pragma once

#include <algorithm>
#include <array>
#include <complex>
#include <string_view>

#include "core/scalar.hpp"
#include "hyla/types.h"

namespace hyla {

enum class BlasRoutine { gemm, trsm, trmm, symm, hemm, syrk, herk, syr2k, her2k };

// Routines of one form take the same arguments.
enum class BlasForm { gemm, trsm, symm, syrk, syr2k };

constexpr BlasForm form_of(BlasRoutine routine) {
  using enum BlasForm;
  return std::array{gemm, trsm, trsm, symm, symm, syrk, syrk, syr2k, syr2k}[int(routine)];
}
constexpr bool is_hermitian(BlasRoutine routine) {
  return routine == BlasRoutine::hemm || routine == BlasRoutine::herk || routine == BlasRoutine::her2k;
}
// Its work, as a part of that of gemm with the same m, n and k.
constexpr double share_of_gemm(BlasRoutine routine) {
  return form_of(routine) == BlasForm::trsm || form_of(routine) == BlasForm::syrk ? 0.5 : 1;
}

// Column-major, with Fortran's letters in capitals. c is the m x n result: for trsm and trmm their B.
struct BlasCall {
  BlasRoutine routine;
  char precision;
  char side = 'L';
  char uplo = 'L';
  char transa = 'N';
  char transb = 'N';
  char diag = 'N';
  Index m = 0;
  Index n = 0;
  Index k = 0;  // where there is a side, the order of A
  std::complex<double> alpha = 0;
  std::complex<double> beta = 0;
  const void* a = nullptr;
  Index lda = 1;
  const void* b = nullptr;
  Index ldb = 1;
  void* c = nullptr;
  Index ldc = 1;

  BlasForm form() const { return form_of(routine); }
  bool fills_one_triangle() const { return form() == BlasForm::syrk || form() == BlasForm::syr2k; }
  bool has_side() const { return form() == BlasForm::trsm || form() == BlasForm::symm; }

  // By reference BLAS's rules.
  bool is_valid() const {
    const auto among = [](char letter, std::string_view all) {
      return all.find(letter) != std::string_view::npos;
    };
    const auto spans = [](Index stride, Index rows) { return stride >= std::max<Index>(1, rows); };
    const bool complex = precision == 'c' || precision == 'z';
    const char* const ops = !fills_one_triangle() || !complex ? "NTC" : (is_hermitian(routine) ? "NC" : "NT");
    const Index rows_of_a = transa == 'N' && !has_side() ? m : k;
    const std::array<Index, 5> rows_of_b{transb == 'N' ? k : n, 0, m, 0, rows_of_a};
    return among(side, "LR") && among(uplo, "LU") && among(transa, ops) && among(transb, "NTC") &&
           among(diag, "NU") && std::min({m, n, k}) >= 0 && spans(ldc, m) && spans(lda, rows_of_a) &&
           spans(ldb, rows_of_b[int(form())]);
  }
};

template <Scalar T>
T scalar_from(std::complex<double> weight) {
  if constexpr (ComplexScalar<T>) {
    return T(weight);
  } else {
    return T(weight.real());
  }
}

// Calls the fallback BLAS, which is the one that the program would use without the drop-in, for the CPU's
// part of a call.
struct BlasFallback {
  const void* binding;
  void (*call)(const void* binding, const BlasCall& part);

  void operator()(const BlasCall& part) const { call(binding, part); }
};

}  // namespace hyla

// Runs a valid call, and answers in the Offer that the drop-in has presented on this thread. The number in
// the name changes with the structures above.
extern "C" HYLA_API void hyla_private_blas_1(const hyla::BlasCall* call, const hyla::BlasFallback* fallback);
