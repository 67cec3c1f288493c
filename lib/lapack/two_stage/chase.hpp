// Bulge chasing, which takes a band matrix to a real bidiagonal or tridiagonal one.
//
// Sweep s clears row s, and chases the bulge down the band by reflectors as long as the band is wide. Its
// k-th reflector from either side starts at index s + 1 + k width.
#pragma once

#include "core/tuning.hpp"
#include "core/view.hpp"

namespace hyla {

// Of a general matrix, or a Hermitian one.
enum class Spectrum { singular, eigen };

// One side's reflectors are the columns of a matrix, with tau in place of the leading one. Sweeps go in
// groups of `width`, and a group's k-th reflectors form a window.
struct ChaseShape {
  Index order;
  Index width;

  constexpr Index groups() const { return divide_up(order - 1, width); }
  constexpr Index windows_before(Index group) const { return group * groups() - group * (group - 1) / 2; }
  constexpr Index columns() const { return windows_before(groups()) * width; }
  constexpr Index column(Index sweep, Index k) const {
    return (windows_before(sweep / width) + k) * width + sweep % width;
  }
  // How many sweeps have a k-th reflector.
  constexpr Index sweeps(Index k) const { return order - 1 - k * width; }
};

// band = Q B P^H, with Q = P if it is Hermitian. Its entries are finite, and so are their squares' sums in
// double precision.
template <class T>
struct Chase {
  Spectrum spectrum;
  ChaseShape shape;
  // The upper band. Entry (i, j) is at (i % width, j + i - i % width).
  View<const T> band;
  // Of B. Each has `order` entries, and `beside` ends with 0.
  double* diagonal;
  double* beside;
  // The reflectors of Q, and those of P's conjugate. Either may be empty, and Q's are if it is Hermitian.
  Matrix<T> left;
  Matrix<T> right;
  std::byte* work;
};

template <Scalar T>
class SpectralQueue {
 public:
  virtual ~SpectralQueue() = default;

  virtual Index band_width(const Tuning& tuning) const = 0;

  virtual Index bytes_to_chase(ChaseShape shape) const = 0;
  virtual void chase(const Chase<T>& chase) = 0;

  // The least that apply_chased needs.
  virtual Index bytes_to_apply(ChaseShape shape) const = 0;
  // c = the product of one side's reflectors, times c. `work` is a vector that starts on 16 bytes.
  virtual void apply_chased(ChaseShape shape, Matrix<const T> reflectors, View<T> c,
                            Matrix<std::byte> work) = 0;
};

}  // namespace hyla
