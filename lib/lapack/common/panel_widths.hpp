#pragma once

#include "core/matrix.hpp"

namespace hyla {

// Cuts a factorization's columns into panels. Each takes 1 / divisor of the columns that are left, in whole
// units: as the trailing matrix shrinks, a panel's own latency counts for more than gemm's rate. The first
// panels are narrow too, since no trailing update hides them.
struct PanelWidths {
  Index count;  // the columns to factor
  Index unit;
  Index first;
  Index widest;
  Index divisor;
  Index last = 0;  // once only so many columns are left, they form one panel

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
