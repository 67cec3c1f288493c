// The eigenvectors of a tridiagonal matrix often die away towards their ends, and programs use those tiny
// entries: Gauss quadrature's weights are the squares of the first ones. Divide and conquer leaves them with
// rounding errors of the largest entry. The three-term recurrence gives them their own digits, since it is
// stable in the direction in which they grow.
#pragma once

#include "lapack/two_stage/divide_and_conquer/bisection.hpp"

namespace hyla::steps {

// An index is a group of vectors, of which a lane takes one.
template <class R>
struct MendTails {
  static constexpr Index group = 32;
  Survey survey;
  const double* diagonal;
  const double* off_diagonal;
  const double* values;  // by slot
  const Index* slot_at;
  Entries<R> vectors;

  Index indices() const { return divide_up(vectors.cols, group); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    // The reflectors of any other matrix would mix the large entries' errors into the tiny ones.
    if (survey.summary->has_narrow_line == 0) return;
    lanes.visit({index * group, std::min((index + 1) * group, vectors.cols)}, [&](Index j) {
      double largest = 0;
      for (Index i = 0; i < vectors.rows; i++) largest = fmax(largest, fabs(double(vectors.real(i, j))));
      mend(j, 0, 1, largest / 16);
      mend(j, vectors.rows - 1, -1, largest / 16);
    });
  }

 private:
  // An entry of the recurrence, whose exponent may be beyond a double's.
  struct Entry {
    double fraction = 1;
    Index exponent = 0;
  };

  // Calls visit(row, entry) from `start` to before `anchor`, and returns the anchor's entry.
  template <class Visit>
  HYLA_STEP Entry recur(double value, Index start, Index anchor, Index step, Visit visit) const {
    Entry entry;
    double pivot = 1;
    double coupling = 0;
    for (Index i = start; i != anchor; i += step) {
      visit(i, entry);
      pivot = next_pivot(pivot, coupling, diagonal[i] - value);
      coupling = coupling_after(i, step);
      int of_pivot = 0;
      int of_coupling = 0;
      int of_quotient = 0;
      entry.fraction =
          frexp(-entry.fraction * frexp(pivot, &of_pivot) / frexp(coupling, &of_coupling), &of_quotient);
      entry.exponent += of_pivot - of_coupling + of_quotient;
    }
    return entry;
  }

  HYLA_STEP double coupling_after(Index i, Index step) const { return off_diagonal[step > 0 ? i : i - 1]; }

  // The tail runs from an end, or from a zero off the diagonal, to the first entry of at least `large`.
  HYLA_STEP void mend(Index j, Index start, Index step, double large) const {
    Index anchor = start;
    for (; fabs(double(vectors.real(anchor, j))) < large; anchor += step) {
      if (coupling_after(anchor, step) == 0) start = anchor + step;
    }
    const double value = values[slot_at[j]];
    const Entry at_anchor = recur(value, start, anchor, step, [](Index /*row*/, Entry /*entry*/) {});
    const double factor = vectors.real(anchor, j) / at_anchor.fraction;
    if (!std::isfinite(at_anchor.fraction)) return;
    recur(value, start, anchor, step, [&](Index i, Entry entry) {
      const auto shift = int(std::clamp<Index>(entry.exponent - at_anchor.exponent, -2000, 2000));
      const double mended = ldexp(entry.fraction * factor, shift);
      // A larger change would cost orthogonality: the vector is then a mix of those of close values.
      if (fabs(mended - vectors.real(i, j)) <= 4 * std::numeric_limits<R>::epsilon())
        vectors.set(i, j, R(mended));
    });
  }
};

}  // namespace hyla::steps
