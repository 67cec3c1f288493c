#pragma once

#include "blas/solve.hpp"
#include "runtime/stream.hpp"

namespace hyla {

template <class T>
struct ViewFactor {
  View<const T> view;
  Op op = Op::none;
};

template <class T>
ViewFactor<std::remove_const_t<T>> adjoint(View<T> view) {
  return {view, Op::adjoint};
}

// A stream's arithmetic on views. All views of a call have the same orientation.
template <Scalar T>
class ViewQueue {
 public:
  ViewQueue(Stream& stream, const Tuning& tuning) : queue_(stream.queue<T>()), tuning_(tuning) {}

  // Transposing a product swaps its factors, and reversing changes nothing.
  void multiply(Update update, ViewFactor<T> a, ViewFactor<T> b, View<T> c) const {
    if (c.orientation.transposed) std::swap(a, b);
    queue_.multiply(update, {a.view.stored, a.op}, {b.view.stored, b.op}, c.stored);
  }

  void multiply_by_adjoint(Update update, ViewFactor<T> a, Uplo uplo, View<T> c) const {
    const Op op = c.orientation.transposed == (a.op == Op::none) ? Op::adjoint : Op::none;
    queue_.multiply_by_adjoint(update, {a.view.stored, op}, c.orientation.stored(uplo), c.stored);
  }

  // The triangle's matrix and reciprocals are given as they are stored, and its half as it is seen.
  void solve(Side side, Triangle<T> t, View<T> b) const {
    t.uplo = b.orientation.stored(t.uplo);
    solve_triangular(queue_, tuning_, b.orientation.transposed ? opposite(side) : side, t, b.stored);
  }

  void fill(Part part, T off_diagonal, T diagonal, View<T> a) const {
    queue_.fill(a.orientation.stored(part), off_diagonal, diagonal, a.stored, nullptr);
  }
  void clear(View<T> a) const { fill(Part::all, T{0}, T{0}, a); }

  void copy(Part part, View<const T> from, View<T> to) const {
    queue_.copy(to.orientation.stored(part), from.stored, to.stored, nullptr);
  }

  // Copies a trapezoid, with zeros below it, so that GEMM can multiply by it.
  void copy_upper(View<const T> from, View<T> to) const {
    fill(Part::strictly_lower, T{0}, T{0}, to);
    copy(Part::upper, from, to);
  }

 private:
  Queue<T>& queue_;
  const Tuning& tuning_;
};

}  // namespace hyla
