// Exact sums of products of integers, from their residues modulo coprime numbers up to 256 (Ozaki, Uchino and
// Imamura, 2025). A plane is the residues of a whole matrix for one modulus.
//
// Complex numbers use moduli for which -1 has a square root j. There x + iy maps to x + jy and to x - jy, and
// each of the two multiplies on its own. So a modulus has two planes, where the plain method needs three.
#pragma once

#include <array>
#include <cstdint>

#include "core/number.hpp"

namespace hyla::emulation {

template <Scalar T>
struct Format {
  static constexpr int parts = ComplexScalar<T> ? 2 : 1;
  static constexpr int moduli = by_precision<T>(8, 15, 8, 16);
  static constexpr int planes = parts * moduli;
  // Rows of A and columns of B are scaled to norms under 2^bits. No sum then reaches half of the moduli's
  // product.
  static constexpr int bits = by_precision<T>(31, 58, 30, 58);
  // A sum comes back divided by 2^shift, and rounded to a multiple of the grid. That rounding removes the
  // error of the weights, so that products of small integers come out exact.
  static constexpr int shift = by_precision<T>(1, 55, 0, 55);
  static constexpr std::int64_t grid = bits < 32 ? 1 << 24 : 4;
  using Whole = std::conditional_t<(bits < 32), std::int32_t, std::int64_t>;
};

// No sum of this many products of residues passes 2^27.
constexpr Index deepest_sum = 8192;

HYLA_ANYWHERE std::uint32_t add_byte_products(std::uint32_t a, std::uint32_t b, std::uint32_t sum) {
#ifdef __CUDA_ARCH__
  return __dp4a(a, b, sum);
#else
  for (int at = 0; at < 32; at += 8) sum += (a >> at & 255) * (b >> at & 255);
  return sum;
#endif
}

HYLA_ANYWHERE std::int64_t upper_half_of_product(std::int64_t a, std::int64_t b) {
#ifdef __CUDA_ARCH__
  return __mul64hi(a, b);
#else
  return std::int64_t(__int128_t(a) * b >> 64);
#endif
}

struct Modulus {
  std::int32_t value;
  std::int32_t reciprocal;  // 2^37 / value, rounded up

  // From 0 to the modulus itself, so that its lowest byte is congruent to `sum` as well.
  HYLA_ANYWHERE std::uint32_t reduce(std::int32_t sum) const {
    return std::uint32_t(sum - std::int32_t(std::int64_t(sum) * reciprocal >> 37) * value);
  }
};

// Multiplies an integer by a constant, modulo a modulus, one byte at a time.
struct ByteWeights {
  std::uint32_t low;  // for the lower four bytes
  std::uint32_t high;
  std::uint32_t offset;  // undoes the bias that makes the integer unsigned

  template <class Whole>
  HYLA_ANYWHERE std::uint32_t add(Whole x, std::uint32_t sum) const {
    constexpr std::uint32_t bias = 1U << 31;
    if constexpr (sizeof(Whole) == 4) {
      return add_byte_products(std::uint32_t(x) ^ bias, low, sum + offset);
    } else {
      return add_byte_products(std::uint32_t(x >> 32) ^ bias, high,
                               add_byte_products(std::uint32_t(x), low, sum + offset));
    }
  }
};

// The Chinese remainder theorem gives a sum, divided by the moduli's product, as the fractional part of a
// weighted sum of its residues. Such a fraction has a first limb of 32 bits, which wraps. The others have 19,
// which leaves room for their carries.
template <int Limbs>
struct Fraction {
  static constexpr int limb_bits = 19;

  HYLA_ANYWHERE void add(std::uint32_t residue, const Fraction& weight) {
    for (int i = 0; i < Limbs; i++) limbs[i] += residue * weight.limbs[i];
  }

  // Times 2^64.
  HYLA_ANYWHERE std::int64_t value() const {
    std::uint64_t sum = (std::uint64_t(limbs[0]) << 32) + (std::uint64_t(limbs[1]) << (32 - limb_bits));
    if constexpr (Limbs == 4) sum += (limbs[2] + (limbs[3] >> limb_bits) + 32) >> (2 * limb_bits - 32);
    return std::int64_t(sum);
  }

  std::uint32_t limbs[Limbs];
};

template <Scalar T>
class Moduli : public Format<T> {
 public:
  using typename Format<T>::Whole;
  static constexpr int parts = Format<T>::parts;
  static constexpr int count = Format<T>::moduli;

  constexpr Moduli() {
    constexpr std::array real{256, 255, 253, 251, 247, 241, 239, 233, 229, 227, 223, 217, 211, 199, 197, 193};
    constexpr std::array complex{241, 233, 229, 221, 205, 197, 193, 181,
                                 173, 157, 149, 137, 113, 109, 101, 97};
    const auto& values = parts == 1 ? real : complex;
    __uint128_t product = 1;
    for (int m = 0; m < count; m++) product *= values[m];
    product_ = std::int64_t(product >> Format<T>::shift);
    for (int m = 0; m < count; m++) {
      const int p = values[m];
      const int others = int(product / p % p);
      moduli_[m] = {p, std::int32_t(divide_up(Index{1} << 37, p))};
      to_residue_[m][0] = byte_weights(1, p);
      to_fraction_[m][0] = weight_of(parts * others, p);
      if constexpr (parts == 2) {
        int root = 1;
        while (root * root % p != p - 1) root++;
        to_residue_[m][1] = byte_weights(root, p);
        to_fraction_[m][1] = weight_of(2 * root * others, p);
      }
    }
  }

  HYLA_ANYWHERE constexpr const Modulus& of_plane(int plane) const { return moduli_[plane / parts]; }

  // The residue of x, whose parts are given, on one plane. It is a signed byte in the lowest 8 bits.
  HYLA_ANYWHERE std::uint32_t residue(const Whole (&x)[parts], int plane) const {
    const int m = plane / parts;
    const auto p = std::uint32_t(moduli_[m].value);
    std::uint32_t sum = to_residue_[m][0].add(x[0], 128);
    if constexpr (parts == 2) {
      const std::uint32_t turned = to_residue_[m][1].add(x[1], 0);
      sum += plane % 2 == 0 ? turned : (p << 12) - turned;
    }
    // The sum is small enough for a shorter reciprocal, which needs no shift.
    const std::uint32_t reciprocal = std::uint32_t(moduli_[m].reciprocal + 31) >> 5;
    return sum - std::uint32_t(std::uint64_t(sum) * reciprocal >> 32) * p - 128;
  }

  // One part of a sum, divided by 2^shift. residue_on(plane) is as Modulus::reduce gives it.
  template <class ResidueOn>
  HYLA_ANYWHERE std::int64_t recombine(int part, ResidueOn residue_on) const {
    Weight fraction{};
    HYLA_UNROLL_BY(16)
    for (int m = 0; m < count; m++) {
      std::uint32_t residue = residue_on(parts * m);
      if constexpr (parts == 2)
        residue += part == 0 ? residue_on(2 * m + 1) : moduli_[m].value - residue_on(2 * m + 1);
      fraction.add(residue, to_fraction_[m][part]);
    }
    return (upper_half_of_product(fraction.value(), product_) + Format<T>::grid / 2) & -Format<T>::grid;
  }

 private:
  static constexpr int limbs = sizeof(Whole) / 2;
  using Weight = Fraction<limbs>;

  static constexpr ByteWeights byte_weights(int factor, int p) {
    std::uint64_t bytes = 0;
    for (int at = 0; at < 64; at += 8) bytes |= (std::uint64_t{1} << at) % p * factor % p << at;
    const std::uint64_t bias = std::uint64_t{1} << (8 * sizeof(Whole) - 1);
    return {std::uint32_t(bytes), std::uint32_t(bytes >> 32), std::uint32_t(p - bias % p * factor % p)};
  }

  // The inverse of `factor` modulo p, divided by p.
  static constexpr Weight weight_of(int factor, int p) {
    std::uint64_t rest = 1;
    while (rest * factor % p != 1) rest++;
    Weight weight{};
    for (int i = 0; i < limbs; i++) {
      rest <<= i == 0 ? 32 : Weight::limb_bits;
      weight.limbs[i] = std::uint32_t(rest / p);
      rest %= p;
    }
    return weight;
  }

  Modulus moduli_[count] = {};
  ByteWeights to_residue_[count][parts] = {};
  Weight to_fraction_[count][parts] = {};
  std::int64_t product_ = 0;  // divided by 2^shift
};

template <Scalar T>
constexpr Moduli<T> moduli_of;

}  // namespace hyla::emulation
