// The operands of the batch routines, which are compiled for both executors.
#pragma once

#include "core/number.hpp"
#include "hyla/small.cuh"
#include "lapack/batch/problem.hpp"

namespace hyla::batch {

template <class R>
HYLA_ANYWHERE int exponent_of(R a) {
  int exponent = 0;
  std::frexp(a, &exponent);
  return exponent;
}

template <class N>
HYLA_ANYWHERE N times_power_of_two(N a, int exponent) {
  if constexpr (std::is_floating_point_v<N>) {
    return std::ldexp(a, exponent);
  } else {
    return N(std::ldexp(a.re, exponent), std::ldexp(a.im, exponent));
  }
}

template <class N>
HYLA_ANYWHERE void trade(N& x, N& y) {
  const N kept = x;
  x = y;
  y = kept;
}

// A Batch as kernels see it.
template <class N>
struct StridedBatch {
  template <class T>
  explicit StridedBatch(Batch<T> batch)
      : first(strided(batch.first)), step(batch.entries() > 0 ? batch.step : 0) {}

  HYLA_ANYWHERE Strided<N> operator[](Index k) const {
    return {first.data + k * step, first.rows, first.cols, first.row_step, first.col_step};
  }

  Strided<N> first{};
  Index step;
};

// A BatchProblem as kernels take it. If one triangle of A is stored, it is seen as the lower one.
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
  StridedBatch<N> a;
  StridedBatch<N> b;
  StridedBatch<N> tau;
  StridedBatch<Int> ipiv;
  Int* info;
};

template <Scalar T>
using OperandsOf = Operands<Number<T>>;

}  // namespace hyla::batch
