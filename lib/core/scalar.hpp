#pragma once

#include <complex>
#include <concepts>
#include <cstdint>
#include <tuple>

namespace hyla {

// Sizes and offsets.
using Index = std::int64_t;
// What LAPACK stores in ipiv and info.
using Int = std::int32_t;

template <class T>
concept ComplexScalar = std::same_as<T, std::complex<float>> || std::same_as<T, std::complex<double>>;

template <class T>
concept Scalar = std::same_as<T, float> || std::same_as<T, double> || ComplexScalar<T>;

template <class T>
using Real = decltype(std::abs(T{}));

template <Scalar T>
using Single = std::conditional_t<ComplexScalar<T>, std::complex<float>, float>;

// Picks the one for T's precision among four alternatives, given in the order s, d, c, z.
template <Scalar T, class... Alternatives>
constexpr auto by_precision(Alternatives... alternatives) {
  constexpr int position = (ComplexScalar<T> ? 2 : 0) + (std::same_as<Real<T>, double> ? 1 : 0);
  return std::get<position>(std::tuple(alternatives...));
}

template <Scalar T>
constexpr char precision_letter = by_precision<T>('s', 'd', 'c', 'z');

// std::conj would make a real number complex.
template <Scalar T>
T conjugate_of(T value) {
  if constexpr (ComplexScalar<T>) value.imag(-value.imag());
  return value;
}

template <Scalar T>
Real<T> rough_size(T entry) {
  return std::abs(std::real(entry)) + std::abs(std::imag(entry));
}

// CBLAS takes real scalars by value and complex ones by address.
template <Scalar T>
auto cblas_scalar(const T& value) {
  if constexpr (ComplexScalar<T>) {
    return &value;
  } else {
    return value;
  }
}

constexpr Index divide_up(Index value, Index divisor) { return (value + divisor - 1) / divisor; }
constexpr Index round_up(Index value, Index multiple) { return divide_up(value, multiple) * multiple; }

}  // namespace hyla

// Expands APPLY(letter, type) for each precision: explicit instantiations and C entry points.
#define HYLA_FOR_EACH_PRECISION(APPLY) \
  APPLY(s, float) APPLY(d, double) APPLY(c, std::complex<float>) APPLY(z, std::complex<double>)

// The same for the mixed-precision routines.
#define HYLA_FOR_EACH_MIXED_PRECISION(APPLY) APPLY(ds, double) APPLY(zc, std::complex<double>)

// T's own of four C functions: HYLA_ROUTINE(double, hyla_, gesv) is hyla_dgesv.
#define HYLA_ROUTINE(T, prefix, name) \
  hyla::by_precision<T>(prefix##s##name, prefix##d##name, prefix##c##name, prefix##z##name)

// The same for the routines that are "or" if real and "un" if complex: HYLA_Q_ROUTINE(double, hyla_, gqr).
#define HYLA_Q_ROUTINE(T, prefix, name) \
  hyla::by_precision<T>(prefix##sor##name, prefix##dor##name, prefix##cun##name, prefix##zun##name)

// And for those that are "sy" if real and "he" if complex: HYLA_H_ROUTINE(double, hyla_, evd).
#define HYLA_H_ROUTINE(T, prefix, name) \
  hyla::by_precision<T>(prefix##ssy##name, prefix##dsy##name, prefix##che##name, prefix##zhe##name)
