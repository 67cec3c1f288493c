#include "transfer/streaming/host_blas.hpp"

#include "runtime/host/system_lapack.hpp"

namespace hyla {

template <Scalar T>
void run_on_cpu(const HostProduct<T>& product, Range rows, Range cols) {
  const auto [alpha, a, b, beta, c, mask] = product.block(rows, cols);
  if (!covers_any(mask, c.rows, c.cols)) return;
  if (covers_all(mask, c.rows, c.cols)) {
    const auto gemm = HYLA_CBLAS(T, gemm);
    gemm(CblasColMajor, cblas_op(a.op), cblas_op(b.op), c.rows, c.cols, a.cols(), cblas_scalar(alpha),
         a.matrix.data, a.matrix.stride, b.matrix.data, b.matrix.stride, cblas_scalar(beta), c.data,
         c.stride);
    return;
  }
  // The diagonal crosses this block, so its longer side is halved.
  const bool tall = c.rows > c.cols;
  const Range longer = tall ? rows : cols;
  for_each_piece(longer, divide_up(longer.size(), 2),
                 [&](Range half) { run_on_cpu(product, tall ? half : rows, tall ? cols : half); });
}

template <Scalar T>
void run_on_cpu(const HostSolve<T>& solve, Range rows, Range cols) {
  const bool left = solve.side == Side::left;
  const Range unknowns = left ? rows : cols;
  const Range known = solve.direction() == Direction::forward ? Range{0, unknowns.begin}
                                                              : Range{unknowns.end, solve.t.order()};
  const Matrix<T> x = solve.b.block(rows, cols);
  if (!known.empty()) {
    const Factor<T> t{solve.t.matrix, solve.t.op};
    run_on_cpu(HostProduct<T>{T{-1}, left ? t.block(unknowns, known) : Factor<T>{solve.b.block(rows, known)},
                              left ? Factor<T>{solve.b.block(known, cols)} : t.block(known, unknowns),
                              solve.alpha, x});
  }
  const T alpha = known.empty() ? solve.alpha : T{1};
  const Triangle<T> t = solve.t.diagonal_block(unknowns);
  const auto trsm = HYLA_CBLAS(T, trsm);
  trsm(CblasColMajor, left ? CblasLeft : CblasRight, cblas_uplo(t.uplo), cblas_op(t.op),
       t.diagonal == Diagonal::unit ? CblasUnit : CblasNonUnit, x.rows, x.cols, cblas_scalar(alpha),
       t.matrix.data, t.matrix.stride, x.data, x.stride);
}

#define INSTANTIATE(letter, T)                                   \
  template void run_on_cpu(const HostProduct<T>&, Range, Range); \
  template void run_on_cpu(const HostSolve<T>&, Range, Range);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
