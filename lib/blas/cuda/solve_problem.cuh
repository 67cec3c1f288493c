#pragma once

#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {

// L X = B or conj(L) X = B, with L lower.
template <class N>
struct SolveProblem {
  Strided<const N> l;
  Strided<N> b;
  bool conjugated;
  ConstPivots pivots;
  Strided<const N> reciprocals;  // a column, or null
  bool reciprocals_conjugated;
  const Int* failed;

  __device__ bool is_void() const { return failed != nullptr && *failed != 0; }

  // conj(L) x = b is L conj(x) = conj(b).
  __device__ N adjusted(N entry) const { return conjugate_if(conjugated, entry); }

  // The reciprocal of diagonal entry i. Without `reciprocals`, 0 means that it would leave the range, and
  // that the caller must divide by the entry instead.
  __device__ N inverse_of_diagonal(int i) const {
    const N inverse = reciprocals.data != nullptr ? reciprocals(i, 0) : safe_inverse(l(i, i));
    return conjugate_if(reciprocals_conjugated, inverse);
  }
};

}  // namespace hyla::cuda
