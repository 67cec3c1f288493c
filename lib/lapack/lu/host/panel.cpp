#include "lapack/lu/panel.hpp"

#include "runtime/host/system_lapack.hpp"

namespace hyla {

template <Scalar T>
void PanelLu<T>::on_cpu() const {
  // Not getrf: OpenBLAS replaces that with one that multiplies by the reciprocal of a subnormal pivot.
  const Int zero = HYLA_LAPACKE(T, getrf2_work)(LAPACK_COL_MAJOR, narrow<Int>(a.rows), narrow<Int>(a.cols),
                                                a.data, narrow<Int>(a.stride), pivots.data);
  for (Index i = 0; i < pivots.count; i++) pivots.data[i] += pivots.base - 1;
  if (zero > 0 && *info == 0) *info = zero + pivots.base - 1;
}
HYLA_INSTANTIATE_ON_CPU(PanelLu);

}  // namespace hyla
