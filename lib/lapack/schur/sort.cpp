#include "lapack/schur/sort.hpp"

#include "lapack/schur/sort_steps.hpp"

namespace hyla {
namespace {

// Windows around the places where a chosen row follows one that is not. None cuts a pair.
std::vector<Span> plan_round(const std::vector<Int>& chosen, const std::vector<Int>& starts, Int room) {
  std::vector<Span> spans;
  for (Int row = 1, free = 0; row < starts.back(); row++) {
    if (row <= free || chosen[row] == 0 || chosen[row - 1] != 0) continue;
    const Int begin = *std::ranges::lower_bound(starts, std::max(free, row - room / 2));
    free = *std::prev(std::ranges::upper_bound(starts, begin + room));
    spans.push_back({begin, free, 0});
  }
  return spans;
}

}  // namespace

template <Scalar T>
SchurSorter<T>::SchurSorter(Executor& executor, Index order)
    : stream_(executor.main()),
      room_(std::min(executor.tuning().bulge_window, std::max<Index>(order, 4))),
      store_(stream_, room_, divide_up(order, room_ - 1)),
      chosen_(stream_, order),
      failed_(stream_, 1),
      norm_(stream_) {}

template <Scalar T>
bool SchurSorter<T>::sort(Matrix<T> t, Matrix<T> z, std::span<const Int> chosen,
                          Eigenvalues<T> values) const {
  const Real<T> scaling = scale_into_range(stream_, norm_, t);
  const bool sorted = sort_in_rounds(t, z, {chosen.begin(), chosen.end()});
  scale_by<T>(stream_, 1 / scaling, Part::all, {t});
  read_eigenvalues<T>(stream_, t, {0, t.rows}, 1, values);
  return sorted;
}

template <Scalar T>
bool SchurSorter<T>::sort_in_rounds(Matrix<T> t, Matrix<T> z, std::vector<Int> chosen) const {
  const Range all{0, t.rows};
  stream_.store(0, failed_.data());
  while (stream_.fetch(failed_.data()) == 0) {
    const std::vector<Span> spans = plan_round(chosen, block_starts<T>(stream_, t), Int(room_));
    if (spans.empty()) return true;
    const WindowList<T> windows = store_.list(0, 1, std::ssize(spans));
    put_all(stream_, spans, windows.spans);
    put_all(stream_, chosen, chosen_.data());
    for_each_index(stream_, steps::SortWindows<T>{strided(t), windows, chosen_.data(), failed_.data()});
    stream_.enqueue(ApplyWindows<T>{
        windows, true, {{{t, Side::left, all, Reach::after}, {z, Side::right, {0, z.rows}}}}});
    stream_.enqueue(ApplyWindows<T>{windows, true, {{{t, Side::right, all, Reach::near_above}}}});
    for (const Span span : spans)
      std::partition(&chosen[span.begin], chosen.data() + span.end, std::identity{});
  }
  return false;
}

#define INSTANTIATE(letter, T) template class SchurSorter<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
