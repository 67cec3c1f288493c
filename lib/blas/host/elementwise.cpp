#include "blas/elementwise.hpp"

#include <limits>
#include <vector>

#include "blas/norm.hpp"
#include "blas/scaling.hpp"
#include "blas/swap.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

template <Scalar T>
void Fill<T>::on_cpu() const {
  if (condition == nullptr || *condition != 0)
    for_each_entry(part, a, [&](Index i, Index j) { a(i, j) = i == j ? diagonal : off_diagonal; });
}
HYLA_INSTANTIATE_ON_CPU(Fill);

template <Scalar T>
void Copy<T>::on_cpu() const {
  if (condition == nullptr || *condition != 0)
    for_each_entry(part, to, [&](Index i, Index j) { to(i, j) = from(i, j); });
}
HYLA_INSTANTIATE_ON_CPU(Copy);

template <Scalar T>
void Transpose<T>::on_cpu() const {
  for_each_entry(part, to, [&](Index i, Index j) { to(i, j) = from(j, i); });
}
HYLA_INSTANTIATE_ON_CPU(Transpose);

template <Scalar T>
void FindZeroOnDiagonal<T>::on_cpu() const {
  *position = 0;
  for (Index i = a.rows; i > 0; i--) {
    if (a(i - 1, i - 1) == T{}) *position = narrow<Int>(i);
  }
}
HYLA_INSTANTIATE_ON_CPU(FindZeroOnDiagonal);

template <Scalar T>
void Swap<T>::on_cpu() const {
  const View<T> lines{a, {.transposed = side == Side::right}};
  const Index along = side == Side::left ? a.stride : 1;
  for (Index step = 0; step < pivots.count; step++) {
    const Index i = direction == Direction::forward ? step : pivots.count - 1 - step;
    const Index p = Index(pivots.data[i]) - pivots.base;
    if (p < 0 || p >= lines.rows()) continue;
    T* const one = &lines(i, 0);
    T* const other = &lines(p, 0);
    for (Index k = 0; k < lines.cols(); k++) std::swap(one[k * along], other[k * along]);
  }
}
HYLA_INSTANTIATE_ON_CPU(Swap);

template <Scalar T>
void MatrixNorm<T>::on_cpu() const {
  std::vector<Real<T>> row_sums(kind == Norm::infinity || storage.is_mirrored ? a.rows : 1);
  const auto call = [&](auto function, auto... options_and_sizes) {
    *result = function(LAPACK_COL_MAJOR, letter_of(kind), options_and_sizes..., a.data, narrow<Int>(a.stride),
                       row_sums.data());
  };
  const Int m = narrow<Int>(a.rows);
  const Int n = narrow<Int>(a.cols);
  const char uplo = storage.part == Part::lower || storage.part == Part::strictly_lower ? 'L' : 'U';
  const char diag = storage.part == Part::lower || storage.part == Part::upper ? 'N' : 'U';
  if (storage.part == Part::all) return call(HYLA_LAPACKE(T, lange_work), m, n);
  if (!storage.is_mirrored) return call(HYLA_LAPACKE(T, lantr_work), uplo, diag, m, n);
  if (storage.symmetry == Symmetry::symmetric) return call(HYLA_LAPACKE(T, lansy_work), uplo, n);
  call(HYLA_SYSTEM(T, LAPACKE_slansy_work, LAPACKE_dlansy_work, LAPACKE_clanhe_work, LAPACKE_zlanhe_work),
       uplo, n);
}
HYLA_INSTANTIATE_ON_CPU(MatrixNorm);

template <Scalar T>
void ChooseScaling<T>::on_cpu() const {
  Real<T> largest = 0;
  bool has_nan = false;
  for_each_entry(part, a, [&](Index i, Index j) {
    largest = std::max({largest, std::abs(std::real(a(i, j))), std::abs(std::imag(a(i, j)))});
    has_nan |= std::isnan(rough_size(a(i, j)));
  });
  if (has_nan) largest = std::numeric_limits<Real<T>>::infinity();
  *scaling = largest == 0 ? Scaling{0, 1, 0} : scaling_for<Real<T>>(target, std::ilogb(largest));
  if (!has_nan) scaling->infinite = scaling->not_finite;
}
HYLA_INSTANTIATE_ON_CPU(ChooseScaling);

template <Scalar T>
void Scale<T>::on_cpu() const {
  const Int exponent = (apply != nullptr ? apply->exponent : 0) - (undo != nullptr ? undo->exponent : 0);
  const Real<T> factor = std::ldexp(Real<T>{1}, exponent);
  if (exponent != 0) for_each_entry(part, a, [&](Index i, Index j) { a(i, j) *= factor; });
}
HYLA_INSTANTIATE_ON_CPU(Scale);

}  // namespace hyla
