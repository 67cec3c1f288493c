// Every step that a stream can run.
#pragma once

#include <variant>

#include "core/scaling.hpp"
#include "executors/steps/merge_results.hpp"
#include "executors/steps/precision.hpp"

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
    // The values are those of a matrix of about unit size.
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
  std::variant<steps::StartSlots, steps::FindGroups, steps::FindRoots, steps::FindCouplings,
               steps::FinishSlots, steps::SortValues<float>, steps::SortValues<double>,
               steps::WriteMerge<float>, steps::WriteMerge<double>, steps::MultiplyHalves<float>,
               steps::MultiplyHalves<double>, steps::Mirror<float>, steps::Mirror<double>,
               steps::DivideRows<float>, steps::DivideRows<double>, steps::ColumnSizes, steps::Demote,
               steps::AddPromoted>
      each;
};

}  // namespace hyla
