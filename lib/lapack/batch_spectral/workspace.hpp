// A problem's piece of workspace, as the kernels see it.
#pragma once

#include <limits>

#include "lapack/batch/operands.hpp"
#include "lapack/batch_spectral/problem.hpp"

namespace hyla::batch {

// It takes columns x and y to c x + s y and c y - s x.
template <class R>
struct alignas(2 * sizeof(R)) Rotation {
  R c;
  R s;
};

struct Notes {
  int exponent;  // The matrix was multiplied by 2 to this power.
  int is_finite;
  int is_solved;  // by SolveSeparated
  int recorded;   // how much of the record is filled
};

// A matrix's largest entry is scaled to just below 2 to this power. No square then overflows, and few
// underflow.
template <class R>
constexpr int scaled_exponent = std::numeric_limits<R>::max_exponent / 4;

// Calls each(i, load(i)) for i from 0 to count - 1. A few loads come before their calls, which may store, so
// that their latencies overlap.
template <class Load, class Each>
HYLA_ANYWHERE void loading_ahead(int count, Load load, Each each) {
  using Loaded = decltype(load(0));
  constexpr int ahead = sizeof(Loaded) >= 16 ? 4 : 8;
  Loaded loaded[ahead] = {};
  int i = 0;
  for (; i + ahead <= count; i += ahead) {
    for (int t = 0; t < ahead; t++) loaded[t] = load(i + t);
    for (int t = 0; t < ahead; t++) each(i + t, loaded[t]);
  }
  for (int t = 0; t + 1 < ahead; t++) {
    if (i + t < count) loaded[t] = load(i + t);
  }
  for (int t = 0; t + 1 < ahead; t++) {
    if (i + t < count) each(i + t, loaded[t]);
  }
}

template <class R>
struct Workspace : SpectralLayout {
  template <class E>
  HYLA_ANYWHERE E* at(Index k, Index offset) const {
    return reinterpret_cast<E*>(memory + k * bytes + offset);
  }

  // Column j holds the j-th Householder vector of the side, from row j + first_row(side).
  template <class N>
  HYLA_ANYWHERE Strided<N, int> reflectors_of(Index k, int side) const {
    const int length = side == 0 ? rows : order;
    return {at<N>(k, reflectors) + side * rows * order, length, order, 1, length};
  }
  HYLA_ANYWHERE int first_row(int side) const { return side == sides - 1 ? 1 : 0; }
  template <class N>
  HYLA_ANYWHERE N* taus_of(Index k, int side) const {
    return at<N>(k, taus) + side * order;
  }
  // The diagonal of the reduced matrix, and then the entries beside it.
  HYLA_ANYWHERE R* diagonals_of(Index k) const { return at<R>(k, diagonals); }
  HYLA_ANYWHERE Notes& notes_of(Index k) const { return *at<Notes>(k, notes); }
  // The vectors of the reduced matrix, those of the right side below those of the left.
  HYLA_ANYWHERE Strided<R, int> rotated_of(Index k) const {
    return {at<R>(k, rotated), vector_rows, order, 1, vector_rows};
  }
  HYLA_ANYWHERE Rotation<R>* record_of(Index k) const { return at<Rotation<R>>(k, record); }

  std::byte* memory;
};

}  // namespace hyla::batch
