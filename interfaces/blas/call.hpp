// A level-3 BLAS call, as the drop-in offers it to libhyla. Private to the two, which come from one build.
#pragma once

#include <algorithm>
#include <complex>
#include <string_view>

#include "core/scalar.hpp"
#include "hyla/types.h"

namespace hyla {

enum class BlasRoutine { gemm, trsm, syrk, herk };

// Column-major, with Fortran's letters in capitals. c is the m x n result: for trsm its B.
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
  Index k = 0;  // for trsm, the triangle's order
  std::complex<double> alpha = 0;
  std::complex<double> beta = 0;
  const void* a = nullptr;
  Index lda = 1;
  const void* b = nullptr;
  Index ldb = 1;
  void* c = nullptr;
  Index ldc = 1;

  bool fills_one_triangle() const { return routine == BlasRoutine::syrk || routine == BlasRoutine::herk; }

  // By reference BLAS's rules.
  bool is_valid() const {
    const auto among = [](char letter, std::string_view all) {
      return all.find(letter) != std::string_view::npos;
    };
    const auto spans = [](Index stride, Index rows) { return stride >= std::max<Index>(1, rows); };
    const bool complex = precision == 'c' || precision == 'z';
    const char* const ops =
        !fills_one_triangle() || !complex ? "NTC" : (routine == BlasRoutine::herk ? "NC" : "NT");
    return among(side, "LR") && among(uplo, "LU") && among(transa, ops) && among(transb, "NTC") &&
           among(diag, "NU") && std::min({m, n, k}) >= 0 && spans(ldc, m) &&
           spans(lda, transa == 'N' && routine != BlasRoutine::trsm ? m : k) &&
           (routine != BlasRoutine::gemm || spans(ldb, transb == 'N' ? k : n));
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
