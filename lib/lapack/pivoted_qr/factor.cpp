#include <numeric>

#include "blas/swap.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/pivoted_qr/pivoted_qr.hpp"

namespace hyla {
namespace {

// The swaps, in the form of getrf's pivots, that bring the chosen columns to the front in turn.
std::vector<Int> swaps_for(const std::vector<Int>& chosen, Index cols) {
  std::vector<Int> place_of(cols);
  std::iota(place_of.begin(), place_of.end(), 0);
  std::vector<Int> column_at = place_of;
  std::vector<Int> swaps;
  for (const Int column : chosen) {
    const Int displaced = column_at[swaps.size()];
    place_of[displaced] = place_of[column];
    column_at[place_of[column]] = displaced;
    swaps.push_back(place_of[column] + 1);
  }
  return swaps;
}

}  // namespace

template <Scalar T>
PivotedQr<T>::PivotedQr(Executor& executor, Index rows, Index cols, Index extent)
    : stream_(executor.main()),
      workspace_(executor, QrWorkspace<T>::Use::factor, std::min(rows, cols), extent),
      chooser_(executor, rows, cols),
      swaps_(stream_, cols) {}

template <Scalar T>
void PivotedQr<T>::factor(Matrix<T> a, Int* jpvt, Matrix<T> tau) {
  std::vector<Int> numbers = fetch_all(stream_, packed(jpvt, a.cols));
  std::vector<Int> fixed;
  for (Index j = 0; j < a.cols; j++) {
    if (std::exchange(numbers[j], Int(j + 1)) != 0) fixed.push_back(Int(j));
  }
  Index done = 0;
  const auto factor_next = [&](Index count) {
    const Range cols{done, std::min(done + count, tau.rows)};
    const Range down{done, a.rows};
    if (cols.empty()) return;
    factor_qr<T>(workspace_, {a.block(down, cols), tau.row_block(cols), form::qr},
                 a.block(down, {cols.end, a.cols}));
    done = cols.end;
  };
  // The columns are counted from the first that is not done.
  const auto take = [&](const std::vector<Int>& chosen) {
    if (chosen.empty()) return;
    const std::vector<Int> swaps = swaps_for(chosen, a.cols - done);
    for (Index j = 0; j < std::ssize(swaps); j++) std::swap(numbers[done + j], numbers[done + swaps[j] - 1]);
    put_all(stream_, swaps, swaps_.data());
    swap_columns(stream_, a.col_block({done, a.cols}), {swaps_.data(), std::ssize(swaps)},
                 Direction::forward);
    factor_next(std::ssize(chosen));
  };

  take(fixed);
  while (done < tau.rows) {
    const std::vector<Int> chosen = chooser_.choose(a.block({done, a.rows}, {done, a.cols}));
    chosen.empty() ? factor_next(tau.rows) : take(chosen);
  }
  put_all(stream_, numbers, jpvt);
}

#define INSTANTIATE(letter, T) template class PivotedQr<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
