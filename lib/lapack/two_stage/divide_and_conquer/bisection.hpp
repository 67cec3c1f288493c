// Checks the small values of divide and conquer by Sturm counts, and bisects those that are off. A count is
// exact for a matrix whose entries each differ by a few rounding errors of their own, so every value gets all
// the digits that the entries determine (Demmel and Kahan, 1990).
#pragma once

#include "lapack/two_stage/divide_and_conquer/merge.hpp"
#include "lapack/two_stage/survey.hpp"

namespace hyla::steps {

// Doubles as integers, in order. Halving a range of those finds the exponent first, and then the digits.
HYLA_STEP inline Index ordinal_of(double value) {
  const double magnitude = fabs(value);
  Index bits = 0;
  std::memcpy(&bits, &magnitude, sizeof bits);
  return value < 0 ? -bits : bits;
}

HYLA_STEP inline double value_at(Index ordinal) {
  const Index bits = ordinal < 0 ? -ordinal : ordinal;
  double magnitude = 0;
  std::memcpy(&magnitude, &bits, sizeof bits);
  return ordinal < 0 ? -magnitude : magnitude;
}

// The next pivot of a tridiagonal matrix's LDL^T. No entry is squared, so only a pivot close to underflow
// makes an infinity, which the step after it absorbs.
HYLA_STEP inline double next_pivot(double pivot, double off_diagonal, double diagonal) {
  const double next = diagonal - off_diagonal * (off_diagonal / pivot);
  return next == 0 ? -std::numeric_limits<double>::min() : next;
}

struct SturmCounter {
  Spectrum spectrum;
  Index order;
  const double* diagonal;
  const double* off_diagonal;
  double to_unit;

  // How many values, times `to_unit`, lie below x. Singular values are the positive eigenvalues of the
  // tridiagonal matrix whose diagonal is zero, and whose off-diagonal takes the bidiagonal's entries in turn.
  HYLA_STEP Index count_below(double x) const {
    const bool singular = spectrum == Spectrum::singular;
    double pivot = singular ? -x : 1;
    Index count = 0;
    HYLA_UNROLL_BY(4)
    for (Index i = 0; i < order; i++) {
      if (singular) {
        pivot = next_pivot(pivot, diagonal[i] * to_unit, -x);
        count += pivot < 0 ? 0 : -1;
        pivot = next_pivot(pivot, off_diagonal[i] * to_unit, -x);
      } else {
        pivot = next_pivot(pivot, i > 0 ? off_diagonal[i - 1] * to_unit : 0, diagonal[i] * to_unit - x);
      }
      count += pivot < 0 ? 1 : 0;
    }
    return count;
  }
};

// Writes each value to `refined`, bisected if it is small and was off. An index is a slot (see merge.hpp).
struct RefineValues {
  Survey survey;
  const double* diagonal;
  const double* off_diagonal;
  const Slot* slots;
  int digits;  // that the results have room for
  double* refined;
  int found_digits = std::numeric_limits<double>::digits;  // of the arithmetic that found the values

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    const Summary& summary = *survey.summary;
    // Reducing any other matrix has already moved each value by a rounding error of the largest.
    const bool worthwhile = summary.graded() || summary.has_narrow_line != 0;
    const double value = worthwhile ? refine(lanes, i) : slots[i].value;
    if (lanes.leads()) refined[i] = value;
  }

 private:
  static constexpr int probes = 32;

  HYLA_STEP bool singular() const { return survey.spectrum == Spectrum::singular; }

  template <class Lanes>
  HYLA_STEP double refine(Lanes lanes, Index i) const {
    const double own = slots[i].value;
    double largest = 0;
    lanes.visit({0, survey.order()}, [&](Index j) { largest = fmax(largest, fabs(slots[j].value)); });
    largest = greatest(lanes, largest);
    const int spare_digits = std::numeric_limits<double>::digits - digits;
    // The caller's own bidiagonal is exact, where reducing a lower or complex one rounds in its precision.
    const bool given = singular() && survey.summary->bidiagonal();
    if (ldexp(fabs(own), (given ? 0 : found_digits - digits) + 4) >= largest) return own;

    const SturmCounter counter{survey.spectrum, survey.order(), given ? survey.diagonal : diagonal,
                               given ? survey.off_diagonal : off_diagonal, ldexp(1.0, -ilogb(largest))};
    const Index place = rising_place(lanes, survey.order(), i, [&](Index j) { return slots[j].value; });
    const Index guess = ordinal_of(own * counter.to_unit);
    const Index tolerance = Index{1} << std::max(spare_digits - 3, 1);
    // Counts mean nothing closer to 0 than this, so the bracket stops there.
    const Index edge = ordinal_of(0x1p-1015);
    Range bracket{singular() ? 0 : ordinal_of(-1), ordinal_of(1)};
    // A lane skips a probe that its earlier ones have put outside the bracket.
    const auto narrow = [&](auto probe) {
      lanes.visit({0, probes}, [&](Index p) {
        Index x = probe(p);
        if (x > -edge && x < edge) x = x < 0 ? -edge : edge;
        if (x > bracket.begin && x < bracket.end)
          (counter.count_below(value_at(x)) > place ? bracket.end : bracket.begin) = x;
      });
      bracket = {greatest(lanes, bracket.begin), least(lanes, bracket.end)};
    };
    const auto holds_only_zero = [&] { return bracket.begin >= -edge && bracket.end <= edge; };

    narrow([&](Index p) { return guess + (p % 2 == 0 ? -1 : 1) * (tolerance << (p / 2 * 2)); });
    while (bracket.end - bracket.begin > 2 * tolerance && !holds_only_zero()) {
      // The middle, the quarters, the eighths and so on, so that a single lane bisects.
      narrow([start = bracket](Index p) {
        const Index reversed = (p & 1) << 4 | (p & 2) << 2 | (p & 4) | (p & 8) >> 2 | (p & 16) >> 4;
        return start.begin + divide_up(start.end - start.begin, probes) * reversed;
      });
    }
    if (guess >= bracket.begin && guess <= bracket.end) return own;
    return holds_only_zero() ? 0
                             : value_at(bracket.begin + (bracket.end - bracket.begin) / 2) / counter.to_unit;
  }
};

}  // namespace hyla::steps
