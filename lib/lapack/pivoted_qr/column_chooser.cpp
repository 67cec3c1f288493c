#include "lapack/pivoted_qr/column_chooser.hpp"

#include <numeric>

#include "blas/elementwise.hpp"
#include "blas/product.hpp"
#include "blas/scaling.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/pivoted_qr/steps.hpp"

namespace hyla {
namespace {

// A squared norm is trusted down to this part of the largest first value among the columns still in the race.
// It then has about the digits that LAPACK keeps when it downdates its norms.
template <Scalar T>
constexpr double trusted_fall = sizeof(Real<T>) == 4 ? 0x1p-20 : 0x1p-26;
// The matrix is scaled to about 1. Below this, squares start to underflow.
constexpr double least_square = 0x1p-900;
// Norms that differ by no more than their rounding errors are a tie.
constexpr double tie = 1 - 0x1p-40;
// A round that gains less than this part of its candidates has wasted most of its work.
constexpr Index poor_yield = 64;
// This many falls use up all the digits of a subnormal number. What is left then is rounding error, which
// cannot fall further, and would yield one pivot in each round.
constexpr int most_subnormal_falls = 6;

std::vector<Int> first_numbers(Index count) {
  std::vector<Int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace

template <Scalar T>
ColumnChooser<T>::ColumnChooser(Executor& executor, Index rows, Index cols)
    : stream_(executor.main()),
      most_candidates_(std::min(cols, std::max(rows, executor.tuning().pivot_candidates))),
      candidates_(most_candidates_),
      gram_(stream_, round_up(most_candidates_, 2), most_candidates_),
      widened_(stream_,
               round_up(std::min(rows, workspace_vectors<Wide>(executor.tuning(), most_candidates_)), 2),
               most_candidates_),
      diagonal_(stream_, most_candidates_),
      squares_(stream_, cols),
      chosen_(stream_, most_candidates_),
      info_(stream_, 1),
      scaling_(stream_, 1),
      cholesky_(executor, PivotRule::largest_diagonal, most_candidates_) {}

template <Scalar T>
std::vector<Int> ColumnChooser<T>::choose(Matrix<T> a) {
  choose_scaling(stream_, Target::unit, Part::all, a, scaling_.data());
  const Scaling scaling = stream_.fetch(scaling_.data());
  if (scaling.all_zero != 0 || scaling.not_finite != 0) return {};
  using Limits = std::numeric_limits<Real<T>>;
  is_subnormal_ = scaling.exponent > 1 - Limits::min_exponent;
  subnormals_are_negligible_ |= scaling.exponent < 1 - Limits::min_exponent - Limits::digits;
  if (subnormal_falls_ == most_subnormal_falls) {
    // These errors have equal columns if the matrix had, and QR could take only one at a time.
    if (is_subnormal_ && subnormals_are_negligible_) clear(stream_, a);
    return {};
  }
  const double factor = std::ldexp(1.0, scaling.exponent);
  Candidates candidates = find_candidates(a, factor);
  const Matrix<Wide> gram = form_gram(a, factor, candidates.columns);
  return take_pivots(gram, std::move(candidates), std::min(a.rows, gram.cols));
}

template <Scalar T>
typename ColumnChooser<T>::Candidates ColumnChooser<T>::find_candidates(Matrix<T> a, double factor) const {
  std::vector<Int> columns = first_numbers(a.cols);
  if (a.cols <= candidates_) return {columns};
  for_each_index(stream_,
                 steps::SquareColumnNorms<Real<T>>{steps::Entries<Real<T>>(a), factor, squares_.data()});
  const std::vector<double> squares = fetch_all(stream_, packed(squares_.data(), a.cols));
  std::ranges::nth_element(columns, columns.begin() + candidates_, {},
                           [&](Int j) { return std::pair(-squares[j], j); });
  const double best_outsider = squares[columns[candidates_]];
  columns.resize(candidates_);
  // Among equals the first wins.
  std::ranges::sort(columns);
  return {columns, best_outsider};
}

template <Scalar T>
Matrix<typename ColumnChooser<T>::Wide> ColumnChooser<T>::form_gram(Matrix<T> a, double factor,
                                                                    const std::vector<Int>& columns) const {
  const Range all{0, std::ssize(columns)};
  const Matrix<Wide> gram = gram_.view().block(all, all);
  put_all(stream_, columns, chosen_.data());
  for_each_piece({0, a.rows}, widened_.view().rows, [&](Range rows) {
    const Matrix<Wide> piece = widened_.view().block({0, rows.size()}, all);
    for_each_index(stream_,
                   steps::WidenColumns<Real<T>>{steps::Entries<Real<T>>(a.row_block(rows)), chosen_.data(),
                                                factor, steps::Entries<double>(piece)});
    multiply_by_adjoint(stream_, 1, adjoint(piece), rows.begin == 0 ? 0 : 1, Uplo::lower, gram);
  });
  return gram;
}

template <Scalar T>
std::vector<double> ColumnChooser<T>::fetch_diagonal(Matrix<Wide> gram, Range range) const {
  copy(stream_, Part::all, diagonal_of(gram).col_block(range), packed(diagonal_.data(), 1, range.size()));
  const std::vector<Wide> entries = fetch_all(stream_, packed(diagonal_.data(), range.size()));
  std::vector<double> reals(range.size());
  std::ranges::transform(entries, reals.begin(), [](Wide entry) { return std::real(entry); });
  return reals;
}

template <Scalar T>
std::vector<Int> ColumnChooser<T>::take_pivots(Matrix<Wide> gram, Candidates candidates, Index most) {
  const std::vector<double> first_squares = fetch_diagonal(gram, {0, gram.cols});
  std::vector<Int> longest_first = first_numbers(gram.cols);
  std::ranges::sort(longest_first, std::greater(), [&](Int j) { return first_squares[j]; });
  auto longest = longest_first.begin();
  std::vector<Int> order = first_numbers(gram.cols);
  std::vector<bool> is_taken(gram.cols);
  std::vector<Int> pivots;
  bool outsider_may_win = false;

  // Returns whether the round can go on.
  const auto take = [&](double square, Int partner) {
    while (is_taken[*longest]) longest++;
    if (!pivots.empty() && square < trusted_fall<T> * first_squares[*longest]) return false;
    outsider_may_win = !pivots.empty() && square < tie * candidates.best_outsider;
    if (outsider_may_win) return false;
    Int& next = order[pivots.size()];
    std::swap(next, order[partner - 1]);
    is_taken[next] = true;
    pivots.push_back(candidates.columns[next]);
    return true;
  };
  cholesky_.find_pivots(gram, least_square, info_.data(), [&](Index done, const Int* rank) {
    const Index taken = std::ssize(pivots);
    // A look costs a wait, so the looks grow rarer as the round goes on.
    if (done < most && 8 * (done - taken) < taken) return true;
    const Range fresh{taken, std::min<Index>(most, stream_.fetch(rank))};
    if (fresh.empty()) return false;
    const std::vector<Int> partners =
        fetch_all(stream_, packed(cholesky_.swaps(done).data + taken, fresh.size()));
    const std::vector<double> norms = fetch_diagonal(gram, fresh);
    for (Index i = 0; i < fresh.size(); i++) {
      if (!take(norms[i] * norms[i], partners[i])) return false;
    }
    return fresh.end == done && done < most;
  });

  if (outsider_may_win || std::ssize(pivots) == most) {
    candidates_ = std::min(most_candidates_, 4 * candidates_);
  } else {
    subnormal_falls_ += is_subnormal_ ? 1 : 0;
    if (poor_yield * std::ssize(pivots) < gram.cols)
      candidates_ = std::max(gram.cols / 2, std::min(poor_yield, most_candidates_));
  }
  return pivots;
}

#define INSTANTIATE(letter, T) template class ColumnChooser<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
