// The reduction to Hessenberg form, and its Q. Work is only queued, on the executor's main stream.
//
// `block` is LAPACK's ilo to ihi: outside these rows and columns the matrix is triangular already.
#pragma once

#include "lapack/qr/qr.hpp"

namespace hyla {

template <Scalar T>
class HessenbergReducer {
 public:
  HessenbergReducer(Executor& executor, Index order);

  // gehrd. tau has n - 1 entries.
  void reduce(Matrix<T> a, Range block, Matrix<T> tau) const;

 private:
  Stream& stream_;
  Index width_;
  Buffer<T> v_;
  Buffer<T> y_;
  Buffer<T> t_;
  Buffer<T> work_;
};

// orghr, from what `reduce` has left into another matrix.
template <Scalar T>
void form_hessenberg_q(const QrWorkspace<T>& workspace, ConstMatrix<T> reduced, Range block,
                       ConstMatrix<T> tau, Matrix<T> q);

template <Scalar T>
void clear_below_subdiagonal(Stream& stream, Matrix<T> a) {
  if (a.rows > 2) fill(stream, Part::strictly_lower, 0, 0, a.block({1, a.rows}, {0, a.cols - 1}));
}

}  // namespace hyla
