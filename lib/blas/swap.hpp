#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// laswp on the rows (Side::left) or the columns (Side::right). A pivot outside the matrix swaps nothing.
template <Scalar T>
struct Swap {
  Side side;
  Direction direction;
  ConstPivots pivots;
  Matrix<T> a;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

template <Scalar T>
void swap_rows(Stream& stream, Matrix<T> a, ConstPivots pivots, Direction direction = Direction::forward) {
  if (!a.empty() && pivots.count > 0) stream.enqueue(Swap<T>{Side::left, direction, pivots, a});
}

template <Scalar T>
void swap_columns(Stream& stream, Matrix<T> a, ConstPivots pivots, Direction direction) {
  if (!a.empty() && pivots.count > 0) stream.enqueue(Swap<T>{Side::right, direction, pivots, a});
}

}  // namespace hyla
