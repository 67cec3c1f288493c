// Small steps of the reduction to a band.
#pragma once

#include <limits>

#include "runtime/step.hpp"

namespace hyla::steps {

// An index is a few rows of a column, since the next product waits for this.
template <class R>
struct CopyTwice {
  static constexpr Index rows_each = 128;

  Entries<R> from;
  Entries<R> first;
  Entries<R> second;

  Index indices() const { return divide_up(from.rows, rows_each) * from.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = index % from.cols;
    const Index top = index / from.cols * rows_each;
    lanes.visit({top, std::min(top + rows_each, from.rows)}, [&](Index i) {
      const R real = from.real(i, j);
      const R imaginary = from.imaginary(i, j);
      first.set(i, j, real, imaginary);
      second.set(i, j, real, imaginary);
    });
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
