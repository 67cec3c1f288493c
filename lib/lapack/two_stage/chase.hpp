// Bulge chasing, which takes a band matrix to a real bidiagonal or tridiagonal one.
//
// Sweep s clears row s, and chases the bulge down the band by reflectors as long as the band is wide. Its
// k-th reflector from either side starts at index s + 1 + k width.
#pragma once

#include "lapack/two_stage/spectrum.hpp"
#include "runtime/stream.hpp"

namespace hyla {

// The band's width on the GPU, where a block keeps a square of this order in its registers.
constexpr int band_width_of(bool complex) { return complex ? 32 : 64; }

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
template <Scalar T>
struct Chase {
  Spectrum spectrum;
  ChaseShape shape;
  // The upper band. Entry (i, j) is at (i % width, j + i - i % width).
  View<const T> band;
  // The diagonals of B. Each has `order` entries, so `off_diagonal` ends with 0.
  double* diagonal;
  double* off_diagonal;
  // These get the reflectors of Q, and those of P's conjugate. A side whose matrix is empty is not stored.
  // `left` must be empty if the band is Hermitian.
  Matrix<T> left;
  Matrix<T> right;
  std::byte* work;
  // The most blocks that the kernel may use, which is the tuning's chase_blocks.
  Index most_blocks;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;

  static Index work_bytes(const Stream& stream, ChaseShape shape) {
    if constexpr (have_cuda) {
      if (stream.gpu() != nullptr) return work_bytes_on_gpu(shape);
    }
    return 0;
  }
  static Index work_bytes_on_gpu(ChaseShape shape);
};

// c = the product of one side's reflectors, times c, which is not empty.
template <Scalar T>
struct ApplyChased {
  ChaseShape shape;
  Matrix<const T> reflectors;
  View<T> c;
  // A vector of at least work_bytes, which starts on 16 bytes.
  Matrix<std::byte> work;
  bool may_use_tensor_cores;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;

  static Index work_bytes(const Stream& stream, ChaseShape shape) {
    if constexpr (have_cuda) {
      if (stream.gpu() != nullptr) return work_bytes_on_gpu(shape);
    }
    return 0;
  }
  static Index work_bytes_on_gpu(ChaseShape shape);
};

}  // namespace hyla
