#pragma once

#include <cstdint>

namespace hyla {

// Whether the BLAS that has this isamax_ takes 64-bit integers. False for a null one.
inline bool has_wide_integers(void* isamax) {
  using Isamax = std::int32_t (*)(const std::int64_t*, const float*, const std::int64_t*);
  // A narrow BLAS reads this length as 1, and a wide one as negative.
  const std::int64_t length = 1 - (std::int64_t{1} << 32);
  const std::int64_t step = 1;
  const float entry = 1;
  return isamax != nullptr && reinterpret_cast<Isamax>(isamax)(&length, &entry, &step) == 0;
}

}  // namespace hyla
