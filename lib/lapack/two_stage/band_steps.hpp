// Small steps of the reduction to a band.
#pragma once

#include <limits>

#include "runtime/step.hpp"

namespace hyla::steps {

// Gives the band the lower triangles of a's diagonal blocks. Below each, the band has room for a block of R.
// An index is a column.
template <class R>
struct CopyDiagonalBlocks {
  Entries<R> a;
  Entries<R> band;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    const Index first = j / band.cols * band.cols;
    lanes.visit({j, std::min(first + band.cols, a.rows)},
                [&](Index i) { band.set(first + i, j - first, a.real(i, j), a.imaginary(i, j)); });
  }
};

// Moves each entry outside the band by a rounding error, up or down by a hash of its place. A panel of equal
// entries would otherwise get dozens of nearly parallel reflectors out of its rounding errors, and the errors
// of their long sums would add up to ten times LAPACK's. An index is a piece of a column.
template <class R>
struct Dither {
  Index width;
  Part part;
  Entries<R> a;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(a, index);
    lanes.visit(rows_at(a, part, index), [&](Index i) {
      const auto low = std::uint32_t(std::min(i, j));
      const auto high = std::uint32_t(std::max(i, j));
      if (high - low <= width) return;
      std::uint32_t hash = (high * 0x9E3779B1 + low) * 0x85EBCA6B;
      hash = (hash ^ hash >> 15) * 0xC2B2AE35;
      const R factor = 1 + (hash >> 31 == 0 ? -1 : 1) * std::numeric_limits<R>::epsilon();
      a.set(i, j, factor * a.real(i, j), factor * a.imaginary(i, j));
    });
  }
};

}  // namespace hyla::steps
