#pragma once

#include <optional>

#include "blas/refusals.hpp"
#include "runtime/cuda/gpu.hpp"

namespace hyla::cuda {

// Each tile's slices take turns by a counter, and two more counters hand out the tiles.
constexpr Index most_chained_tiles = counter_bytes / Index(sizeof(unsigned)) - 2;
// The fewest rows and columns of a tile, unless it is the only one across.
constexpr Index smallest_tile = 64;

// What a product does to its target: c = weight a b, or c += weight a b.
struct Update {
  double weight = 1;
  bool adds = false;
  // Whether c is Hermitian, so that its diagonal loses its imaginary part.
  bool real_diagonal = false;
};

// A product on Hopper's double-precision tensor cores. At most one factor is transposed, and none is empty.
template <Scalar T>
struct TensorProduct {
  Update update;
  Factor<T> a;
  Factor<T> b;
  Part part;  // of c
  Matrix<T> c;
  // The tuning's product_slice and product_waves. A slice is the part of the inner dimension that one block
  // takes.
  Index deepest_slice;
  Index waves_for_large_tiles;
  Index least_slices;
  Refusals only;  // null for all entries
  // If set, a is the lower triangle of a matrix with this symmetry, and neither factor is transposed.
  std::optional<Symmetry> a_symmetry = std::nullopt;

  void on_gpu(const Gpu& gpu) const;
};

}  // namespace hyla::cuda
