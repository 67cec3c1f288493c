// Prepares a matrix for the SVD or the eigenproblem: scales it into a safe range, and sorts its rows and
// columns if it is graded, that is, if they differ much in size. A matrix with NaN or Inf becomes zeros, so
// that the call runs as any other and never waits; its results become NaN afterwards.
#pragma once

#include "blas/elementwise.hpp"
#include "blas/scaling.hpp"
#include "lapack/two_stage/sorting.hpp"
#include "runtime/executor.hpp"

namespace hyla {

template <Scalar T>
class Normalizer {
  using R = Real<T>;
  using Entries = steps::Entries<R>;

 public:
  Normalizer(Stream& stream, Spectrum spectrum, Index rows, Index cols)
      : stream_(stream),
        integers_(stream, summary_length + arrays_per_side * (rows + cols) + 2 * std::min(rows, cols)),
        bidiagonal_(stream, spectrum == Spectrum::singular ? 2 * std::min(rows, cols) : 0) {
    Int* free = integers_.data();
    const auto take = [&](Index count) { return std::exchange(free, free + count); };
    const auto lines = [&](Index count) { return steps::Lines{count, take(count), take(count)}; };
    const auto permutation = [&](steps::Lines of) {
      return steps::Permutation{of, take(of.count), take(of.count), {take(of.count), take(of.count)}};
    };
    const bool hermitian = spectrum == Spectrum::eigen;
    steps::Survey& survey = sorting_.survey;
    survey.spectrum = spectrum;
    survey.summary = reinterpret_cast<steps::Summary*>(take(summary_length));
    survey.rows = lines(rows);
    survey.cols = hermitian ? survey.rows : lines(cols);
    tallies_ = free - integers_.data();
    survey.starts_block = take(survey.order());
    survey.hermitian_size = take(survey.order());
    survey.diagonal = bidiagonal_.data();
    survey.off_diagonal = survey.diagonal + bidiagonal_.view().rows / 2;
    sorting_.rows = permutation(survey.rows);
    sorting_.cols = hermitian ? sorting_.rows : permutation(survey.cols);
  }

  const steps::Survey& survey() const { return sorting_.survey; }
  const Scaling* scaling() const { return &survey().summary->scaling; }

  // A part other than all is a Hermitian matrix's triangle.
  void normalize(Part part, Matrix<T> a) const {
    const auto sorting_round = [&](int round) {
      return swaps(sorting_.rows.partner[round], sorting_.cols.partner[round], a, part);
    };
    in_turn(stream_,
            loop(divide_up(tallies_, steps::ClearTallies::per_index),
                 steps::ClearTallies{integers_.data(), tallies_}),
            loop(steps::MeasureLines<R>{survey(), part, Entries(a)}),
            loop(steps::Summarize<R>{survey(), Entries(a)}),
            loop(steps::ApplyScaling<R>{scaling(), part, Entries(a)}), loop(steps::RankLines{sorting_}),
            loop(steps::PairLines{sorting_}), sorting_round(0), sorting_round(1));
  }

  // Permutes the rows of another matrix as the normalized one's were.
  void sort_rows(Matrix<T> b) const {
    for (const int round : {0, 1}) run(row_swaps(round, b));
  }
  // Takes the right vectors of the sorted matrix to those of the caller's.
  void unsort_columns(Matrix<T> vt) const {
    for (const int round : {1, 0}) run(column_swaps(round, vt));
  }

  // If the matrix was not finite, info gets 1 and the results NaN.
  void report(Int* info, Matrix<R> values, Matrix<T> first, Matrix<T> second) const {
    run(reporting(info, values, first, second));
  }

  // Unsorts the vectors of both sides, and reports.
  void finish(Int* info, Matrix<R> values, Matrix<T> u, Matrix<T> vt = {}) const {
    in_turn(stream_, row_swaps(1, u), row_swaps(0, u), column_swaps(1, vt), column_swaps(0, vt),
            reporting(info, values, u, vt));
  }

 private:
  static constexpr Index summary_length = sizeof(steps::Summary) / sizeof(Int);
  // Lines has two arrays, and Permutation four more.
  static constexpr Index arrays_per_side = 6;

  auto swaps(const Int* row_partner, const Int* col_partner, Matrix<T> a, Part part = Part::all) const {
    return steps::loop(steps::pieces_of(a),
                       steps::SwapPairs<R>{survey().summary, row_partner, col_partner, part, Entries(a)});
  }
  auto row_swaps(int round, Matrix<T> a) const { return swaps(sorting_.rows.partner[round], nullptr, a); }
  auto column_swaps(int round, Matrix<T> a) const { return swaps(nullptr, sorting_.cols.partner[round], a); }

  auto reporting(Int* info, Matrix<R> values, Matrix<T> first, Matrix<T> second) const {
    return steps::loop(steps::ReportNotFinite<R>{
        survey().summary, info, {Entries(values), Entries(first), Entries(second)}});
  }

  void run(const auto& loop) const { for_each_index(stream_, loop.count, loop.step); }

  Stream& stream_;
  Buffer<Int> integers_;
  Buffer<double> bidiagonal_;
  // How many of the first integers must start at 0.
  Index tallies_ = 0;
  steps::Sorting sorting_{};
};

}  // namespace hyla
