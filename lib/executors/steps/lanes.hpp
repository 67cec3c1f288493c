// A step is a little work for each of many indices, written once for both executors. The `Lanes` that it is
// called with share the work on one index: a warp on the GPU, and one thread on the host.
//
//   lanes.visit(range, f)     calls f on this lane's part of the range
//   lanes.reduce(value, f)    combines all lanes' values, and gives each lane the result
//   lanes.leads()             true for one of them
#pragma once

#include <cmath>

#include "core/view.hpp"

#ifdef __CUDACC__
#define HYLA_STEP __device__
#else
#define HYLA_STEP
#endif

namespace hyla::steps {

template <class Lanes, class V>
HYLA_STEP V sum(Lanes lanes, V value) {
  return lanes.reduce(value, [](V a, V b) { return a + b; });
}

template <class Lanes, class V>
HYLA_STEP V least(Lanes lanes, V value) {
  return lanes.reduce(value, [](V a, V b) { return a < b ? a : b; });
}

// A view's entries as real numbers, so that one step serves a real and a complex precision.
template <class R>
struct Entries {
  template <Scalar T>
  explicit Entries(View<T> a)
      : data(reinterpret_cast<R*>(a.stored.data)),
        complex(ComplexScalar<T>),
        row_step((complex ? 2 : 1) * (a.orientation.transposed ? a.stored.stride : 1)),
        col_step((complex ? 2 : 1) * (a.orientation.transposed ? 1 : a.stored.stride)) {}
  template <Scalar T>
  explicit Entries(Matrix<T> a) : Entries(View<T>{a, {}}) {}

  HYLA_STEP R* at(Index row, Index col) const { return data + row * row_step + col * col_step; }
  HYLA_STEP R real(Index row, Index col) const { return at(row, col)[0]; }
  HYLA_STEP R imaginary(Index row, Index col) const { return complex ? at(row, col)[1] : 0; }
  HYLA_STEP void set(Index row, Index col, R real, R imaginary = 0) const {
    at(row, col)[0] = real;
    if (complex) at(row, col)[1] = imaginary;
  }

  R* data;
  bool complex;
  Index row_step;
  Index col_step;
};

}  // namespace hyla::steps
