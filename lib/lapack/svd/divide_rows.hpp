#pragma once

#include "core/scaling.hpp"
#include "runtime/step.hpp"

namespace hyla::steps {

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

}  // namespace hyla::steps
