#include "lapack/hessenberg/panel.hpp"

#include "blas/product.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

template <Scalar T>
void HessenbergPanel<T>::on_cpu() const {
  const auto multiply_now = [](T alpha, Factor<T> left, Factor<T> right, T beta, Matrix<T> c) {
    if (!c.empty() && left.cols() > 0) Product<T>{alpha, left, right, beta, c}.on_cpu();
  };
  for_each_entry(Part::all, t, [&](Index i, Index j) { t(i, j) = 0; });
  for (Index i = 0; i < v.cols; i++) {
    const Range before{0, i};
    const Range own{i, i + 1};
    const Matrix<T> column = a.col_block(own);
    const Matrix<T> products = work.block(before, {0, 1});
    const Matrix<T> weights = work.block(before, {1, 2});
    if (i > 0) multiply_now(-1, {y.col_block(before)}, adjoint(v.block({i - 1, i}, before)), 1, column);
    multiply_now(1, adjoint(v.col_block(before)), {column}, 0, products);
    multiply_now(1, adjoint(t.block(before, before)), {products}, 0, weights);
    multiply_now(-1, {v.col_block(before)}, {weights}, 1, column);

    HYLA_LAPACKE(T, larfg_work)(Int(a.rows - i), &column(i, 0), column.data + i + 1, 1, tau + i);
    t(i, i) = tau[i];
    for (Index row = 0; row < a.rows; row++) v(row, i) = row > i ? column(row, 0) : T(row == i ? 1 : 0);

    multiply_now(tau[i], {a.col_block({i + 1, a.cols})}, {v.block({i, a.rows}, own)}, 0, y.col_block(own));
    multiply_now(1, adjoint(v.col_block(before)), {v.col_block(own)}, 0, products);
    multiply_now(-tau[i], {y.col_block(before)}, {products}, 1, y.col_block(own));
    multiply_now(-tau[i], {t.block(before, before)}, {products}, 0, t.block(before, own));
  }
}
HYLA_INSTANTIATE_ON_CPU(HessenbergPanel);

}  // namespace hyla
