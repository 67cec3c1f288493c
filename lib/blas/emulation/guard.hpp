// Decides, for each row of A and each column of B alone, whether an emulated product is accurate enough. Both
// are called lines here, and have k entries.
//
// A line is scaled to a norm N and rounded to integers, each by at most d. That changes the sum of two lines
// a and b by at most d sqrt(k) (Na + Nb), which must not exceed sqrt(k) eps |a| |b|.
//
// So |a| |b| needs a lower bound. Let z be any numbers that are not above the entries' magnitudes, and
// F = 2 (sum of z)^2 / k - (sum of z^2). Cauchy's inequality, applied to the deviations from the mean, and
// then Aczel's, give |a| |b| >= sqrt(Fa Fb) if both F are positive. Clipping the magnitudes keeps a few large
// entries from spoiling F.
#pragma once

#include <limits>

#include "blas/emulation/moduli.hpp"

namespace hyla::emulation {

// A line times `to_whole` is rounded to integers. Its norm is under `unit`. Both are powers of 2, or 0.
template <class R>
struct LineScale {
  R to_whole;
  R unit;
};

// At most the magnitude, and at least 0.92 of it.
template <class N>
HYLA_ANYWHERE RealOf<N> least_magnitude(N a) {
  const RealOf<N> real = std::fabs(real_part(a));
  if constexpr (RealNumber<N>) return real;
  const RealOf<N> imaginary = std::fabs(imaginary_part(a));
  return std::fmax(std::fmax(real, imaginary), RealOf<N>(0.7071) * (real + imaginary));
}

// The magnitudes are clipped a little above the mean of this many, evenly spaced.
constexpr int sampled_entries = 64;
template <class R>
HYLA_ANYWHERE R clip_for(R sum_of_sample) {
  return sum_of_sample * R(1.25 / sampled_entries);
}

template <Scalar T>
struct LineSums {
  using R = Real<T>;

  HYLA_ANYWHERE void add(Number<T> entry, R clip) {
    const R magnitude = least_magnitude(entry);
    const R z = magnitude < clip ? magnitude : clip;
    squares += real_part(entry) * real_part(entry);
    if constexpr (ComplexScalar<T>) squares += imaginary_part(entry) * imaginary_part(entry);
    magnitudes += magnitude;
    clipped += z;
    clipped_squares += z * z;
  }

  HYLA_ANYWHERE void add(const LineSums& more) {
    squares += more.squares;
    magnitudes += more.magnitudes;
    clipped += more.clipped;
    clipped_squares += more.clipped_squares;
  }

  // Returns false if the line is refused, as any with Inf or NaN is.
  HYLA_ANYWHERE bool judge(int depth, LineScale<R>& scale) const {
    scale = {};
    if (magnitudes == 0 && squares == 0) return true;
    // In this range no step overflows, or loses anything to underflow.
    constexpr R largest = sizeof(R) == 4 ? R(0x1p88) : R(0x1p900);
    if (!(squares > 1 / largest && squares < largest)) return false;
    const int exponent = (std::ilogb(squares) >> 1) + 1;
    scale = {std::scalbn(R(1), Format<T>::bits - exponent), std::scalbn(R(1), exponent)};
    // The excess over 1 covers the sums' own rounding errors.
    const R floor = 2 * clipped * (clipped / R(depth)) - R(1.004) * clipped_squares;
    const R norm = std::sqrt(squares) * scale.to_whole;
    // The two norms differ by up to a factor of 2, so Na + Nb <= 2.13 sqrt(Na Nb). The result's grid adds at
    // most 1.5 to sqrt(k), and its own rounding takes 2 from what is allowed.
    const R root = std::sqrt(R(depth));
    const R rounding = ComplexScalar<T> ? R(0.708) : R(0.5);
    constexpr R eps = std::numeric_limits<R>::epsilon() / 2;
    return floor > 0 && floor / squares * norm * eps * (root - 2) >= R(2.13) * rounding * (root + R(1.5));
  }

  R squares;
  R magnitudes;
  R clipped;
  R clipped_squares;
};

}  // namespace hyla::emulation
