#include "lapack/least_squares/least_squares.hpp"
#include "lapack/qr/streamed_qr.hpp"

namespace hyla {

template <Scalar T>
Int least_squares_out_of_core(Staging& staging, Op op, View<T> a, View<T> b) {
  const HostPasses<T> host = begin_out_of_core(staging, a, Part::all, b);
  // A wide problem is the conjugate of one in the transpose, with the other op.
  const bool wide = a.rows() < a.cols();
  const bool overdetermined = wide != (op == Op::none);
  const View<T> tall = transposed_if(wide, a);
  const Range top{0, tall.cols()};
  const Range bottom{top.end, tall.rows()};
  const auto rows_of_b = [&](Range rows) { return b.block(rows, {0, b.cols()}); };
  const View<T> given = overdetermined ? b : rows_of_b(top);
  StreamedQr<T> qr(staging, tall, b.cols());

  const Scaling of_a = host.safe_scaling(a);
  const Scaling of_b = host.safe_scaling(given);
  staging.overwritten = true;
  if (of_a.all_zero != 0) {
    host.clear(b);
    return 0;
  }
  if (of_a.not_finite != 0 && !host.finds_nan(a, Part::all)) {
    fill_with_nan(b);
    return 1;
  }
  host.scale(a, of_a.exponent, false);
  qr.factor();
  if (const Int info = first_zero_on_diagonal(a.stored)) return info;

  host.scale(given, of_b.exponent, wide);
  qr.slabs().revise_all(b, [&](Matrix<T> x) {
    if (overdetermined) qr.apply(Op::adjoint, top.end, x);
    qr.slabs().substitute(tall, Uplo::upper, Diagonal::stored, overdetermined ? Op::none : Op::adjoint, top,
                          x);
    if (overdetermined) return;
    clear(qr.slabs().stream(), x.row_block(bottom));
    qr.apply(Op::none, top.end, x);
  });
  host.scale(overdetermined ? rows_of_b(top) : b, of_a.exponent - of_b.exponent, wide);
  if (overdetermined) host.scale(rows_of_b(bottom), -of_b.exponent, wide);
  return 0;
}

#define INSTANTIATE(letter, T) template Int least_squares_out_of_core(Staging&, Op, View<T>, View<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
