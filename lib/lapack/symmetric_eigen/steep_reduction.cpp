#include "lapack/symmetric_eigen/steep_reduction.hpp"

#include <limits>

#include "lapack/two_stage/grading.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

// An entry of the stored triangle, whose diagonal is real whatever is stored.
template <Scalar T>
T entry(View<const T> a, Index i, Index j) {
  const T stored = a.transposed() ? a.stored(j, i) : a.stored(i, j);
  return i == j ? std::real(stored) : stored;
}

// Calls routine(work, lwork) with the workspace that it asks for. What LAPACKE allocates has no room to
// spare.
template <Scalar T, class Routine>
void with_workspace(Index order, Routine routine) {
  T wanted{};
  routine(&wanted, -1);
  const Index cols = Index(std::real(wanted)) / order + 1;
  std::vector<T> work(entries_for_lapack<T>(order, cols));
  const Int info = routine(work.data(), narrow<Int>(order * cols));
  HYLA_ASSERT(info == 0);
}

}  // namespace

template <Scalar T>
bool is_steep(Uplo uplo, View<const T> a) {
  const Index order = a.rows();
  const auto size = [&](Index i, Index j) {
    // LAPACK reduces an upper triangle from its end.
    if (uplo == Uplo::upper) std::tie(i, j) = std::pair(order - 1 - i, order - 1 - j);
    return double(rough_size((i >= j) == (uplo == Uplo::lower) ? entry(a, i, j) : entry(a, j, i)));
  };
  return falls_steeply(order, order, steep_for_eigenvalues, size) &&
         !is_banded<T>(a.stored, a.orientation.stored(part_of(uplo)), -1, 1);
}

template <Scalar T>
bool may_be_steep(Uplo uplo, ConstMatrix<T> diagonals) {
  const Index order = diagonals.cols;
  return diagonal_falls_steeply(order, steep_for_eigenvalues, [&](Index i, Index j) {
    const Index col = uplo == Uplo::upper ? order - 1 - std::max(i, j) : std::min(i, j);
    return double(rough_size(diagonals(i == j ? 0 : 1, col)));
  });
}

template <Scalar T>
SteepReduction<T>::SteepReduction(Uplo uplo, View<const T> a)
    : uplo_(uplo),
      order_(narrow<Int>(a.rows())),
      reflectors_(entries_for_lapack<T>(order_, order_)),
      tau_(order_),
      tridiagonal_(Index(order_) * order_) {
  using R = Real<T>;
  const Matrix<T> copy = packed(reflectors_.data(), order_, order_);
  // The copy is scaled to where LAPACK's drivers allow it most.
  R largest = std::numeric_limits<R>::min();
  for_each_entry(part_of(uplo), copy,
                 [&](Index i, Index j) { largest = std::max(largest, rough_size(entry(a, i, j) / R{2})); });
  constexpr int half_range = std::numeric_limits<R>::max_exponent / 2;
  const R factor = std::ldexp(R{1}, std::min(half_range - 14 - std::ilogb(largest), 2 * half_range - 2));
  for_each_entry(part_of(uplo), copy, [&](Index i, Index j) { copy(i, j) = factor * entry(a, i, j); });

  std::vector<R> diagonal(order_);
  std::vector<R> off_diagonal(order_ - 1);
  const auto hetrd =
      HYLA_SYSTEM(T, LAPACKE_ssytrd_work, LAPACKE_dsytrd_work, LAPACKE_chetrd_work, LAPACKE_zhetrd_work);
  with_workspace<T>(order_, [&](T* work, Int size) {
    return hetrd(LAPACK_COL_MAJOR, letter_of(uplo), order_, copy.data, order_, diagonal.data(),
                 off_diagonal.data(), tau_.data(), work, size);
  });
  const View<T> t = seen_as(Uplo::lower, uplo, packed(tridiagonal_.data(), order_, order_));
  for (Index i = 0; i < order_; i++) {
    t(i, i) = diagonal[i] / factor;
    if (i > 0) t(i, i - 1) = off_diagonal[i - 1] / factor;
  }
}

template <Scalar T>
void SteepReduction<T>::transform(View<T> vectors) {
  if (vectors.empty()) return;
  // LAPACKE takes the reflectors in the layout of the vectors.
  const Matrix<T> v = packed(reflectors_.data(), order_, order_);
  if (vectors.transposed())
    for_each_entry(Part::strictly_lower, v, [&](Index i, Index j) { std::swap(v(i, j), v(j, i)); });
  const Int info = HYLA_SYSTEM(T, LAPACKE_sormtr, LAPACKE_dormtr, LAPACKE_cunmtr, LAPACKE_zunmtr)(
      vectors.transposed() ? LAPACK_ROW_MAJOR : LAPACK_COL_MAJOR, 'L', letter_of(uplo_), 'N', order_,
      narrow<Int>(vectors.cols()), v.data, order_, tau_.data(), vectors.stored.data,
      narrow<Int>(vectors.stored.stride));
  if (info == LAPACK_WORK_MEMORY_ERROR || info == LAPACK_TRANSPOSE_MEMORY_ERROR) throw std::bad_alloc();
  HYLA_ASSERT(info == 0);
}

#define INSTANTIATE(letter, T)                         \
  template bool is_steep(Uplo, View<const T>);         \
  template bool may_be_steep<T>(Uplo, ConstMatrix<T>); \
  template class SteepReduction<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
