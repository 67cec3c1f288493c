/** @file
 * LU solves of small matrices by one thread, in registers: for use inside your own kernels, and on the host.
 * Hyla's batches use the same routines. Header only; it needs C++17, and no CUDA on the host.
 *
 * T is float, double, or a complex type with real(), imag() and the arithmetic operators, such as
 * cuda::std::complex. Matrices are column-major: a[j][i] is row i of column j. Pivots and the results are
 * LAPACK's. No array is indexed by a run-time value, so all stays in registers up to about N = 8. */
#ifndef HYLA_SMALL_CUH
#define HYLA_SMALL_CUH

#include <cfloat>
#include <cmath>
#include <type_traits>

#ifdef __CUDACC__
#define HYLA_SMALL __host__ __device__ __forceinline__
#else
#define HYLA_SMALL inline
#endif

#ifdef __CUDA_ARCH__
#define HYLA_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && !defined(__CUDACC__)
#define HYLA_UNROLL _Pragma("GCC unroll 8")
#else
#define HYLA_UNROLL
#endif

/** LU solves by one thread: see hyla/small.cuh. */
namespace hyla::small {

/* |re| + |im|, by which LAPACK chooses pivots. */
template <class T>
HYLA_SMALL auto pivot_size(T a) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::fabs(a);
  } else {
    return std::fabs(a.real()) + std::fabs(a.imag());
  }
}

/* Divides by multiplying, also by a subnormal number, whose reciprocal would overflow. */
template <class T>
class Divisor {
  using Real = decltype(pivot_size(T{}));

 public:
  HYLA_SMALL explicit Divisor(T by)
      : scale_(pivot_size(by) < Real(sizeof(Real) == 4 ? FLT_MIN : DBL_MIN) ? Real(0x1p60) : Real(1)),
        inverse_(T(1) / (by * scale_)) {}
  HYLA_SMALL T divide(T a) const { return a * scale_ * inverse_; }

 private:
  Real scale_;
  T inverse_;
};

/* Swaps x[i] with x[pivot - 1], which is not above it. */
template <class T, int N>
HYLA_SMALL void swap_with_pivot(T (&x)[N], int i, int pivot) {
  const T first = x[i];
  HYLA_UNROLL
  for (int k = 0; k < N; k++) {
    if (k <= i) continue;
    x[i] = k + 1 == pivot ? x[k] : x[i];
    x[k] = k + 1 == pivot ? first : x[k];
  }
}

/** P A = L U with partial pivoting.
 * @param a A. Overwritten by L, less its unit diagonal, and U.
 * @param ipiv Gets the pivots, counted from 1.
 * @inthread Returns 0, or i > 0 if U(i, i) is the first exact zero. */
template <class T, int N>
HYLA_SMALL int getrf(T (&a)[N][N], int (&ipiv)[N]) {
  int info = 0;
  HYLA_UNROLL
  for (int j = 0; j < N; j++) {
    auto largest = pivot_size(a[j][j]);
    ipiv[j] = j + 1;
    HYLA_UNROLL
    for (int i = j + 1; i < N; i++) {
      const auto size = pivot_size(a[j][i]);
      ipiv[j] = size > largest ? i + 1 : ipiv[j];
      largest = size > largest ? size : largest;
    }
    if (ipiv[j] != j + 1) {
      HYLA_UNROLL
      for (int k = 0; k < N; k++) swap_with_pivot(a[k], j, ipiv[j]);
    }
    if (largest == 0 && info == 0) info = j + 1;
    const Divisor<T> pivot(largest == 0 ? T(1) : a[j][j]);
    HYLA_UNROLL
    for (int i = j + 1; i < N; i++) {
      a[j][i] = pivot.divide(a[j][i]);
      HYLA_UNROLL
      for (int k = j + 1; k < N; k++) a[k][i] = a[k][i] - a[j][i] * a[k][j];
    }
  }
  return info;
}

/** Solves A x = b from getrf's results.
 * @param a,ipiv What getrf() gave.
 * @param b Overwritten by x.
 * @inthread None: U must be regular. */
template <class T, int N>
HYLA_SMALL void getrs(const T (&a)[N][N], const int (&ipiv)[N], T (&b)[N]) {
  HYLA_UNROLL
  for (int j = 0; j < N; j++) swap_with_pivot(b, j, ipiv[j]);
  HYLA_UNROLL
  for (int j = 0; j < N; j++) {
    HYLA_UNROLL
    for (int i = j + 1; i < N; i++) b[i] = b[i] - a[j][i] * b[j];
  }
  HYLA_UNROLL
  for (int j = N - 1; j >= 0; j--) {
    b[j] = Divisor<T>(a[j][j]).divide(b[j]);
    HYLA_UNROLL
    for (int i = 0; i < j; i++) b[i] = b[i] - a[j][i] * b[j];
  }
}

/** Solves A x = b by LU.
 * @param a,ipiv A, and room for the pivots. They get what getrf() gives.
 * @param b Overwritten by x.
 * @inthread Returns 0, or i > 0 if U(i, i) is exactly zero; `b` is then unchanged. */
template <class T, int N>
HYLA_SMALL int gesv(T (&a)[N][N], int (&ipiv)[N], T (&b)[N]) {
  const int info = getrf(a, ipiv);
  if (info == 0) getrs(a, ipiv, b);
  return info;
}

}  // namespace hyla::small

#endif
