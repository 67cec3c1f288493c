#include "lapack/cholesky/cholesky.hpp"
#include "transfer/streaming/slabs.hpp"

namespace hyla {

template <Scalar T>
Int cholesky_out_of_core(Staging& staging, Uplo uplo, View<T> a, View<T> b) {
  const HostPasses<T> host = begin_out_of_core(staging, a, part_of(uplo), b);
  Executor& executor = staging.executor;
  const Index n = a.rows();
  // The copies transpose an upper triangle on the way, so the device needs only the lower form of the
  // algorithm.
  const View<T> lower = transposed_if(uplo == Uplo::upper, a);
  const Buffer<Int> failed_minor(executor.main(), 1);
  Slabs<T> slabs(executor, n, std::max(n, b.cols()), staging.overwritten);

  for (const Range cols : slabs.cut(n)) {
    const Range rows{cols.begin, n};
    const Range top{0, cols.size()};
    const Range below{top.end, rows.size()};
    Int info = 0;
    slabs.revise(lower.block(rows, cols), Part::lower, [&](Matrix<T> slab) {
      const Matrix<T> square = slab.row_block(top);
      const auto subtract = [&](Matrix<const T> panel, Range /*cols*/) {
        multiply_by_adjoint(slabs.stream(), -1, {panel.row_block(top)}, 1, Uplo::lower, square);
        subtract_product(slabs.stream(), {panel.row_block(below)}, {panel.row_block(top), Op::adjoint},
                         slab.row_block(below));
      };
      slabs.sweep(
          lower, Part::all, {0, cols.begin}, Direction::forward, [&](Range /*cols*/) { return rows; },
          subtract);
      factor_cholesky(executor, Uplo::lower, square, failed_minor.data());
      info = executor.main().fetch(failed_minor.data());
      if (info != 0) return;
      solve_triangular(slabs.stream(), Side::right, {square, Uplo::lower, Diagonal::stored, Op::adjoint},
                       slab.row_block(below));
    });
    if (info != 0) return Int(cols.begin + info);
  }

  // The transpose of a Hermitian matrix is its conjugate.
  host.scale(b, 0, uplo == Uplo::upper);
  slabs.revise_all(b, [&](Matrix<T> x) {
    for (const Op op : {Op::none, Op::adjoint})
      slabs.substitute(lower, Uplo::lower, Diagonal::stored, op, {0, n}, x);
  });
  host.scale(b, 0, uplo == Uplo::upper);
  return 0;
}

#define INSTANTIATE(letter, T) template Int cholesky_out_of_core(Staging&, Uplo, View<T>, View<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
