// The system's BLAS and LAPACKE, by scalar type.
#pragma once

#include <atomic>
#include <complex>
#include <string>

#include "core/checks.hpp"
#include "core/matrix.hpp"

// LAPACKE's own way to ask for C++ complex types.
#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <cblas.h>
#include <lapacke.h>

// In a wheel the system's LAPACK has a prefix to its names, and macros that add it stand for the plain ones.
#ifndef HYLA_SYSTEM_PREFIX
#define HYLA_SYSTEM_PREFIX ""
#endif

// libhyla calls the system's functions only through these macros, which look each up at its first call.
#define HYLA_SYSTEM_FUNCTION(name) HYLA_SYSTEM_FUNCTION_NAMED(name)
#define HYLA_SYSTEM_FUNCTION_NAMED(name)                          \
  ([] {                                                           \
    static constinit hyla::SystemFunction function(#name);        \
    return reinterpret_cast<decltype(&name)>(function.address()); \
  })
// Picks the function for T's precision.
#define HYLA_SYSTEM(T, s, d, c, z)                                                                 \
  hyla::by_precision<T>(HYLA_SYSTEM_FUNCTION(s), HYLA_SYSTEM_FUNCTION(d), HYLA_SYSTEM_FUNCTION(c), \
                        HYLA_SYSTEM_FUNCTION(z))()
#define HYLA_LAPACKE(T, name) \
  HYLA_SYSTEM(T, LAPACKE_s##name, LAPACKE_d##name, LAPACKE_c##name, LAPACKE_z##name)
#define HYLA_CBLAS(T, name) HYLA_SYSTEM(T, cblas_s##name, cblas_d##name, cblas_c##name, cblas_z##name)

namespace hyla {

// A function of the BLAS or LAPACKE that Hyla computes with on the CPU. Those are the program's own if it has
// any with 32-bit integers, and else the ones that Hyla was built with.
class SystemFunction {
 public:
  constexpr explicit SystemFunction(const char* name) : name_(name) {}

  // Throws if there is none.
  void* address() {
    void* const known = address_.load(std::memory_order_acquire);
    return known != nullptr ? known : look_up();
  }

 private:
  void* look_up();

  const char* name_;
  std::atomic<void*> address_ = nullptr;
};

// Whether LAPACKE's check for NaN is on. The program may have turned it off.
bool lapacke_checks_nan();

std::string describe_system_lapack();

// The options as LAPACK and CBLAS spell them.
inline char letter_of(Uplo uplo) { return uplo == Uplo::lower ? 'L' : 'U'; }
inline char letter_of(Side side) { return side == Side::left ? 'L' : 'R'; }
inline char letter_of(Diagonal diagonal) { return diagonal == Diagonal::unit ? 'U' : 'N'; }
inline char letter_of(Norm norm) { return "M1IF"[int(norm)]; }
// The adjoint of a real matrix is 'T', since some routines refuse 'C' for it.
template <Scalar T>
char letter_of(Op op) {
  return (ComplexScalar<T> ? "NTC" : "NTT")[int(op)];
}

inline CBLAS_UPLO cblas_uplo(Uplo uplo) { return uplo == Uplo::lower ? CblasLower : CblasUpper; }
inline CBLAS_TRANSPOSE cblas_op(Op op) {
  if (op == Op::none) return CblasNoTrans;
  return op == Op::transpose ? CblasTrans : CblasConjTrans;
}

// How many entries to allocate for a packed matrix that the system's LAPACK may get. OpenBLAS 0.3.21's
// complex gemv loads one entry past its vector, and past a row that entry lies in one more column.
template <class T>
constexpr Index entries_for_lapack(Index rows, Index cols) {
  return rows * (ComplexScalar<T> ? cols + 1 : cols);
}

}  // namespace hyla
