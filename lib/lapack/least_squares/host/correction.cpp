#include "lapack/least_squares/correction.hpp"

namespace hyla {

template <Scalar T>
void AddCorrection<T>::on_cpu() const {
  for (Index j = 0; j < x.cols; j++) {
    Real<T> margin = 0;
    for (Index i = 0; i < x.rows; i++) margin += rough_size(x(i, j)) - 2 * rough_size(correction(i, j));
    for (Index i = 0; i < x.rows && margin > 0; i++) x(i, j) += correction(i, j);
  }
}
HYLA_INSTANTIATE_ON_CPU(AddCorrection);

}  // namespace hyla
