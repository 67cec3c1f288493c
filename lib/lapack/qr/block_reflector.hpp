// A product of Householder reflectors, H = I - V T V^H.
//
// T is never formed. The adjoint of its inverse is V^H V below the diagonal and 1 / conj(tau) on it (the UT
// transform: Joffrain, Low, Quintana-Orti, van de Geijn and Van Zee, 2006), so T acts by a triangular solve.
#pragma once

#include "blas/view_queue.hpp"

namespace hyla {

template <Scalar T>
struct BlockReflector {
  // V is these two, one above the other, with its ones and zeros. `rest` may have no rows.
  View<const T> top;
  View<const T> rest;
  View<const T> gram;
  View<const T> tau;

  // w = op(T) w or w op(T)
  void multiply_by_t(const ViewQueue<T>& queue, Side side, Op op, View<T> w) const {
    const Reciprocals<T> diagonal{tau.stored.data, !tau.orientation.transposed};
    queue.solve(
        side, {gram.stored, Uplo::lower, Diagonal::stored, op == Op::none ? Op::adjoint : Op::none, diagonal},
        w);
  }

  // c = op(H) c or c op(H), for as many columns or rows at a time as fit in the vector `work`.
  void apply(const ViewQueue<T>& queue, Side side, Op op, View<T> c, Matrix<T> work) const {
    if (c.empty()) return;
    const Index width = top.cols();
    const Range upper{0, top.rows()};
    const Range lower{upper.end, upper.end + rest.rows()};
    const Index count = side == Side::left ? c.cols() : c.rows();
    for_each_piece({0, count}, piece_size(count, work.rows / width), [&](Range piece) {
      if (side == Side::left) {
        const View<T> w = packed_view(work.data, width, piece.size(), c.orientation);
        queue.multiply(Update::assign, adjoint(top), {c.block(upper, piece)}, w);
        queue.multiply(Update::add, adjoint(rest), {c.block(lower, piece)}, w);
        multiply_by_t(queue, side, op, w);
        queue.multiply(Update::subtract, {top}, {w}, c.block(upper, piece));
        queue.multiply(Update::subtract, {rest}, {w}, c.block(lower, piece));
      } else {
        const View<T> w = packed_view(work.data, piece.size(), width, c.orientation);
        queue.multiply(Update::assign, {c.block(piece, upper)}, {top}, w);
        queue.multiply(Update::add, {c.block(piece, lower)}, {rest}, w);
        multiply_by_t(queue, side, op, w);
        queue.multiply(Update::subtract, {w}, adjoint(top), c.block(piece, upper));
        queue.multiply(Update::subtract, {w}, adjoint(rest), c.block(piece, lower));
      }
    });
  }

 private:
  // Equal pieces, in whole tiles of GEMM's.
  static Index piece_size(Index count, Index most) {
    return std::min(most, round_up(divide_up(count, divide_up(count, most)), kernel_order));
  }
};

}  // namespace hyla
