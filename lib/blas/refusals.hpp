// The entries of a product that emulation leaves to native arithmetic. See emulation/guard.hpp.
#pragma once

#include <cstdint>

#include "core/number.hpp"

namespace hyla {

// Rows and columns are refused in groups, so that any kernel's tile is either refused or not.
struct Refusals {
  static constexpr int group = 128;

  // For each group, a word in device memory that is 0 unless the group is refused.
  const std::uint64_t* rows = nullptr;
  const std::uint64_t* cols = nullptr;

  HYLA_ANYWHERE bool holds(Index row, Index col) const {
    return (rows[row / group] | cols[col / group]) != 0;
  }
};

}  // namespace hyla
