// Every step that a stream can run.
#pragma once

#include <variant>

#include "core/scaling.hpp"
#include "lapack/refinement/precision.hpp"
#include "lapack/two_stage/divide_and_conquer/bisection.hpp"
#include "lapack/two_stage/divide_and_conquer/merge_results.hpp"
#include "lapack/two_stage/divide_and_conquer/tails.hpp"
#include "lapack/two_stage/sorting.hpp"

namespace hyla {
namespace steps {

// Makes a square Hermitian from its lower half. An index is a column.
template <class R>
struct Mirror {
  Entries<R> a;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    lanes.visit({0, j + 1}, [&](Index i) { a.set(i, j, a.real(j, i), i == j ? 0 : -a.imaginary(j, i)); });
  }
};

// Moves each entry outside the band by a rounding error, up or down by a hash of its place. A panel of equal
// entries would otherwise get dozens of nearly parallel reflectors out of its rounding errors, and the errors
// of their long sums would add up to ten times LAPACK's. An index is a piece of a column.
template <class R>
struct Dither {
  Index width;
  Part part;
  Entries<R> a;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(a, index);
    lanes.visit(rows_at(a, part, index), [&](Index i) {
      const auto low = std::uint32_t(std::min(i, j));
      const auto high = std::uint32_t(std::max(i, j));
      if (high - low <= width) return;
      std::uint32_t hash = (high * 0x9E3779B1 + low) * 0x85EBCA6B;
      hash = (hash ^ hash >> 15) * 0xC2B2AE35;
      const R factor = 1 + (hash >> 31 == 0 ? -1 : 1) * std::numeric_limits<R>::epsilon();
      a.set(i, j, factor * a.real(i, j), factor * a.imaginary(i, j));
    });
  }
};

// Divides each row by its singular value, or clears it if that is at most rcond times the largest.
// The quotients have both scalings undone, and overflow only if the solution does.
template <class R>
struct DivideRows {
  Index rows;
  Index cols;
  const R* values;
  R rcond;
  Entries<R> c;
  const Scaling* of_values;
  const Scaling* of_c;
  Int* rank;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    // The values are those of a matrix that was scaled up if it was small.
    const double bound = fmax(double(rcond * values[0]), double(std::numeric_limits<R>::min()));
    const bool counts = values[i] > bound;
    int exponent = 0;
    const double fraction = frexp(double(values[i]), &exponent);
    const int shift = of_values->exponent - of_c->exponent - exponent;
    const auto divided = [&](R x) { return counts ? R(ldexp(x / fraction, shift)) : 0; };
    lanes.visit({0, cols}, [&](Index j) { c.set(i, j, divided(c.real(i, j)), divided(c.imaginary(i, j))); });
    const bool is_last = counts ? i + 1 == rows || !(values[i + 1] > bound) : i == 0;
    if (is_last && lanes.leads()) *rank = counts ? Int(i + 1) : 0;
  }
};

}  // namespace steps

struct Step {
  // The plain steps, and each of the others in both real precisions.
  template <template <class> class... ByPrecision>
  using Any = std::variant<steps::StartSlots, steps::FindGroups, steps::FindRoots, steps::FindCouplings,
                           steps::FinishSlots, steps::RefineValues, steps::ColumnSizes, steps::Demote,
                           steps::AddPromoted, steps::ClearTallies, steps::RankLines, steps::PairLines,
                           ByPrecision<float>..., ByPrecision<double>...>;

  Any<steps::SortValues, steps::WriteMerge, steps::MultiplyHalves, steps::Mirror, steps::Dither,
      steps::DivideRows, steps::MeasureLines, steps::Summarize, steps::SwapPairs, steps::MendTails,
      steps::ReportNotFinite>
      each;
};

}  // namespace hyla
