// Numbers and matrices for the batch routines, which are compiled for both executors.
#pragma once

#include "hyla/small.cuh"
#include "lapack/batch/problem.hpp"

namespace hyla::batch {

// A complex number that device code can use, with what hyla::small asks for.
template <class R>
struct Cartesian {
  Cartesian() = default;
  HYLA_SMALL explicit Cartesian(R real, R imaginary = 0) : re(real), im(imaginary) {}

  HYLA_SMALL R real() const { return re; }
  HYLA_SMALL R imag() const { return im; }

  HYLA_SMALL Cartesian operator+(Cartesian b) const { return Cartesian(re + b.re, im + b.im); }
  HYLA_SMALL Cartesian operator-(Cartesian b) const { return Cartesian(re - b.re, im - b.im); }
  HYLA_SMALL Cartesian operator*(R b) const { return Cartesian(re * b, im * b); }
  HYLA_SMALL Cartesian operator*(Cartesian b) const {
    return Cartesian(re * b.re - im * b.im, re * b.im + im * b.re);
  }
  // Smith's way, which does not square the divisor.
  HYLA_SMALL Cartesian operator/(Cartesian b) const {
    const bool flat = std::fabs(b.re) >= std::fabs(b.im);
    const R larger = flat ? b.re : b.im;
    const R ratio = (flat ? b.im : b.re) / larger;
    return *this * (flat ? Cartesian(1, -ratio) : Cartesian(ratio, -1)) * (1 / (1 + ratio * ratio) / larger);
  }

  R re;
  R im;
};

template <class T>
struct NumberFor {
  using Type = T;
};
template <class R>
struct NumberFor<std::complex<R>> {
  using Type = Cartesian<R>;
};

template <class N>
using RealPart = decltype(small::pivot_size(N{}));

template <class N>
HYLA_SMALL RealPart<N> real(N a) {
  if constexpr (std::is_floating_point_v<N>) {
    return a;
  } else {
    return a.re;
  }
}

template <class N>
HYLA_SMALL N conj(N a, bool wanted = true) {
  if constexpr (!std::is_floating_point_v<N>) a.im = wanted ? -a.im : a.im;
  return a;
}

template <class N>
HYLA_SMALL bool is_zero(N a) {
  return small::pivot_size(a) == 0;
}

template <class R>
HYLA_SMALL int exponent_of(R a) {
  int exponent = 0;
  std::frexp(a, &exponent);
  return exponent;
}

template <class N>
HYLA_SMALL N times_power_of_two(N a, int exponent) {
  if constexpr (std::is_floating_point_v<N>) {
    return std::ldexp(a, exponent);
  } else {
    return N(std::ldexp(a.re, exponent), std::ldexp(a.im, exponent));
  }
}

template <class N>
HYLA_SMALL void trade(N& x, N& y) {
  const N kept = x;
  x = y;
  y = kept;
}

template <class N>
struct Block {
  N* data;
  int rows;
  int cols;
  Index row_step;
  Index col_step;

  HYLA_SMALL N& operator()(int row, int col = 0) const { return data[row * row_step + col * col_step]; }
  HYLA_SMALL Block transposed() const { return {data, cols, rows, col_step, row_step}; }
};

template <class N>
struct Blocks {
  template <class T>
  explicit Blocks(Batch<T> batch) : step(batch.entries() > 0 ? batch.step : 0) {
    const Matrix<T> a = batch.first.stored;
    first = {reinterpret_cast<N*>(a.data), int(a.rows), int(a.cols), 1, a.stride};
    if (batch.first.transposed) first = first.transposed();
  }

  HYLA_SMALL Block<N> operator[](Index k) const {
    return {first.data + k * step, first.rows, first.cols, first.row_step, first.col_step};
  }

  Block<N> first{};
  Index step;
};

// A BatchProblem as kernels take it. If half of A is stored, it is seen as the lower one.
template <class N>
struct Operands {
  template <Scalar T>
  explicit Operands(const BatchProblem<T>& problem)
      : routine(problem.routine),
        op(problem.op),
        mirrored(problem.stores_triangle() && problem.uplo == Uplo::upper),
        count(problem.count),
        a(problem.a),
        b(problem.b),
        tau(problem.tau),
        ipiv(problem.ipiv),
        info(problem.info.first.stored.data) {
    if (mirrored) a.first = a.first.transposed();
  }

  BatchRoutine routine;
  Op op;
  bool mirrored;
  Index count;
  Blocks<N> a;
  Blocks<N> b;
  Blocks<N> tau;
  Blocks<Int> ipiv;
  Int* info;
};

template <Scalar T>
using OperandsOf = Operands<typename NumberFor<T>::Type>;

}  // namespace hyla::batch
