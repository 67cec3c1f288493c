// The order of bytes that Hopper's kernel and the passes around it agree on.
#pragma once

#include <cstdint>

namespace hyla::emulation {

// Of each 8 lines of A, the tensor cores give a thread the sums of 2. This is the line whose sum has the
// given place, once each thread has stored its 16 sums of 64 lines side by side.
__device__ inline int line_for_sum(int place) {
  return (place & ~63) + place % 16 / 2 * 8 + place / 16 % 4 * 2 + place % 2;
}

__device__ inline std::uint32_t lowest_bytes(std::uint32_t a, std::uint32_t b, std::uint32_t c,
                                             std::uint32_t d) {
  return __byte_perm(__byte_perm(a, b, 0x40), __byte_perm(c, d, 0x40), 0x5410);
}

}  // namespace hyla::emulation
