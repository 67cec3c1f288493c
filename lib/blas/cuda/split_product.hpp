// A single-precision product on the FP16 tensor cores, after Ootomo and Yokota (2022). Each entry is split
// into a high and a low part, and low high + high low + high high is one product of three times the depth. A
// complex product is a real one in which the left factor's entries are 2 x 2 blocks.
#pragma once

#include "runtime/buffer.hpp"
#include "runtime/cuda/cublas.hpp"

namespace hyla::cuda {

template <Scalar T>
class SplitProduct {
 public:
  // The terms must start on 16 bytes.
  static constexpr Index unit = 8;

  // The depth is a multiple of `unit`.
  SplitProduct(Stream& stream, const Site& site, Blas& blas, Factor<T> a, Factor<T> b, Matrix<T> c)
      : site_(site),
        blas_(blas),
        c_(c),
        depth_(split_terms * parts * a.cols()),
        a_op_(a.op == Op::none ? Op::none : Op::transpose),
        b_op_(b.op == Op::none ? Op::none : Op::transpose),
        a_(room(stream, a_op_, round_up(parts * c.rows, unit), depth_)),
        b_(room(stream, b_op_, depth_, round_up(c.cols, unit))) {
    split(site, Side::left, a, a_.view());
    split(site, Side::right, b, b_.view());
  }

  void subtract(Range rows, Range cols) const {
    const Range real_rows{parts * rows.begin, parts * rows.end};
    blas_.subtract_float16_product(site_, 1 / (split_scale * split_scale),
                                   Factor<Float16>{a_.view(), a_op_}.block(real_rows, {0, depth_}),
                                   Factor<Float16>{b_.view(), b_op_}.block({0, depth_}, cols),
                                   parts_of(c_.block(rows, cols)));
  }

  // By strips, which also cover a little of the other half.
  void subtract(Uplo uplo) const {
    for_each_piece({0, c_.cols}, round_up(site_.tuning.hermitian_strip, unit), [&](Range cols) {
      subtract(uplo == Uplo::lower ? Range{cols.begin, c_.rows} : Range{0, cols.end}, cols);
    });
  }

 private:
  static constexpr Index parts = ComplexScalar<T> ? 2 : 1;

  static Buffer<Float16> room(Stream& stream, Op op, Index rows, Index cols) {
    return {stream, op == Op::none ? rows : cols, op == Op::none ? cols : rows};
  }

  const Site& site_;
  Blas& blas_;
  Matrix<T> c_;
  Index depth_;
  Op a_op_;
  Op b_op_;
  Buffer<Float16> a_;
  Buffer<Float16> b_;
};

}  // namespace hyla::cuda
