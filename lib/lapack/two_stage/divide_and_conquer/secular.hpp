// The secular equation 1 + sum of weight / (pole - root) = 0, whose roots are a diagonal matrix's eigenvalues
// after a change of rank one. For singular values, poles and roots count by their squares.
#pragma once

#include "lapack/two_stage/spectrum.hpp"
#include "runtime/step.hpp"

namespace hyla::steps {

// Of poles with a weight, no two are at one place.
struct alignas(16) Pole {
  double place;
  double weight;
};

HYLA_STEP inline double gap(Spectrum spectrum, double a, double b) {
  return spectrum == Spectrum::singular ? (a - b) * (a + b) : a - b;
}

// Measured from the nearest pole, so that its gap to every pole has full relative accuracy.
struct alignas(16) Root {
  double origin;
  double shift;

  HYLA_STEP double below(Spectrum spectrum, double place) const {
    return gap(spectrum, place, origin) - shift;
  }
  HYLA_STEP double value(Spectrum spectrum) const {
    return spectrum == Spectrum::singular ? origin + shift / (origin + sqrt(origin * origin + shift))
                                          : origin + shift;
  }
};

template <class Lanes>
class SecularEquation {
 public:
  HYLA_STEP SecularEquation(Lanes lanes, Spectrum spectrum, const Pole* poles, Range range)
      : lanes_(lanes), spectrum_(spectrum), poles_(poles), range_(range) {}

  // The root between this pole and the next.
  HYLA_STEP Root root_above(Pole own) {
    double next = HUGE_VAL;
    double total = 0;
    lanes_.visit(range_, [&](Index j) {
      const Pole pole = poles_[j];
      total += pole.weight;
      if (pole.weight != 0 && pole.place > own.place) next = fmin(next, pole.place);
    });
    next = least(lanes_, next);
    const double width = gap(spectrum_, next, own.place);
    const double far = next == HUGE_VAL ? 2 * sum(lanes_, total) : width / 2;
    origin_ = own.place;
    Sample sample = sample_at(far);
    if (next != HUGE_VAL && sample.value() < 0) {
      origin_ = next;
      sign_ = -1;
      sample = sample_at(far);
    }
    return {origin_, sign_ * converge(sample, 1 / width)};
  }

 private:
  // The equation's left side at a distance x from the origin, with the sign that makes it rise with x.
  struct Sample {
    double x;
    double weight = 0;  // the origin's; the others leave it out
    double rest = 0;
    double size = 0;
    double slope_behind = 0;
    double slope_ahead = 0;

    HYLA_STEP double value() const { return rest - weight / x; }
  };

  HYLA_STEP Sample sample_at(double x) const {
    Sample s{x};
    lanes_.visit(range_, [&](Index j) {
      const Pole pole = poles_[j];
      const double offset = sign_ * gap(spectrum_, pole.place, origin_);
      const double inverse = 1 / (pole.weight == 0 ? 1 : offset - x);
      const double term = offset == 0 ? 0 : pole.weight * inverse;
      s.weight += offset == 0 ? pole.weight : 0;
      s.rest += term;
      s.size += fabs(term);
      s.slope_behind += offset < 0 ? term * inverse : 0;
      s.slope_ahead += offset < 0 ? 0 : term * inverse;
    });
    return {x,
            sum(lanes_, s.weight),
            sum(lanes_, s.rest) + sign_,
            sum(lanes_, s.size) + 1,
            sum(lanes_, s.slope_behind),
            sum(lanes_, s.slope_ahead)};
  }

  // The root of a model with poles at the interval's ends, and the sample's value and slope. The poles behind
  // the origin go with it or with the far end: Li's "middle way" and "fixed weight" (1994).
  HYLA_STEP static double model_root(const Sample& s, double inverse_width, bool middle_way) {
    const double moved = middle_way ? s.slope_behind : 0;
    const double near = s.weight + moved * s.x * s.x;
    const double level = s.rest + moved * s.x;
    const double slope = (s.slope_ahead + (s.slope_behind - moved)) * (1 - s.x * inverse_width);
    const double a = slope - level * inverse_width;
    const double b = level + near * inverse_width - slope * s.x;
    const double root = sqrt(fabs(b * b + 4 * a * near));
    return b > 0 ? 2 * near / (b + root) : (root - b) / (2 * a);
  }

  HYLA_STEP double converge(Sample s, double inverse_width) const {
    // Enough to bisect the exponent and every digit, after the models have had their turn.
    constexpr int model_steps = 40;
    constexpr int most_steps = 110;
    double low = 0x1p-900;
    double high = s.x;
    bool middle_way = false;
    for (int step = 0; step < most_steps && fabs(s.value()) > 0x1p-52 * s.size; step++) {
      (s.value() < 0 ? low : high) = s.x;
      double x = model_root(s, inverse_width, middle_way);
      // The convergence is quadratic.
      if (fabs(x - s.x) <= 0x1p-28 * s.x) return x;
      if (step >= model_steps || !(x > low && x < high)) x = sqrt(low) * sqrt(high);
      const double before = fabs(s.value());
      s = sample_at(x);
      if (fabs(s.value()) > before / 10) middle_way = !middle_way;
    }
    return s.x;
  }

  Lanes lanes_;
  Spectrum spectrum_;
  const Pole* poles_;
  Range range_;
  double origin_ = 0;
  double sign_ = 1;
};

}  // namespace hyla::steps
