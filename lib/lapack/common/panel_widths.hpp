#pragma once

#include "core/matrix.hpp"

namespace hyla {

// Panels narrow as the matrix shrinks, since their own latency then counts for more than GEMM's rate.
// The first is narrow too, since nothing hides it.
struct PanelWidths {
  Index count;  // the columns to factor
  Index unit;
  Index first;
  Index widest;
  Index divisor;
  Index last = 0;  // so few columns make one panel

  // No panel is wider, except that last one.
  Index largest() const { return std::min(count, std::max(unit, std::min(widest, count / divisor))); }

  Range after(Range previous) const {
    const Index left = count - previous.end;
    if (left <= last) return {previous.end, count};
    const Index wanted = std::min({widest, first + 2 * previous.end, left / divisor});
    return {previous.end, previous.end + std::min(left, std::max<Index>(1, wanted / unit) * unit)};
  }
};

}  // namespace hyla
