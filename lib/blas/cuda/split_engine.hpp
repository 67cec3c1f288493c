// Single-precision products on the FP16 tensor cores, after Ootomo and Yokota (2022). Each entry is split
// into a high and a low part, each in FP16. Then a b is about a_low b_high + a_high b_low + a_high b_high,
// and those three terms form one product of three times the depth. A complex product is a real one in which
// the left factor's entries are 2 x 2 blocks.
#pragma once

#include <cmath>

#include "blas/cuda/cublas_engine.hpp"
#include "blas/cuda/split.hpp"
#include "core/tuning.hpp"

namespace hyla::cuda {

template <Scalar T>
struct SplitEngine {
  static Index workspace_bytes(const Tuning& tuning, Accuracy accuracy, ProductSize size) {
    const bool gains =
        accuracy == Accuracy::for_refinement &&
        std::min({size.rows, size.cols, size.depth}) >= tuning.split_thinnest &&
        parts * parts * double(size.rows * size.cols) * double(size.depth) >= std::pow(tuning.split_from, 3);
    if (!gains) return 0;
    const Index entries = (padded(parts * size.rows) + padded(size.cols)) * padded(split_depth(size.depth));
    return entries * Index(sizeof(Float16));
  }

  static bool takes(const Gpu& /*gpu*/, const Product<T>& p) {
    const Index bytes = workspace_bytes(*p.tuning, p.summation.accuracy, {p.c.rows, p.c.cols, p.depth()});
    return bytes > 0 && bytes <= std::ssize(p.workspace) && p.depth() % unit == 0 &&
           (p.hermitian == Hermitian::none || p.is_gram()) && std::imag(p.alpha) == 0 && p.beta == T{1};
  }

  static void run(const Gpu& gpu, const Product<T>& p) {
    auto* free = reinterpret_cast<Float16*>(p.workspace.data());
    const auto terms_of = [&](Side side, Factor<T> factor, Index rows, Index cols) {
      if (factor.op != Op::none) std::swap(rows, cols);
      const Matrix<Float16> terms{std::exchange(free, free + padded(rows) * cols), rows, cols, padded(rows)};
      split(gpu, side, factor, terms);
      return Factor<Float16>{terms, factor.op == Op::none ? Op::none : Op::transpose};
    };
    const Range depth{0, split_depth(p.depth())};
    const Factor<Float16> a = terms_of(Side::left, p.a, round_up(parts * p.c.rows, unit), depth.end);
    const Factor<Float16> b = terms_of(Side::right, p.b, depth.end, round_up(p.c.cols, unit));
    const auto add_block = [&](Range rows, Range cols) {
      add_product(gpu, *p.tuning, std::real(p.alpha) / (split_scale * split_scale),
                  a.block({parts * rows.begin, parts * rows.end}, depth), b.block(depth, cols),
                  parts_of(p.c.block(rows, cols)));
    };
    if (p.hermitian == Hermitian::none) return add_block({0, p.c.rows}, {0, p.c.cols});
    // A triangle goes by strips, which also cover a little of the other triangle.
    for_each_piece({0, p.c.cols}, round_up(p.tuning->hermitian_strip, unit), [&](Range cols) {
      add_block(p.uplo == Uplo::lower ? Range{cols.begin, p.c.rows} : Range{0, cols.end}, cols);
    });
  }

 private:
  static constexpr Index parts = ComplexScalar<T> ? 2 : 1;
  // The terms must start on 16 bytes, which are this many of them.
  static constexpr Index unit = 8;

  static Index padded(Index count) { return round_up(count, 32); }
  static Index split_depth(Index depth) { return split_terms * parts * depth; }

  // c += alpha a b, summed in single precision.
  static void add_product(const Gpu& gpu, const Tuning& tuning, float alpha, Factor<Float16> a,
                          Factor<Float16> b, Matrix<float> c) {
    const float beta = 1;
    const int m = narrow<int>(c.rows);
    const int n = narrow<int>(c.cols);
    const int k = narrow<int>(a.cols());
    const int lda = narrow<int>(a.matrix.stride);
    const int ldb = narrow<int>(b.matrix.stride);
    const int ldc = narrow<int>(c.stride);
    const Cublas::Turn turn = gpu.cublas->take_turn(gpu);
    cublasHandle_t handle = turn.handle;
    // These kernels keep their SMs until they end, so some are left to the panels.
    const Index spared =
        gpu.critical ? 0 : std::min<Index>(tuning.split_spared_sms, gpu.card.multiprocessors / 4);
    check(HYLA_CUBLAS(SetSmCountTarget)(handle, int(gpu.card.multiprocessors - spared)), "leave SMs free");
    const OnTensorCores mode(turn);
    // The header overloads this name.
    using GemmEx =
        cublasStatus_t (*)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void*,
                           const void*, cudaDataType, int, const void*, cudaDataType, int, const void*, void*,
                           cudaDataType, int, cublasComputeType_t, cublasGemmAlgo_t);
    const auto gemm_ex = HYLA_CUBLAS_NAMED(decltype(GemmEx{cublasGemmEx}), cublasGemmEx)();
    const cublasStatus_t status =
        gemm_ex(handle, cublas_op(a.op), cublas_op(b.op), m, n, k, &alpha, a.matrix.data, CUDA_R_16F, lda,
                b.matrix.data, CUDA_R_16F, ldb, &beta, c.data, CUDA_R_32F, ldc, CUBLAS_COMPUTE_32F,
                CUBLAS_GEMM_DEFAULT);
    HYLA_CUBLAS(SetSmCountTarget)(handle, 0);
    check(status, "multiply");
  }
};

}  // namespace hyla::cuda
