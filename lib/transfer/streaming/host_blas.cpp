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

template <Scalar T>
void run_on_cpu(const HostTriangularProduct<T>& product, Range rows, Range cols) {
  const auto [side, t, alpha, b] = product;
  HYLA_ASSERT((side == Side::left ? rows : cols).size() == t.order());
  const auto trmm = HYLA_CBLAS(T, trmm);
  trmm(CblasColMajor, side == Side::left ? CblasLeft : CblasRight, cblas_uplo(t.uplo), cblas_op(t.op),
       t.diagonal == Diagonal::unit ? CblasUnit : CblasNonUnit, rows.size(), cols.size(), cblas_scalar(alpha),
       t.matrix.data, t.matrix.stride, b.block(rows, cols).data, b.stride);
}

template <Scalar T>
void run_on_cpu(const HostMirroredProduct<T>& product, Range rows, Range cols) {
  const bool left = product.side == Side::left;
  HostMirroredProduct<T> vectors = product;
  vectors.b = left ? product.b.col_block(cols) : product.b.row_block(rows);
  vectors.c = left ? product.c.col_block(cols) : product.c.row_block(rows);
  const Range own = left ? rows : cols;
  const auto [side, uplo, symmetry, alpha, a, b, beta, c] = vectors.from_diagonal(own);
  const auto hemm = symmetry == Symmetry::symmetric
                        ? HYLA_CBLAS(T, symm)
                        : HYLA_SYSTEM(T, cblas_ssymm, cblas_dsymm, cblas_chemm, cblas_zhemm);
  hemm(CblasColMajor, left ? CblasLeft : CblasRight, cblas_uplo(uplo), c.rows, c.cols, cblas_scalar(alpha),
       a.data, a.stride, b.data, b.stride, cblas_scalar(beta), c.data, c.stride);
  for (const Range other : {Range{0, own.begin}, Range{own.end, product.a.rows}}) {
    if (!other.empty()) run_on_cpu(vectors.from_beside(own, other));
  }
}

#define INSTANTIATE(letter, T)                                             \
  template void run_on_cpu(const HostProduct<T>&, Range, Range);           \
  template void run_on_cpu(const HostSolve<T>&, Range, Range);             \
  template void run_on_cpu(const HostTriangularProduct<T>&, Range, Range); \
  template void run_on_cpu(const HostMirroredProduct<T>&, Range, Range);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
