#pragma once

#include "blas/emulation/emulation.hpp"
#include "core/tuning.hpp"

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

  // Emulated updates gain from depth. Where those of a matrix with so many rows would be emulated, this
  // allows wider panels, and divides the divisor by `boost`.
  template <Scalar T>
  PanelWidths for_emulation(const Stream& stream, Accuracy accuracy, Index rows, Index boost) const {
    PanelWidths wider = *this;
    wider.divisor = divide_up(divisor, boost);
    wider.widest = std::clamp(count / wider.divisor, widest, widest * stream.tuning().emulation_panel_factor);
    // Where double precision is slow, so are the panels.
    const bool gains =
        !stream.device().has_slow_double() &&
        gains_from_emulation<T>(stream, accuracy, {rows / 2, count / 2, wider.largest() * 3 / 4});
    return gains ? wider : *this;
  }

  Range after(Range previous) const {
    const Index left = count - previous.end;
    if (left <= last) return {previous.end, count};
    const Index wanted = std::min({widest, first + 2 * previous.end, left / divisor});
    return {previous.end, previous.end + std::min(left, std::max<Index>(1, wanted / unit) * unit)};
  }
};

}  // namespace hyla
