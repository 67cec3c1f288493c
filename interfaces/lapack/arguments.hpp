// Turns LAPACK's arguments into Hyla's, for the generated entry points.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "common/gains.hpp"
#include "core/error.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {

// A LAPACKE integer as wide as its register, so that it also reaches a 64-bit LAPACKE whole.
using Word = std::intptr_t;

// Callers pass anything for Fortran's hidden lengths, so those are never read.
constexpr std::size_t string_length = 1;

// An lwork of -1, at either width.
template <class I>
const I* query_size() {
  static constexpr Index size = -1;
  return reinterpret_cast<const I*>(&size);
}

// The functions in the list's extents.
using gains::by_side;
using std::max;
using std::min;

inline Int narrow(Index value) {
  if (!std::in_range<Int>(value))
    throw std::range_error(text(value, " does not fit in Hyla's 32-bit integers"));
  return Int(value);
}

// A caller's pivots as 32-bit integers. I is const if they are an input.
template <class I>
class NarrowPivots {
 public:
  NarrowPivots(I* given, Index count) : given_(given) {
    if (is_narrow || given == nullptr) return;
    copy_.resize(std::max(0, narrow(count)));
    if constexpr (std::is_const_v<I>) std::transform(given, given + copy_.size(), copy_.begin(), narrow);
  }

  auto* data() {
    if constexpr (is_narrow) {
      return given_;
    } else {
      return copy_.data();
    }
  }
  void widen() { std::copy(copy_.begin(), copy_.end(), given_); }

 private:
  static constexpr bool is_narrow = sizeof(I) == sizeof(Int);

  I* given_;
  std::vector<Int> copy_;
};

// None without an lwork, as in LAPACKE's high-level routines.
template <Scalar T>
std::optional<Workspace> workspace(T* work, std::optional<Index> lwork, Index least) {
  if (!lwork) return std::nullopt;
  const auto store = [](void* to, Index size) {
    const auto rounded = Real<T>(size);
    const bool short_of_it = Index(rounded) < size;
    *static_cast<T*>(to) =
        short_of_it ? std::nextafter(rounded, std::numeric_limits<Real<T>>::max()) : rounded;
  };
  return Workspace{.work = work, .given = *lwork, .least = std::max<Index>(1, least), .store_size = store};
}

}  // namespace hyla::drop_in
