// Products by Hyla's own kernel, tensor_product.cuh. It covers what cuBLAS does slowly on Hopper: Hermitian
// results, and results with few tiles.
#pragma once

#include <cmath>
#include <optional>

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

  static bool takes(const Gpu& gpu, const Product<T>& p) {
    return gpu.card.tensor_products && p.hermitian != Hermitian::left_factor && update_of(p) && fits(p) &&
           (p.hermitian == Hermitian::result || outruns_cublas(p));
  }

  static void run(const Gpu& gpu, const Product<T>& p) {
    TensorProduct<T>{update_of(p).value(),   p.a, p.b, p.part_of_c(), p.c, p.tuning->product_slice,
                     p.tuning->product_waves}
        .on_gpu(gpu);
  }

 private:
  // The kernel knows three pairs of alpha and beta.
  static std::optional<Update> update_of(const Product<T>& p) {
    if (p.alpha == T{1} && p.beta == T{0}) return Update::assign;
    if (p.alpha == T{1} && p.beta == T{1}) return Update::add;
    if (p.alpha == T{-1} && p.beta == T{1}) return Update::subtract;
    return std::nullopt;
  }

  // A thin product wastes most of a tile, but if it is very deep, cuBLAS may leave it to a single block.
  static bool fits(const Product<T>& p) {
    const Index thinnest = p.depth() >= 128 * p.tuning->product_thinnest ? 1 : p.tuning->product_thinnest;
    return (p.a.op == Op::none || p.b.op == Op::none) && can_map(words_of<T>(p.a.matrix)) &&
           can_map(words_of<T>(p.b.matrix)) && std::min({p.c.rows, p.c.cols, p.depth()}) >= thinnest;
  }

  // cuBLAS has smaller tiles for small products, but does not slice a deep one as well. In double complex
  // that is its only weakness.
  static bool outruns_cublas(const Product<T>& p) {
    return p.depth() >= p.tuning->product_deep_from ||
           (sizeof(T) < 16 &&
            double(p.c.rows * p.c.cols) * double(p.depth()) >= std::pow(p.tuning->product_from, 3));
  }
};

}  // namespace hyla::cuda
