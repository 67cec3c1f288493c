#include "transfer/streaming/host_passes.hpp"

#include <atomic>
#include <cmath>

#include "core/settings.hpp"
#include "transfer/host_copy.hpp"
#include "transfer/streaming/helper_threads.hpp"

namespace hyla {
namespace {

// Visits pieces of `count` lines of this length.
template <class Visit>
void in_parallel(const Tuning& tuning, Index count, Index length, Index piece, Visit visit) {
  std::atomic<Index> next = 0;
  const auto work = [&] {
    for (Index first = 0; (first = next.fetch_add(piece)) < count;)
      visit(Range{first, std::min(first + piece, count)});
  };
  const Index threads =
      std::min({tuning.copy_threads, current_settings()->placement.cores(), count * length >> 18});
  HelperThreads helpers;
  // Fewer threads only take longer.
  for (Index i = 1; i < threads; i++) helpers.try_start(work);
  work();
}

template <class T, class Visit>
void for_each_line(const Tuning& tuning, Matrix<T> a, Visit visit) {
  in_parallel(tuning, a.cols, a.rows, divide_up(Index{1} << 16, a.rows + 1), [&](Range cols) {
    for (Index j = cols.begin; j < cols.end; j++) visit(j);
  });
}

}  // namespace

template <Scalar T>
bool HostPasses<T>::finds_nan(View<const T> a, Part part) const {
  std::atomic<bool> found = false;
  for_each_line(tuning, a.stored, [&](Index j) {
    const Range rows = rows_in(a.transposed() ? opposite(part) : part, j, a.stored.rows);
    if (holds_nan(&a.stored(rows.begin, j), rows.size())) found = true;
  });
  return found;
}

template <Scalar T>
Scaling HostPasses<T>::safe_scaling(View<const T> a) const {
  const auto parts = parts_of(a.stored);
  std::atomic<Real<T>> largest = 0;
  for_each_line(tuning, parts, [&](Index j) {
    Real<T> here = 0;
    for (Index i = 0; i < parts.rows; i++) {
      const Real<T> size = std::abs(parts(i, j));
      if (!(size <= here)) here = std::isnan(size) ? std::numeric_limits<Real<T>>::infinity() : size;
    }
    for (Real<T> seen = largest; seen < here && !largest.compare_exchange_weak(seen, here);) {
    }
  });
  return largest == 0 ? Scaling{0, 1, 0}
                      : scaling_for<Real<T>>(Target::safe_range, std::ilogb(largest.load()));
}

template <Scalar T>
void HostPasses<T>::scale(View<T> a, Int exponent, bool conjugate) const {
  conjugate = conjugate && ComplexScalar<T>;
  if (exponent == 0 && !conjugate) return;
  const auto parts = parts_of(a.stored);
  for_each_line(tuning, parts, [&](Index j) {
    for (Index i = 0; i < parts.rows; i++)
      parts(i, j) = std::ldexp(conjugate && i % 2 == 1 ? -parts(i, j) : parts(i, j), exponent);
  });
}

template <Scalar T>
void HostPasses<T>::clear(View<T> a) const {
  for_each_line(tuning, a.stored, [&](Index j) { std::fill_n(&a.stored(0, j), a.stored.rows, T{}); });
}

template <Scalar T>
void HostPasses<T>::swap_rows(ConstPivots pivots, View<T> a) const {
  // A column stays in the cache for all of its swaps. Rows are swapped in long runs.
  in_parallel(tuning, a.cols(), pivots.count, a.transposed() ? 256 : 1, [&](Range cols) {
    for (Index i = 0; i < pivots.count; i++) {
      const Index other = pivots.data[i] - pivots.base;
      if (!a.transposed()) {
        std::swap(a.stored(i, cols.begin), a.stored(other, cols.begin));
      } else if (other != i) {
        std::swap_ranges(&a.stored(cols.begin, i), &a.stored(cols.end, i), &a.stored(cols.begin, other));
      }
    }
  });
}

#define INSTANTIATE(letter, T) template struct HostPasses<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
