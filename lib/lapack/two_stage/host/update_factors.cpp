#include "lapack/two_stage/update_factors.hpp"

namespace hyla {

template <Scalar T>
void FormUpdateFactors<T>::on_cpu() const {
  const Index b = width();
  for (Index j = b - 1; j >= 0; j--) {
    const T scalar = factors.transposed() ? tau[j] : conjugate_of(tau[j]);
    for (Index i = 0; i < factors.rows(); i++) factors(i, 2 * b + j) = factors(i, j) *= scalar;
    const auto subtract = [&](Index col, T multiple) {
      for (Index i = 0; i < factors.rows(); i++) factors(i, col) -= factors(i, j) * multiple;
    };
    for (Index col = 0; col < j; col++) subtract(col, conjugate_of(products(col, j)));
    for (Index col = b; col < 2 * b; col++) subtract(col, conjugate_of(products(col, j)) / Real<T>{2});
  }
}

HYLA_INSTANTIATE_ON_CPU(FormUpdateFactors);

}  // namespace hyla
