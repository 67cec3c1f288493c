// A product of Householder reflectors, H = I - V T V^H.
//
// T is never formed. The adjoint of its inverse is V^H V below the diagonal and 1 / conj(tau) on it (the UT
// transform: Joffrain, Low, Quintana-Orti, van de Geijn and Van Zee, 2006), so T acts by a triangular solve.
#pragma once

#include <cmath>

#include "blas/elementwise.hpp"
#include "blas/solve.hpp"

namespace hyla {

// The slices of V's rows that keep a block as orthogonal as LAPACK's blocks of 32. A matrix of equal entries
// has reflectors of equal entries, and the rounding errors of a sum over those all point one way. So they
// grow with the length of the sum, and add up over a block with about the root of its width.
inline Summation sliced_for_orthogonality(Index rows, Index width) {
  constexpr Index shortest_slice = 128;
  const Index slices = std::clamp<Index>(width / 32, 1, Index(std::ceil(std::sqrt(double(width) / 8))));
  return Summation{std::max(shortest_slice, round_up(divide_up(rows, slices), 32))};
}

template <Scalar T>
struct BlockReflector {
  // V is `top` above `rest`, with its ones and zeros written out. `rest` may have no rows. `gram` is V^H V,
  // of which only the strictly lower triangle is used.
  View<const T> top;
  View<const T> rest;
  View<const T> gram;
  View<const T> tau;
  Summation over_rows = {};

  // w = op(T) w or w op(T)
  void multiply_by_t(Stream& stream, Side side, Op op, View<T> w) const {
    const Reciprocals<T> diagonal{tau.stored.data, !tau.transposed()};
    solve_triangular<T>(
        stream, side,
        {gram.stored, Uplo::lower, Diagonal::stored, op == Op::none ? Op::adjoint : Op::none, diagonal}, w);
  }

  // c = op(H) c or c op(H), for as many columns or rows at a time as fit in the vector `work`.
  void apply(Stream& stream, Side side, Op op, View<T> c, Matrix<T> work) const {
    if (c.empty()) return;
    const Index width = top.cols();
    const Range upper{0, top.rows()};
    const Range lower{upper.end, upper.end + rest.rows()};
    Summation of_top;
    of_top.is_sparse = top.rows() == width;
    Summation over_top = over_rows;
    over_top.is_sparse = of_top.is_sparse;
    const Index count = side == Side::left ? c.cols() : c.rows();
    for_each_piece({0, count}, piece_size(count, work.rows / width), [&](Range piece) {
      if (side == Side::left) {
        const View<T> w = packed_view(work.data, width, piece.size(), c.orientation);
        multiply(stream, 1, adjoint(top), {c.block(upper, piece)}, 0, w, over_top);
        multiply(stream, 1, adjoint(rest), {c.block(lower, piece)}, 1, w, over_rows);
        multiply_by_t(stream, side, op, w);
        multiply(stream, -1, {top}, {w}, 1, c.block(upper, piece), of_top);
        subtract_product(stream, {rest}, {w}, c.block(lower, piece));
      } else {
        const View<T> w = packed_view(work.data, piece.size(), width, c.orientation);
        multiply(stream, 1, {c.block(piece, upper)}, {top}, 0, w, over_top);
        multiply(stream, 1, {c.block(piece, lower)}, {rest}, 1, w, over_rows);
        multiply_by_t(stream, side, op, w);
        multiply(stream, -1, {w}, adjoint(top), 1, c.block(piece, upper), of_top);
        subtract_product(stream, {w}, adjoint(rest), c.block(piece, lower));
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
