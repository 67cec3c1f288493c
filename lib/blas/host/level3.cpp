// Products and triangular solves on the system's BLAS.
#include <limits>

#include "blas/product.hpp"
#include "blas/substitution.hpp"
#include "blas/swap.hpp"
#include "blas/triangular_product.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

// OpenBLAS multiplies by the diagonal's reciprocals, which then overflow.
template <Scalar T>
bool has_subnormal_diagonal(Triangle<T> t) {
  for (Index i = 0; t.diagonal == Diagonal::stored && i < t.order(); i++) {
    if (std::abs(t.matrix(i, i)) < std::numeric_limits<Real<T>>::min()) return true;
  }
  return false;
}

// For the triangles that BLAS's trsm cannot take.
template <Scalar T>
void substitute_by_hand(Side side, Triangle<T> t, Matrix<T> b) {
  const bool left = side == Side::left;
  const auto adjusted = [&](T stored) { return t.op == Op::adjoint ? conjugate_of(stored) : stored; };
  const auto entry = [&](Index i, Index k) {
    return adjusted((t.op == Op::none) == left ? t.matrix(i, k) : t.matrix(k, i));
  };
  const auto over_diagonal = [&](T x, Index i) {
    if (t.reciprocals.data == nullptr) return x / entry(i, i);
    const T given = t.reciprocals.data[i];
    return x * adjusted(t.reciprocals.conjugated ? conjugate_of(given) : given);
  };
  const auto place = [&](Index step) { return t.acts_as_lower() == left ? step : t.order() - 1 - step; };
  for (Index v = 0; v < (left ? b.cols : b.rows); v++) {
    const auto x = [&](Index i) -> T& { return left ? b(i, v) : b(v, i); };
    for (Index step = 0; step < t.order(); step++) {
      const Index i = place(step);
      T sum = x(i);
      for (Index earlier = 0; earlier < step; earlier++) sum -= entry(i, place(earlier)) * x(place(earlier));
      x(i) = over_diagonal(sum, i);
    }
  }
}

}  // namespace

template <Scalar T>
void Product<T>::on_cpu() const {
  if (least_slices() > 1) return for_each_slice([](const Product& slice) { slice.on_cpu(); });
  const Int m = narrow<Int>(c.rows);
  const Int n = narrow<Int>(c.cols);
  const Int k = narrow<Int>(depth());
  const Int lda = narrow<Int>(a.matrix.stride);
  const Int ldb = narrow<Int>(b.matrix.stride);
  const Int ldc = narrow<Int>(c.stride);
  const bool symmetric = symmetry == Symmetry::symmetric || !ComplexScalar<T>;
  if (hermitian == Hermitian::none) {
    return HYLA_CBLAS(T, gemm)(CblasColMajor, cblas_op(a.op), cblas_op(b.op), m, n, k, cblas_scalar(alpha),
                               a.matrix.data, lda, b.matrix.data, ldb, cblas_scalar(beta), c.data, ldc);
  }
  if (has_hermitian_factor()) {
    const bool left = hermitian == Hermitian::left_factor;
    const auto hemm =
        symmetric ? HYLA_CBLAS(T, symm) : HYLA_SYSTEM(T, cblas_ssymm, cblas_dsymm, cblas_chemm, cblas_zhemm);
    return hemm(CblasColMajor, left ? CblasLeft : CblasRight, cblas_uplo(uplo), m, n, cblas_scalar(alpha),
                (left ? a : b).matrix.data, left ? lda : ldb, (left ? b : a).matrix.data, left ? ldb : lda,
                cblas_scalar(beta), c.data, ldc);
  }
  const auto call = [&](auto function, auto... rest) {
    function(CblasColMajor, cblas_uplo(uplo), cblas_op(a.op), m, k, rest..., c.data, ldc);
  };
  if (is_gram()) {
    return symmetric ? call(HYLA_CBLAS(T, syrk), cblas_scalar(alpha), a.matrix.data, lda, cblas_scalar(beta))
                     : call(HYLA_SYSTEM(T, cblas_ssyrk, cblas_dsyrk, cblas_cherk, cblas_zherk),
                            std::real(alpha), a.matrix.data, lda, std::real(beta));
  }
  // BLAS has only the doubled form.
  const T weight = hermitian == Hermitian::result ? alpha / Real<T>{2} : alpha;
  symmetric ? call(HYLA_CBLAS(T, syr2k), cblas_scalar(weight), a.matrix.data, lda, b.matrix.data, ldb,
                   cblas_scalar(beta))
            : call(HYLA_SYSTEM(T, cblas_ssyr2k, cblas_dsyr2k, cblas_cher2k, cblas_zher2k),
                   cblas_scalar(weight), a.matrix.data, lda, b.matrix.data, ldb, std::real(beta));
}
HYLA_INSTANTIATE_ON_CPU(Product);

template <Scalar T>
void MultiplyByTriangle<T>::on_cpu() const {
  const T one = 1;
  const auto trmm = HYLA_CBLAS(T, trmm);
  trmm(CblasColMajor, side == Side::left ? CblasLeft : CblasRight, cblas_uplo(t.uplo), cblas_op(t.op),
       t.diagonal == Diagonal::unit ? CblasUnit : CblasNonUnit, narrow<Int>(b.rows), narrow<Int>(b.cols),
       cblas_scalar(one), t.matrix.data, narrow<Int>(t.matrix.stride), b.data, narrow<Int>(b.stride));
}
HYLA_INSTANTIATE_ON_CPU(MultiplyByTriangle);

template <Scalar T>
void Substitute<T>::on_cpu() const {
  if (t.failed != nullptr && *t.failed != 0) return;
  Swap<T>{Side::left, Direction::forward, pivots, b}.on_cpu();
  const Matrix<T> x = pivots.count > 0 ? b.row_block({0, pivots.count}) : b;
  if (t.reciprocals.data != nullptr || has_subnormal_diagonal(t)) return substitute_by_hand(side, t, x);
  const T one = 1;
  const auto trsm = HYLA_CBLAS(T, trsm);
  trsm(CblasColMajor, side == Side::left ? CblasLeft : CblasRight, cblas_uplo(t.uplo), cblas_op(t.op),
       t.diagonal == Diagonal::unit ? CblasUnit : CblasNonUnit, narrow<Int>(x.rows), narrow<Int>(x.cols),
       cblas_scalar(one), t.matrix.data, narrow<Int>(t.matrix.stride), x.data, narrow<Int>(x.stride));
}
HYLA_INSTANTIATE_ON_CPU(Substitute);

}  // namespace hyla
