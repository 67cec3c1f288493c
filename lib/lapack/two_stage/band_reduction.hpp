// The first of two stages: reduces a square matrix to a band, a panel of the band's width at a time. Each
// panel reads the trailing matrix for its products, and then updates it by a single gemm of twice that depth.
// The second stage is in chase.hpp.
#pragma once

#include "lapack/qr/qr.hpp"
#include "lapack/two_stage/chase.hpp"

namespace hyla {

template <Scalar T>
Index band_width(const Stream& stream) {
  return stream.gpu() != nullptr ? band_width_of(ComplexScalar<T>) : stream.tuning().host_band;
}

template <Scalar T>
class BandReduction {
 public:
  BandReduction(Executor& executor, Spectrum spectrum, Index order);

  // a = Q band P. Returns the upper band, as Chase takes it. The vectors of Q and P stay in a.
  View<const T> reduce_general(Matrix<T> a) const;
  Reflectors<const T> q_of_general(Matrix<T> a) const { return {a, left_tau_.view(), form::qr}; }
  // The reflectors of P, which act on the columns from `width()` on.
  Reflectors<const T> p_of_general(Matrix<T> a) const;

  // a = Q band Q^H, from the view's lower triangle. Returns the upper triangle of the band's conjugate. It
  // may overwrite the upper triangles of the diagonal blocks of `block_order()`.
  View<const T> reduce_hermitian(View<T> a) const;
  Index block_order() const { return block_order_; }
  // The reflectors of Q, if the reduced view was not transposed. They act on the rows from `width()` on.
  Reflectors<const T> q_of_hermitian(Matrix<T> a) const;

  Index width() const { return width_; }

 private:
  void dither(Part part, Matrix<T> a) const;
  void reduce_rows(Stream& stream, Matrix<T> a, Range panel) const;
  // Whether the Hermitian matrix's products go strip by strip, with both triangles of each diagonal block.
  bool goes_by_strips(View<T> a) const;
  // y = a v, in the rows and columns `rest`.
  void multiply_trailing(Stream& stream, View<T> a, Range rest, View<T> v, View<T> y) const;
  // If a large update goes on beside `stream`, past the next panel, this returns its end.
  Event update_hermitian(Stream& stream, View<T> a, Range panel, Range rest) const;
  // Where update_hermitian leaves V^H V, above V^H A V.
  View<T> products_of(Index count, Orientation form) const {
    return packed_view(small_.data(), 2 * count, count, form);
  }
  Range past_band() const { return {std::min(width_, order_), order_}; }

  Executor& executor_;
  Index order_;
  Index width_;
  Index block_order_;
  Buffer<T> band_;
  Buffer<T> left_tau_;
  Buffer<T> right_tau_;
  // The two factors of an update, and the products of its panels.
  Buffer<T> tall_;
  Buffer<T> wide_;
  Buffer<T> small_;
};

}  // namespace hyla
