// Scalars and matrices as kernels see them. Code that is compiled for both executors uses these too.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/checks.hpp"
#include "core/view.hpp"

#ifdef __CUDACC__
#define HYLA_ANYWHERE __host__ __device__ __forceinline__
// A kernel loads both parts of a complex number at once. A caller's host array need not be aligned for that.
#define HYLA_COMPLEX_ALIGNMENT(R) (2 * sizeof(R))
#define HYLA_NUMBERS numbers_in_kernels
#else
#define HYLA_ANYWHERE inline
#define HYLA_COMPLEX_ALIGNMENT(R) alignof(R)
#define HYLA_NUMBERS numbers_on_host
#endif

#define HYLA_PRAGMA(words) _Pragma(#words)
#ifdef __CUDA_ARCH__
#define HYLA_UNROLL_BY(times) HYLA_PRAGMA(unroll times)
#else
#define HYLA_UNROLL_BY(times)
#endif

namespace hyla {
inline namespace HYLA_NUMBERS {

// Stored as std::complex is. It compiles far faster than cuda::std::complex, and has what hyla::small asks
// for.
template <class R>
struct alignas(HYLA_COMPLEX_ALIGNMENT(R)) Complex {
  Complex() = default;
  HYLA_ANYWHERE explicit Complex(R real) : re(real), im(0) {}
  HYLA_ANYWHERE Complex(R real, R imaginary) : re(real), im(imaginary) {}

  HYLA_ANYWHERE R real() const { return re; }
  HYLA_ANYWHERE R imag() const { return im; }
  HYLA_ANYWHERE Complex operator+(Complex b) const { return {re + b.re, im + b.im}; }
  HYLA_ANYWHERE Complex operator-(Complex b) const { return {re - b.re, im - b.im}; }
  HYLA_ANYWHERE Complex operator*(R b) const { return {re * b, im * b}; }
  HYLA_ANYWHERE Complex operator*(Complex b) const { return {re * b.re - im * b.im, re * b.im + im * b.re}; }

  // Smith's method, which does not square the divisor.
  HYLA_ANYWHERE Complex operator/(Complex b) const {
    const bool flat = std::fabs(b.re) >= std::fabs(b.im);
    const R larger = flat ? b.re : b.im;
    const R ratio = (flat ? b.im : b.re) / larger;
    return *this * (flat ? Complex(1, -ratio) : Complex(ratio, -1)) * (1 / (1 + ratio * ratio) / larger);
  }

  R re;
  R im;
};

template <class T>
struct NumberOf {
  using Type = T;
};
template <class R>
struct NumberOf<std::complex<R>> {
  using Type = Complex<R>;
};
template <class T>
struct NumberOf<const T> {
  using Type = const typename NumberOf<T>::Type;
};
// The kernels' type for the scalar T. They call it N.
template <class T>
using Number = typename NumberOf<T>::Type;

template <Scalar T>
Number<T> number_of(T value) {
  if constexpr (ComplexScalar<T>) {
    return {value.real(), value.imag()};
  } else {
    return value;
  }
}

template <class N>
concept RealNumber = std::is_floating_point_v<N>;

template <RealNumber R>
HYLA_ANYWHERE R real_part(R a) {
  return a;
}
template <class R>
HYLA_ANYWHERE R real_part(Complex<R> a) {
  return a.re;
}
template <class N>
using RealOf = decltype(real_part(N{}));

template <RealNumber R>
HYLA_ANYWHERE R imaginary_part(R /*a*/) {
  return 0;
}
template <class R>
HYLA_ANYWHERE R imaginary_part(Complex<R> a) {
  return a.im;
}

template <RealNumber R>
HYLA_ANYWHERE R conjugate(R a) {
  return a;
}
template <class R>
HYLA_ANYWHERE Complex<R> conjugate(Complex<R> a) {
  return {a.re, -a.im};
}
template <class N>
HYLA_ANYWHERE N conjugate_if(bool condition, N a) {
  return condition ? conjugate(a) : a;
}

template <RealNumber R>
HYLA_ANYWHERE bool is_zero(R a) {
  return a == 0;
}
template <class R>
HYLA_ANYWHERE bool is_zero(Complex<R> a) {
  return a.re == 0 && a.im == 0;
}

// The entry across the diagonal.
template <class N>
HYLA_ANYWHERE N mirrored(Symmetry symmetry, N a) {
  return conjugate_if(symmetry == Symmetry::hermitian, a);
}

// a / b. A real divisor divides each part, which is exact where the quotient is.
template <class N>
HYLA_ANYWHERE N over(N a, N b) {
  if constexpr (!RealNumber<N>) {
    if (b.im == 0) return {a.re / b.re, a.im / b.re};
  }
  return a / b;
}

// A matrix with a step for each index, so that one kernel serves transposed and reversed views too.
template <class N, class Step = Index>
struct Strided {
  N* data;
  int rows;
  int cols;
  Step row_step;
  Step col_step;

  HYLA_ANYWHERE N& operator()(Step row, Step col = 0) const { return data[row * row_step + col * col_step]; }

  HYLA_ANYWHERE Strided transposed() const { return {data, cols, rows, col_step, row_step}; }
  Strided upside_down() const { return {data + (rows - 1) * row_step, rows, cols, -row_step, col_step}; }
  Strided mirrored() const { return transposed().upside_down().transposed(); }
};

template <class T>
Strided<Number<T>> strided(Matrix<T> a) {
  return {reinterpret_cast<Number<T>*>(a.data), narrow<int>(a.rows), narrow<int>(a.cols), 1, a.stride};
}

template <class T>
Strided<Number<T>> strided(View<T> a) {
  Strided<Number<T>> seen = strided(a.stored);
  if (a.orientation.reversed) seen = seen.upside_down().mirrored();
  return a.transposed() ? seen.transposed() : seen;
}

}  // namespace HYLA_NUMBERS
}  // namespace hyla
