// Fetches the cache lines that the next copy of a run will need, while its thread would only wait.
#pragma once

#include <cstdint>
#include <utility>

#include "lapack/strided_copy.hpp"

namespace hyla::drop_in {

// It guesses that the next copy lies as far from this one as this from the last. A wrong guess is harmless,
// since a prefetch changes nothing and never faults.
class Foresight {
 public:
  void look_past(const StridedCopy& done) {
    turn_++;
    follow<false>(from_, done.from, done.from_step, done.length);
    follow<true>(to_, done.to, done.to_step, done.length);
  }

 private:
  template <bool ForWriting>
  static void fetch(const std::byte* line) {
#ifdef __x86_64__
    // The builtin gives this instruction only in a build for newer processors.
    if constexpr (ForWriting) {
      asm volatile("prefetchw (%0)" : : "r"(line));
      return;
    }
#endif
    __builtin_prefetch(line, int{ForWriting}, 2);
  }

  template <bool ForWriting>
  void follow(std::uintptr_t& last, const std::byte* first, Index step, Index length) const {
    const auto now = reinterpret_cast<std::uintptr_t>(first);
    const auto advance = Index(now - std::exchange(last, now));
    if (step < cache_line) {
      for (Index byte = 0; byte < length * step; byte += cache_line)
        fetch<ForWriting>(first + advance + byte);
    } else if (advance > 0 && advance <= cache_line) {
      // Neighbouring rows share their lines, so each of them fetches a part of the next ones.
      const Index rows_in_line = cache_line / advance;
      for (Index i = turn_ % rows_in_line; i < length; i += rows_in_line)
        fetch<false>(first + i * step + cache_line);
    }
  }

  std::uintptr_t from_ = 0;
  std::uintptr_t to_ = 0;
  Index turn_ = 0;
};

}  // namespace hyla::drop_in
