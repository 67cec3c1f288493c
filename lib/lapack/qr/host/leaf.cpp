#include "lapack/qr/leaf.hpp"

#include <cmath>
#include <vector>

#include "runtime/host/system_lapack.hpp"

namespace hyla {

// Works on a packed copy of the view: along a row, LAPACK is slow and its 32-bit offsets overflow.
template <Scalar T>
void LeafQr<T>::on_cpu() const {
  const Index above = rows_above();
  const Index width = a.cols();
  const Index height = a.rows();
  std::vector<T> memory(width * (height + 1 + width));
  const Matrix<T> v = packed(memory.data(), height, width);
  T* scalars = v.data + height * width;
  for_each_entry(Part::all, v, [&](Index i, Index j) { v(i, j) = a(i, j); });
  HYLA_LAPACKE(T, geqrf_work)
  (LAPACK_COL_MAJOR, narrow<Int>(height - above), narrow<Int>(width), v.data + above, narrow<Int>(v.stride),
   scalars, scalars + width, narrow<Int>(width * width));
  // OpenBLAS's scal by NaN can give zeros, after which the later columns would look like a sound result.
  const Index first_nan =
      std::find_if(scalars, scalars + width, [](T t) { return std::isnan(std::real(t)); }) - scalars;
  for (Index j = first_nan; j < width; j++) {
    scalars[j] = scalars[first_nan];
    for (Index i = above + first_nan; i < height; i++) v(i, j) = scalars[j];
  }
  for (Index j = 0; j < width; j++) {
    tau(j, 0) = a.transposed() ? conjugate_of(scalars[j]) : scalars[j];
    for (Index i = 0; i <= above + j; i++) r(i, j) = std::exchange(v(i, j), T(i == above + j ? 1 : 0));
    for (Index i = 0; i < height; i++) a(i, j) = v(i, j);
  }
}
HYLA_INSTANTIATE_ON_CPU(LeafQr);

}  // namespace hyla
