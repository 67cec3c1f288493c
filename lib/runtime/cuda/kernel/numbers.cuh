// The kernels' arithmetic on real and complex numbers.
#pragma once

#include <cstdint>

#include "core/number.hpp"

namespace hyla::cuda {

constexpr int warp_size = 32;
constexpr unsigned all_lanes = ~0U;

template <class N>
__device__ N from_real(RealOf<N> a) {
  if constexpr (RealNumber<N>) {
    return a;
  } else {
    return {a, 0};
  }
}

// The double-precision counterpart of N.
template <class N>
using Wide = std::conditional_t<RealNumber<N>, double, Complex<double>>;

template <class To, class From>
__device__ To converted(From a) {
  if constexpr (RealNumber<To>) {
    return To(a);
  } else {
    return {RealOf<To>(a.re), RealOf<To>(a.im)};
  }
}

// The same operation on the real parts and on the imaginary parts.
template <class N, class Operation>
__device__ N by_parts(N a, N b, Operation operation) {
  if constexpr (RealNumber<N>) {
    return operation(a, b);
  } else {
    return {operation(a.re, b.re), operation(a.im, b.im)};
  }
}
template <class N>
__device__ N plus(N a, N b) {
  return by_parts(a, b, [](auto x, auto y) { return x + y; });
}
template <class N>
__device__ N minus(N a, N b) {
  return by_parts(a, b, [](auto x, auto y) { return x - y; });
}
template <class N>
__device__ N scaled(N a, RealOf<N> factor) {
  return by_parts(a, a, [=](auto x, auto /*same*/) { return x * factor; });
}

template <RealNumber R>
__device__ R square_magnitude(R a) {
  return a * a;
}
template <class R>
__device__ R square_magnitude(Complex<R> a) {
  return a.re * a.re + a.im * a.im;
}

// An integer that grows with the magnitude (of a complex number's larger part), is 0 only for zero, and holds
// the exponent.
__device__ inline unsigned magnitude_key(float a) { return __float_as_uint(a) & 0x7fffffff; }
__device__ inline unsigned magnitude_key(double a) {
  return (unsigned(__double2hiint(a)) & 0x7fffffff) | (__double2loint(a) != 0 ? 1 : 0);
}
template <class R>
__device__ unsigned magnitude_key(Complex<R> a) {
  return max(magnitude_key(a.re), magnitude_key(a.im));
}
template <RealNumber R>
__device__ int exponent_of_key(unsigned key) {
  return sizeof(R) == 4 ? int(key >> 23) - 127 : int(key >> 20) - 1023;
}

template <RealNumber R>
__device__ R times(R a, R b) {
  return a * b;
}
template <class R>
__device__ Complex<R> times(Complex<R> a, Complex<R> b) {
  return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

// c - a b
template <RealNumber R>
__device__ R minus_product(R c, R a, R b) {
  return fma(-a, b, c);
}
template <class R>
__device__ Complex<R> minus_product(Complex<R> c, Complex<R> a, Complex<R> b) {
  return {fma(a.im, b.im, fma(-a.re, b.re, c.re)), fma(-a.im, b.re, fma(-a.re, b.im, c.im))};
}

// c + a b
template <class N>
__device__ N plus_product(N c, N a, N b) {
  return minus_product(c, by_parts(a, a, [](auto x, auto /*same*/) { return -x; }), b);
}

// Newton's steps on the hardware's estimate, without the branch that `1 / a` has for extreme values.
__device__ inline float reciprocal(float a) {
  float r = 0;
  asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(r) : "f"(a));
  return fma(r, fma(-a, r, 1.0F), r);
}
__device__ inline double reciprocal(double a) {
  double r = 0;
  asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(r) : "d"(a));
  const double error = fma(-a, r, 1.0);
  r = fma(r, fma(error, error, error), r);
  return fma(r, fma(-a, r, 1.0), r);
}

// The same for 1 / sqrt(a).
__device__ inline float inverse_root(float a) {
  float r = 0;
  asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(r) : "f"(a));
  return fma(r / 2, fma(-a * r, r, 1.0F), r);
}
__device__ inline double inverse_root(double a) {
  double r = 0;
  asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(r) : "d"(a));
  const double error = fma(-a * r, r, 1.0);
  return fma(r * error, fma(error, 0.375, 0.5), r);
}

// 1 / a, or 0 where that could over- or underflow. `quotient` then divides.
template <RealNumber R>
__device__ R safe_inverse(R a) {
  constexpr R bound = sizeof(R) == 4 ? R(0x1p120) : R(0x1p1000);
  const R inverse = reciprocal(a);
  return fabs(a) > 1 / bound && fabs(a) < bound ? inverse : 0;
}
template <class R>
__device__ Complex<R> safe_inverse(Complex<R> a) {
  const R scale = safe_inverse(square_magnitude(a));
  return scale == 0 ? Complex<R>{} : Complex<R>{a.re * scale, -a.im * scale};
}

template <RealNumber R>
__device__ __attribute__((noinline)) R divide(R a, R b) {
  return a / b;
}
// Scales both sides to about 1 first, so that no square or sum leaves the range.
template <class R>
__device__ __attribute__((noinline)) Complex<R> divide(Complex<R> a, Complex<R> b) {
  int a_exponent = 0;
  int b_exponent = 0;
  frexp(fmax(fabs(a.re), fabs(a.im)), &a_exponent);
  frexp(fmax(fabs(b.re), fabs(b.im)), &b_exponent);
  a = {ldexp(a.re, -a_exponent), ldexp(a.im, -a_exponent)};
  b = {ldexp(b.re, -b_exponent), ldexp(b.im, -b_exponent)};
  const R square = b.re * b.re + b.im * b.im;
  const Complex<R> top = times(a, conjugate(b));
  return {ldexp(top.re / square, a_exponent - b_exponent), ldexp(top.im / square, a_exponent - b_exponent)};
}

template <class N>
__device__ N quotient(N a, N b, N safe_inverse_of_b) {
  return is_zero(safe_inverse_of_b) ? divide(a, b) : times(a, safe_inverse_of_b);
}

// The value of `a` in another lane of the warp. `lane` counts within groups of `width` lanes.
template <class N>
__device__ N from_lane(N a, int lane, int width = warp_size) {
  return by_parts(a, a, [=](auto x, auto /*same*/) { return __shfl_sync(all_lanes, x, lane, width); });
}

// The value of `a` in the lane whose number differs from this one's in these bits.
template <class N>
__device__ N from_partner(N a, int bits) {
  return by_parts(a, a, [=](auto x, auto /*same*/) { return __shfl_xor_sync(all_lanes, x, bits); });
}

}  // namespace hyla::cuda
