// A survey is what the SVD and the eigenproblem learn about their matrix before they reduce it: how large
// each row and column is, and where its zeros lie. All of it stays in device memory, so that a call need not
// wait. The steps that only graded or sparse matrices need look there, and return at once for others.
#pragma once

#include <array>
#include <cstring>

#include "core/scaling.hpp"
#include "lapack/two_stage/spectrum.hpp"
#include "runtime/step.hpp"

namespace hyla::steps {

// A size is the exponent of the largest entry plus this, or 0 if all are zero.
constexpr Int size_of_one = 1100;
constexpr Int size_of_not_finite = 2 * size_of_one;

HYLA_STEP inline Int size_of(double entry) {
  if (entry == 0) return 0;
  return std::isfinite(entry) ? ilogb(entry) + size_of_one : size_of_not_finite;
}

// The rows of a matrix, or its columns. A Hermitian matrix has the same for both.
struct Lines {
  Index count;
  Int* size;
  // The place of the last entry that is not zero. For a Hermitian matrix, only from the diagonal on.
  Int* reach;
};

// Facts about the whole matrix. Like the Lines' arrays these are tallies, which start at 0 and are raised by
// atomic maxima.
struct Summary {
  Int largest;  // of the sizes
  Int depth;    // size_of_not_finite less the smallest size but 0
  Int upper_bandwidth;
  Int lower_bandwidth;
  // Whether a row and its column end at the off-diagonal, so that they need no reduction. The last two always
  // do.
  Int has_narrow_line;
  Scaling scaling;

  // Whether some rows or columns are over 16 times as large as others.
  constexpr bool graded() const {
    return largest - (size_of_not_finite - depth) > 4 && largest > 0 && largest < size_of_not_finite;
  }
  constexpr bool bidiagonal() const { return upper_bandwidth + lower_bandwidth <= 1; }
};

struct Survey {
  Spectrum spectrum;
  Lines rows;
  Lines cols;
  Summary* summary;
  // For each place on the diagonal, whether the matrix falls apart into a block before it and one from it on.
  Int* starts_block;
  // What a Hermitian matrix's rows are sorted by: the size of the diagonal entry, or of the least one that a
  // definite matrix could have in such a row. The largest entry alone would carry its own chance factor.
  Int* hermitian_size;
  // The scaled magnitudes of the diagonal and the off-diagonal. They serve only the singular values of a
  // bidiagonal matrix.
  double* diagonal;
  double* off_diagonal;

  constexpr Index order() const { return std::min(rows.count, cols.count); }
};

struct ClearTallies {
  static constexpr Index per_index = 256;
  Int* tallies;
  Index count;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    lanes.visit({index * per_index, std::min((index + 1) * per_index, count)},
                [&](Index i) { tallies[i] = 0; });
  }
};

// The first indices are pieces of columns. The others are tiles, in which a lane takes a row.
template <class R>
struct MeasureLines {
  static constexpr Index tile_rows = 32;
  static constexpr Index tile_cols = 64;
  Survey survey;
  Part part;
  Entries<R> a;

  Index indices() const { return pieces_of(a) + divide_up(a.rows, tile_rows) * divide_up(a.cols, tile_cols); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    if (index < pieces_of(a)) return measure_piece(lanes, index);
    const Index down = divide_up(a.rows, tile_rows);
    const Index top = (index - pieces_of(a)) % down * tile_rows;
    const Index left = (index - pieces_of(a)) / down * tile_cols;
    lanes.visit({top, std::min(top + tile_rows, a.rows)}, [&](Index i) {
      const Range cols = rows_in(opposite(part), i, a.cols);
      const Index end = std::min(left + tile_cols, cols.end);
      Measure row;
      HYLA_UNROLL_BY(16)
      for (Index j = std::max(left, cols.begin); j < end; j++) row.add(magnitude(i, j), j);
      row.report(lanes, survey.rows, i);
    });
  }

 private:
  // Compared as integers, magnitudes keep their order, and NaN is above Inf.
  using Bits = std::conditional_t<sizeof(R) == 4, std::uint32_t, std::uint64_t>;

  struct Measure {
    Bits largest = 0;
    Int reach = 0;

    HYLA_STEP void add(Bits magnitude, Index place) {
      largest = magnitude > largest ? magnitude : largest;
      reach = magnitude != 0 ? Int(place) : reach;
    }
    HYLA_STEP Int size() const {
      R value = 0;
      std::memcpy(&value, &largest, sizeof value);
      return size_of(value);
    }
    template <class Lanes>
    HYLA_STEP void report(Lanes lanes, const Lines& lines, Index line) const {
      lanes.raise(&lines.size[line], size());
      lanes.raise(&lines.reach[line], reach);
    }
  };

  HYLA_STEP static Bits magnitude_of(R value) {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits << 1 >> 1;
  }

  // A Hermitian diagonal is real, whatever is stored.
  HYLA_STEP Bits magnitude(Index i, Index j) const {
    const Bits real = magnitude_of(a.real(i, j));
    const Bits imaginary = magnitude_of(a.imaginary(i, j));
    return imaginary > real && (part == Part::all || i != j) ? imaginary : real;
  }

  template <class Lanes>
  HYLA_STEP void measure_piece(Lanes lanes, Index index) const {
    const Index j = column_at(a, index);
    Measure column;
    lanes.visit(rows_at(a, part, index), [&](Index i) { column.add(magnitude(i, j), i); });
    column = {greatest(lanes, column.largest), greatest(lanes, column.reach)};
    if (!lanes.leads()) return;
    column.report(lanes, survey.cols, j);
    lanes.raise(&survey.summary->largest, column.size());
  }
};

// An index is a place on the diagonal, and also takes its share of all rows and columns.
template <class R>
struct Summarize {
  static constexpr Index lines_per_index = 256;
  Survey survey;
  Entries<R> a;

  Index indices() const {
    return std::max(survey.order(), divide_up(std::max(a.rows, a.cols), lines_per_index));
  }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    Summary& summary = *survey.summary;
    Int depth = 0;
    for (const Lines& lines : {survey.rows, survey.cols}) {
      lanes.visit({i * lines_per_index, std::min((i + 1) * lines_per_index, lines.count)}, [&](Index j) {
        if (lines.size[j] > 0) depth = std::max(depth, size_of_not_finite - lines.size[j]);
      });
    }
    depth = greatest(lanes, depth);
    if (lanes.leads()) lanes.raise(&summary.depth, depth);
    if (i >= survey.order()) return;

    // The line just before settles it for a dense matrix.
    const auto reach = [&](Index j) { return std::max(survey.rows.reach[j], survey.cols.reach[j]); };
    Int furthest = i > 0 ? reach(i - 1) : -1;
    if (furthest < i) lanes.visit({0, i}, [&](Index j) { furthest = std::max(furthest, reach(j)); });
    furthest = greatest(lanes, furthest);
    if (!lanes.leads()) return;
    survey.starts_block[i] = furthest < i ? 1 : 0;
    lanes.raise(&summary.upper_bandwidth, Int(survey.rows.reach[i] - i));
    lanes.raise(&summary.lower_bandwidth, Int(survey.cols.reach[i] - i));
    if (reach(i) <= i + 1 && (i == 0 || i + 2 < survey.order())) lanes.raise(&summary.has_narrow_line, 1);
    const Scaling scaling = scaling_for_size(summary.largest);
    if (i == 0) summary.scaling = scaling;
    if (survey.spectrum == Spectrum::eigen) {
      survey.hermitian_size[i] = std::max(size_of(a.real(i, i)), 2 * survey.rows.size[i] - summary.largest);
      return;
    }
    if (reach(i) > i + 1) return;
    const auto magnitude = [&](Index row, Index col) {
      if (row >= a.rows || col >= a.cols || scaling.not_finite != 0) return 0.0;
      return hypot(ldexp(double(a.real(row, col)), scaling.exponent),
                   ldexp(double(a.imaginary(row, col)), scaling.exponent));
    };
    survey.diagonal[i] = magnitude(i, i);
    survey.off_diagonal[i] = magnitude(i, i + 1) + magnitude(i + 1, i);
  }

 private:
  // A small matrix comes up to about 1. A large one goes down only as far as LAPACK takes it, which keeps
  // squares finite, since each power of two is taken from the range of its small entries.
  HYLA_STEP static Scaling scaling_for_size(Int size) {
    constexpr Int lowest = -8;
    constexpr Int highest = sizeof(R) == 4 ? 51 : 470;
    const Int exponent = size - size_of_one;
    if (size == 0) return {0, 1, 0};
    if (exponent < lowest || size == size_of_not_finite) return scaling_for<R>(Target::unit, exponent);
    return {exponent > highest ? highest - exponent : 0, 0, 0};
  }
};

// Scales a part of the matrix as the summary says, or clears it if it is not finite.
template <class R>
struct ApplyScaling {
  const Scaling* scaling;
  Part part;
  Entries<R> a;

  Index indices() const { return pieces_of(a); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const bool clears = scaling->not_finite != 0;
    if (scaling->exponent == 0 && !clears) return;
    const R factor = std::ldexp(R{1}, scaling->exponent);
    const Index j = column_at(a, index);
    lanes.visit(rows_at(a, part, index), [&](Index i) {
      a.set(i, j, clears ? 0 : a.real(i, j) * factor, clears ? 0 : a.imaginary(i, j) * factor);
    });
  }
};

// Sets info. If the matrix was not finite, that is 1 and the results become NaN. An index is a column of
// each.
template <class R>
struct ReportNotFinite {
  const Summary* summary;
  Int* info;
  std::array<Entries<R>, 3> results;

  Index indices() const { return std::max({Index{1}, results[0].cols, results[1].cols, results[2].cols}); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    const Int not_finite = summary->scaling.not_finite;
    if (j == 0 && lanes.leads()) *info = not_finite;
    if (not_finite == 0) return;
    for (const Entries<R>& result : results) {
      lanes.visit({0, j < result.cols ? result.rows : 0},
                  [&](Index i) { result.set(i, j, std::numeric_limits<R>::quiet_NaN()); });
    }
  }
};

}  // namespace hyla::steps
