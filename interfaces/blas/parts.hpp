// Cuts a BLAS call into parts that write different entries, so that they can run at the same time.
#pragma once

#include <cmath>
#include <variant>

#include "blas/call.hpp"
#include "transfer/streaming/host_blas.hpp"

namespace hyla {

template <Scalar T>
using BlasTask = std::variant<HostProduct<T>, HostDoubledProduct<T>, HostSolve<T>, HostTriangularProduct<T>,
                              HostMirroredProduct<T>>;

// A part is a range of c's rows or columns. If c is a triangle, each of them runs from the diagonal to the
// far edge, so that the last part is a triangle too.
template <Scalar T>
class BlasParts {
 public:
  explicit BlasParts(const BlasCall& call)
      : call_(call), by_columns_(cuts_columns(call)), c_{static_cast<T*>(call.c), call.m, call.n, call.ldc} {}

  Index extent() const { return by_columns_ ? call_.n : call_.m; }

  // Where this fraction of the work ends.
  Index position(double fraction) const {
    if (call_.fills_one_triangle()) fraction = 1 - std::sqrt(std::max(0.0, 1 - fraction));
    const Index unit = extent() < 2048 ? 1 : 32;
    return std::min(extent(), round_up(std::llround(fraction * double(extent())), unit));
  }

  // The work of a part, in a unit that depends on the routine.
  double work(Range range) const {
    const double line = double(by_columns_ ? call_.m : call_.n);
    const double mean = call_.fills_one_triangle() ? line - double(range.begin + range.end - 1) / 2 : line;
    return double(range.size()) * mean * double(call_.k);
  }

  BlasTask<T> task(Range range) const {
    const Side side = by_columns_ ? Side::left : Side::right;
    const T alpha = scalar_from<T>(call_.alpha);
    if (call_.routine == BlasRoutine::trsm) return HostSolve<T>{side, triangle(), alpha, result(range)};
    if (call_.routine == BlasRoutine::trmm)
      return HostTriangularProduct<T>{side, triangle(), alpha, result(range)};
    if (call_.form() == BlasForm::symm) {
      return HostMirroredProduct<T>{side,
                                    uplo(),
                                    symmetry(),
                                    alpha,
                                    triangle().matrix,
                                    vectors(range),
                                    scalar_from<T>(call_.beta),
                                    result(range)};
    }
    const HostProduct<T> first = product().block(rows(range), cols(range));
    if (call_.form() != BlasForm::syr2k) return first;
    BlasCall swapped = call_;
    std::swap(swapped.a, swapped.b);
    std::swap(swapped.lda, swapped.ldb);
    if (is_hermitian(call_.routine)) swapped.alpha = std::conj(call_.alpha);
    swapped.beta = 1;
    return HostDoubledProduct<T>{first, BlasParts(swapped).product().block(rows(range), cols(range))};
  }

  // Whether the part is a call of the same routine. A triangle's other parts are trapezoids.
  bool is_call(Range range) const { return !call_.fills_one_triangle() || range.end == extent(); }

  BlasCall as_call(Range range) const {
    BlasCall part = call_;
    const Matrix<T> c = result(range);
    part.m = c.rows;
    part.n = c.cols;
    part.c = c.data;
    if (call_.form() == BlasForm::symm) part.b = vectors(range).data;
    if (call_.has_side()) return part;
    const HostProduct<T> block = product().block(rows(range), cols(range));
    part.a = block.a.matrix.data;
    part.b = block.b.matrix.data;
    return part;
  }

  // herk and her2k ignore the imaginary parts of the diagonal, and leave them 0.
  void make_diagonal_real() const {
    for (Index i = 0; is_hermitian(call_.routine) && call_.fills_one_triangle() && i < call_.n; i++)
      c_(i, i) = std::real(c_(i, i));
  }

 private:
  static bool cuts_columns(const BlasCall& call) {
    if (call.routine == BlasRoutine::gemm) return call.n >= call.m;
    return (call.fills_one_triangle() ? call.uplo : call.side) == 'L';
  }
  static Op op_of(char letter) {
    if (letter == 'N') return Op::none;
    return letter == 'C' && ComplexScalar<T> ? Op::adjoint : Op::transpose;
  }
  static Factor<T> factor(const void* data, Index stride, Op op, Index rows, Index cols) {
    if (op != Op::none) std::swap(rows, cols);
    return {Matrix<const T>{static_cast<const T*>(data), rows, cols, stride}, op};
  }

  Symmetry symmetry() const {
    return is_hermitian(call_.routine) ? Symmetry::hermitian : Symmetry::symmetric;
  }
  Uplo uplo() const { return call_.uplo == 'L' ? Uplo::lower : Uplo::upper; }
  Part stored_part() const { return call_.fills_one_triangle() ? part_of(uplo()) : Part::all; }
  Range along(Range range, Index length) const {
    return {call_.fills_one_triangle() ? range.begin : 0, length};
  }
  Range rows(Range range) const { return by_columns_ ? along(range, call_.m) : range; }
  Range cols(Range range) const { return by_columns_ ? range : along(range, call_.n); }
  Matrix<T> result(Range range) const { return c_.block(rows(range), cols(range)); }
  Matrix<const T> vectors(Range range) const {
    return factor(call_.b, call_.ldb, Op::none, call_.m, call_.n).matrix.block(rows(range), cols(range));
  }

  Triangle<T> triangle() const {
    return {{static_cast<const T*>(call_.a), call_.k, call_.k, call_.lda},
            uplo(),
            call_.diag == 'U' ? Diagonal::unit : Diagonal::stored,
            op_of(call_.transa)};
  }

  HostProduct<T> product() const {
    const Factor<T> a = factor(call_.a, call_.lda, op_of(call_.transa), call_.m, call_.k);
    const Op mirror = a.op == Op::none ? mirror_of(symmetry()) : Op::none;
    const Op op_of_b = call_.fills_one_triangle() ? mirror : op_of(call_.transb);
    const Factor<T> b = call_.form() == BlasForm::syrk
                            ? Factor<T>{a.matrix, mirror}
                            : factor(call_.b, call_.ldb, op_of_b, call_.k, call_.n);
    return {scalar_from<T>(call_.alpha), a, b, scalar_from<T>(call_.beta), c_, {stored_part()}};
  }

  const BlasCall& call_;
  bool by_columns_;
  Matrix<T> c_;
};

}  // namespace hyla
