#include "lapack/cholesky/panel.hpp"

#include "blas/product.hpp"
#include "blas/substitution.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

template <Scalar T>
void PanelCholesky<T>::on_cpu() const {
  const bool transposed = a.transposed();
  const Uplo uplo = a.orientation.stored(Uplo::lower);
  const Range top{0, a.cols()};
  const Range below{top.end, a.rows()};
  const Matrix<T> square = a.row_block(top).stored;
  const Matrix<T> rest = a.row_block(below).stored;
  if (!pending.empty()) {
    const Factor<T> beside{pending.row_block(top).stored};
    const Factor<T> beside_adjoint{beside.matrix, Op::adjoint};
    // Transposing a product swaps its factors.
    const auto subtract = [&](Factor<T> left, Matrix<T> from, Hermitian hermitian) {
      Product<T>{-1,
                 transposed ? beside_adjoint : left,
                 transposed ? left : beside_adjoint,
                 1,
                 from,
                 Accuracy::full,
                 hermitian,
                 uplo}
          .on_cpu();
    };
    subtract(beside, square, Hermitian::result);
    if (!rest.empty()) subtract({pending.row_block(below).stored}, rest, Hermitian::none);
  }
  // Not potrf: OpenBLAS replaces that with one that takes NaN for positive.
  const Int minor = HYLA_LAPACKE(T, potrf2_work)(LAPACK_COL_MAJOR, letter_of(uplo), narrow<Int>(square.rows),
                                                 square.data, narrow<Int>(square.stride));
  if (minor > 0 && *info == 0) *info = minor + first - 1;
  if (rest.empty()) return;
  Substitute<T>{
      transposed ? Side::left : Side::right, {square, uplo, Diagonal::stored, Op::adjoint}, rest, {}, 0}
      .on_cpu();
}
HYLA_INSTANTIATE_ON_CPU(PanelCholesky);

}  // namespace hyla
