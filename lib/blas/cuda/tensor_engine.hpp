// Products by Hyla's own kernel, tensor_product.cuh. It covers what cuBLAS does slowly on Hopper: Hermitian
// results, thin products by a Hermitian matrix, and results with few tiles.
#pragma once

#include <cmath>

#include "blas/cuda/tensor_launch.hpp"
#include "blas/cuda/tensor_map.hpp"
#include "blas/product.hpp"
#include "core/tuning.hpp"

namespace hyla::cuda {

template <Scalar T>
struct TensorEngine {
  // It works in the stream's scratch memory.
  static Index workspace_bytes(const Tuning& /*tuning*/, Accuracy /*accuracy*/, ProductSize /*size*/) {
    return 0;
  }

  static bool takes(const Gpu& gpu, const Product<T>& p) { return can_run(gpu, p) && outruns_cublas(p); }

  // The kernel knows a real alpha, and a beta of 0 or 1.
  static bool can_run(const Gpu& gpu, const Product<T>& p) {
    return gpu.card.tensor_products && std::imag(p.alpha) == 0 && (p.beta == T{0} || p.beta == T{1}) &&
           fits(p) && can_slice(p);
  }

  // Given refusals, it updates only those entries.
  static void run(const Gpu& gpu, const Product<T>& p, Refusals only = {}) {
    const Update update{std::real(p.alpha), p.beta == T{1}, p.has_real_diagonal()};
    TensorProduct<T> product{
        update,          p.a, p.b, p.part_of_c(), p.c, p.tuning->product_slice, p.tuning->product_waves,
        least_slices(p), only};
    if (p.has_hermitian_factor()) product.a_symmetry = p.symmetry;
    product.on_gpu(gpu);
    if (p.hermitian != Hermitian::doubled_result) return;
    product.update.adds = true;
    std::swap(product.a.matrix, product.b.matrix);
    product.on_gpu(gpu);
  }

 private:
  // The columns of a product by a Hermitian matrix, up to which that is read only once or twice.
  static constexpr Index widest_mirrored = 64;

  // The kernel sums single precision in double, which needs no slices.
  static Index least_slices(const Product<T>& p) {
    return std::same_as<Real<T>, float> ? 1 : p.least_slices();
  }

  static bool can_slice(const Product<T>& p) {
    return least_slices(p) == 1 ||
           divide_up(p.c.rows, smallest_tile) * divide_up(p.c.cols, smallest_tile) <= most_chained_tiles;
  }

  // A thin product wastes most of a tile, but if it is very deep, cuBLAS may leave it to a single block.
  // And cuBLAS needs a launch for each slice.
  static bool fits(const Product<T>& p) {
    const Index deep = (p.least_slices() > 1 ? 1 : 128) * p.tuning->product_thinnest;
    const Index thinnest = p.depth() >= deep ? 1 : p.tuning->product_thinnest;
    return (p.a.op == Op::none || p.b.op == Op::none) && can_map(words_of<T>(p.a.matrix)) &&
           can_map(words_of<T>(p.b.matrix)) && std::min({p.c.rows, p.c.cols, p.depth()}) >= thinnest;
  }

  // cuBLAS has smaller tiles for small products, but does not slice a deep one as well. In double complex
  // that is its only weakness.
  static bool outruns_cublas(const Product<T>& p) {
    if (p.fills_one_triangle() || p.least_slices() > 1) return true;
    if (p.has_hermitian_factor()) {
      return p.hermitian == Hermitian::left_factor && p.uplo == Uplo::lower && p.c.cols > 1 &&
             p.c.cols <= widest_mirrored;
    }
    // A complex step is four real ones.
    const Index depth = (std::same_as<T, std::complex<float>> ? 4 : 1) * p.depth();
    return depth >= p.tuning->product_deep_from ||
           (sizeof(T) < 16 &&
            double(p.c.rows * p.c.cols) * double(depth) >= std::pow(p.tuning->product_from, 3));
  }
};

}  // namespace hyla::cuda
