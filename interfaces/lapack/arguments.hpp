// Turns LAPACK's arguments into Hyla's, for the generated entry points.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <string_view>

#include "catalog/gains.hpp"
#include "lapack/selector.hpp"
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

// What a workspace query gets in place of the caller's arrays and results. A query needs none of them, but
// MKL's sets syevr's m and gelsd's rank to 0, after Hyla has put the answer there.
class StandIns {
 public:
  template <class T>
  T* operator()(T* /*replaced*/) {
    memory_ = {};
    return reinterpret_cast<T*>(memory_.data());
  }

 private:
  // Room for one entry of any type, which is what programs give to their own queries.
  std::array<double, 2> memory_;
};

// The functions in the catalog's extents.
using std::max;
using std::min;
inline bool is_among(char letter, std::string_view capitals) {
  return capitals.find(char(letter & ~('a' - 'A'))) != std::string_view::npos;
}
inline Index by_side(char side, Index left, Index right) { return is_among(side, "L") ? left : right; }
inline bool wants_vectors(char jobz) { return !is_among(jobz, "N"); }

// For a work array whose length is not passed.
constexpr Index any_length = std::numeric_limits<Index>::max();

// Describes a work array. Empty if there is no length, as in LAPACKE's high-level routines.
template <class T>
std::optional<Workspace> workspace(T* work, std::optional<Index> length, double least) {
  if (!length) return std::nullopt;
  const auto read = [](const void* from) { return double(std::real(*static_cast<const T*>(from))); };
  const auto store = [](void* to, Index size) {
    using R = decltype(std::abs(T{}));
    auto rounded = R(size);
    if constexpr (std::is_floating_point_v<R>) {
      if (Index(rounded) < size) rounded = std::nextafter(rounded, std::numeric_limits<R>::max());
    }
    *static_cast<T*>(to) = rounded;
  };
  return Workspace{work, *length, Index(std::clamp(least, 1.0, 0x1p62)), read, store};
}

// For iwork, whose entries are as wide as the caller's other integers.
inline std::optional<Workspace> integer_workspace(const Entry& entry, void* work, std::optional<Index> length,
                                                  double least) {
  return entry.is_wide() ? workspace(static_cast<Index*>(work), length, least)
                         : workspace(static_cast<Int*>(work), length, least);
}

}  // namespace hyla::drop_in
