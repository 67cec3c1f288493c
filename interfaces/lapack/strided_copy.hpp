// A vector copy with its type erased, so that it can be handed to another thread in a few words.
#pragma once

#include <cstring>
#include <functional>

#include "core/matrix.hpp"

namespace hyla::drop_in {

constexpr Index cache_line = 64;

// The steps count bytes.
struct StridedCopy {
  void (*perform)(const StridedCopy&);
  Index length;
  const std::byte* from;
  Index from_step;
  std::byte* to;
  Index to_step;

  // With BLAS's arguments. A negative step starts at the far end.
  template <class T>
  static StridedCopy of(Index n, const T* x, Index incx, T* y, Index incy) {
    constexpr Index size = sizeof(T);
    return {move_entries<size>,
            n,
            reinterpret_cast<const std::byte*>(x + std::min<Index>(incx, 0) * (1 - n)),
            incx * size,
            reinterpret_cast<std::byte*>(y + std::min<Index>(incy, 0) * (1 - n)),
            incy * size};
  }

  StridedCopy piece(Range range) const {
    return {perform, range.size(), from + range.begin * from_step, from_step, to + range.begin * to_step,
            to_step};
  }

  bool is_forward_and_apart() const {
    const std::less<const std::byte*> before;
    const StridedCopy last = piece({length - 1, length});
    return from_step > 0 && to_step > 0 && (before(last.from, to) || before(last.to, from));
  }

 private:
  template <Index Size>
  static void move_entries(const StridedCopy& whole) {
    // In registers, since a store of bytes might change the original.
    const StridedCopy copy = whole;
    if (copy.from_step == Size && copy.to_step == Size)
      return void(std::memmove(copy.to, copy.from, copy.length * Size));
    const auto move = [&](Index i) {
      std::memmove(copy.to + i * copy.to_step, copy.from + i * copy.from_step, Size);
    };
    // A core overlaps its loads' cache misses by itself, but hardly those of its stores.
    constexpr Index ahead = 16;
    Index i = 0;
    for (; copy.to_step >= cache_line && i + ahead < copy.length; i++) {
      __builtin_prefetch(copy.to + (i + ahead) * copy.to_step, 1);
      move(i);
    }
#pragma GCC unroll 4
    for (; i < copy.length; i++) move(i);
  }
};

}  // namespace hyla::drop_in
