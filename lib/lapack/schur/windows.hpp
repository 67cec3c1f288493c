// Sweeps and sorts transform small diagonal blocks, the windows, each by one unitary matrix U. This applies
// those to the rest: U^H to a window's rows, and U to its columns.
#pragma once

#include <array>

#include "core/number.hpp"
#include "runtime/buffer.hpp"

namespace hyla {

// A window's rows and columns. Of the rows above it, those from `near` on get its U at once, and the others
// can wait.
struct Span {
  Int begin;
  Int end;
  Int near;
};

// The windows with the numbers first + i step, for i below `count`. Each has room for a U of order `room`.
template <Scalar T>
struct WindowList {
  T* matrices;
  Span* spans;
  Index room;
  Index first = 0;
  Index step = 1;
  Index count = 0;

  constexpr Index number(Index i) const { return first + i * step; }
  constexpr Span& span(Index i) const { return spans[number(i)]; }
  constexpr T* matrix(Index i) const { return matrices + number(i) * room * room; }
};

template <Scalar T>
class WindowStore {
 public:
  WindowStore(Stream& stream, Index room, Index count)
      : room_(room), matrices_(stream, room * room * count), spans_(stream, count) {}

  WindowList<T> list(Index first, Index step, Index count) const {
    return {matrices_.data(), spans_.data(), room_, first, step, count};
  }

 private:
  Index room_;
  Buffer<T> matrices_;
  Buffer<Span> spans_;
};

// Which of a target's vectors a window acts on.
enum class Reach { all, after, near_above, far_above };

constexpr Range reached(Reach reach, Span span, Range vectors) {
  if (reach == Reach::after) vectors.begin = std::max<Index>(vectors.begin, span.end);
  if (reach == Reach::near_above)
    vectors = {std::max<Index>(vectors.begin, span.near), std::min<Index>(vectors.end, span.begin)};
  if (reach == Reach::far_above) vectors.end = std::min<Index>(vectors.end, span.near);
  return vectors;
}

// Some columns of `a`, to be multiplied from the left, or some rows, from the right.
template <Scalar T>
struct WindowTarget {
  Matrix<T> a;
  Side side = Side::right;
  Range vectors = {};
  Reach reach = Reach::all;
};

// The targets must not share an entry that a window reaches. Unless the windows are `disjoint`, they act in
// turn. A result does not depend on which other vectors there are.
template <Scalar T>
struct ApplyWindows {
  WindowList<T> windows;
  bool disjoint;
  std::array<WindowTarget<T>, 3> targets;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
