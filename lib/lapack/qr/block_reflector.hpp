// A product of Householder reflectors, H = I - V T V^H.
//
// T is never formed. The adjoint of its inverse is V^H V below the diagonal and 1 / conj(tau) on it (the UT
// transform: Joffrain, Low, Quintana-Orti, van de Geijn and Van Zee, 2006), so T acts by a triangular solve.
#pragma once

#include <cmath>

#include "blas/elementwise.hpp"
#include "blas/solve.hpp"

namespace hyla {

// How many slices of V's rows keep a block of this width as orthogonal as LAPACK's blocks of 32. A matrix of
// equal entries has reflectors of equal entries, and the rounding errors of a sum over those all point one
// way. So they grow with the length of the sum, and add up over a block with about the root of its width.
inline Index slices_for_orthogonality(Index width) {
  return std::clamp<Index>(width / 32, 1, Index(std::ceil(std::sqrt(double(width) / 8))));
}

template <Scalar T>
struct BlockReflector {
  // V is `top` above `rest`, with its ones and zeros written out. `rest` may have no rows. `gram` is V^H V,
  // of which only the strictly lower triangle is used.
  View<const T> top;
  View<const T> rest;
  View<const T> gram;
  View<const T> tau;
  // Sums over V's rows are taken in this many parts, each by a product of its own.
  Index slices = 1;

  // Calls visit(v, rows, beta) for each slice of V. beta is 0 for the first, and 1 for those that add to it.
  template <class Visit>
  void for_each_slice(Visit visit) const {
    const Index above = top.rows();
    const Index height = std::max(shortest_slice, round_up(divide_up(above + rest.rows(), slices), 32));
    for_each_piece({0, above}, height,
                   [&](Range rows) { visit(top.row_block(rows), rows, Real<T>(rows.begin == 0 ? 0 : 1)); });
    for_each_piece({0, rest.rows()}, height, [&](Range rows) {
      visit(rest.row_block(rows), Range{above + rows.begin, above + rows.end}, Real<T>{1});
    });
  }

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
    const Index count = side == Side::left ? c.cols() : c.rows();
    for_each_piece({0, count}, piece_size(count, work.rows / width), [&](Range piece) {
      if (side == Side::left) {
        const View<T> w = packed_view(work.data, width, piece.size(), c.orientation);
        for_each_slice([&](View<const T> v, Range rows, Real<T> beta) {
          multiply(stream, 1, adjoint(v), {c.block(rows, piece)}, beta, w);
        });
        multiply_by_t(stream, side, op, w);
        subtract_product(stream, {top}, {w}, c.block(upper, piece));
        subtract_product(stream, {rest}, {w}, c.block(lower, piece));
      } else {
        const View<T> w = packed_view(work.data, piece.size(), width, c.orientation);
        for_each_slice([&](View<const T> v, Range rows, Real<T> beta) {
          multiply(stream, 1, {c.block(piece, rows)}, {v}, beta, w);
        });
        multiply_by_t(stream, side, op, w);
        subtract_product(stream, {w}, adjoint(top), c.block(piece, upper));
        subtract_product(stream, {w}, adjoint(rest), c.block(piece, lower));
      }
    });
  }

 private:
  static constexpr Index shortest_slice = 128;

  // Equal pieces, in whole tiles of GEMM's.
  static Index piece_size(Index count, Index most) {
    return std::min(most, round_up(divide_up(count, divide_up(count, most)), kernel_order));
  }
};

}  // namespace hyla
