// The engine that takes any product: cuBLAS. product.cpp explains engines.
#pragma once

#include "blas/product.hpp"
#include "runtime/cuda/cublas.hpp"

namespace hyla::cuda {

inline cublasOperation_t cublas_op(Op op) {
  if (op == Op::none) return CUBLAS_OP_N;
  return op == Op::transpose ? CUBLAS_OP_T : CUBLAS_OP_C;
}

template <Scalar T>
struct CublasEngine {
  // It works in the stream's scratch memory.
  static Index workspace_bytes(const Tuning& /*tuning*/, Accuracy /*accuracy*/, ProductSize /*size*/) {
    return 0;
  }
  static bool takes(const Gpu& /*gpu*/, const Product<T>& /*product*/) { return true; }

  static void run(const Gpu& gpu, const Product<T>& product) {
    const Cublas::Turn turn = gpu.cublas->take_turn(gpu);
    check(call(turn.handle, product), "multiply");
  }

 private:
  using Native = decltype(by_precision<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));
  static Native* native(const T* pointer) { return reinterpret_cast<Native*>(const_cast<T*>(pointer)); }

  static cublasStatus_t call(cublasHandle_t handle, const Product<T>& p) {
    alignas(Native) const T alpha = p.alpha;
    alignas(Native) const T beta = p.beta;
    const int m = narrow<int>(p.c.rows);
    const int n = narrow<int>(p.c.cols);
    const int k = narrow<int>(p.depth());
    const int lda = narrow<int>(p.a.matrix.stride);
    const int ldb = narrow<int>(p.b.matrix.stride);
    const int ldc = narrow<int>(p.c.stride);
    const Native* const a = native(p.a.matrix.data);
    const Native* const b = native(p.b.matrix.data);
    Native* const c = native(p.c.data);
    const cublasFillMode_t uplo = p.uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;

    if (p.hermitian == Hermitian::none) {
      const auto gemm = by_precision<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm);
      return gemm(handle, cublas_op(p.a.op), cublas_op(p.b.op), m, n, k, native(&alpha), a, lda, b, ldb,
                  native(&beta), c, ldc);
    }
    if (p.hermitian == Hermitian::result) {
      const auto herk = by_precision<T>(cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk);
      const Op op = p.a.op == Op::adjoint && !ComplexScalar<T> ? Op::transpose : p.a.op;
      const Real<T> real_alpha = std::real(alpha);
      const Real<T> real_beta = std::real(beta);
      return herk(handle, uplo, cublas_op(op), m, k, &real_alpha, a, lda, &real_beta, c, ldc);
    }
    const auto hemv = by_precision<T>(cublasSsymv, cublasDsymv, cublasChemv, cublasZhemv);
    const auto hemm = by_precision<T>(cublasSsymm, cublasDsymm, cublasChemm, cublasZhemm);
    if (n == 1) return hemv(handle, uplo, m, native(&alpha), a, lda, b, 1, native(&beta), c, 1);
    return hemm(handle, CUBLAS_SIDE_LEFT, uplo, m, n, native(&alpha), a, lda, b, ldb, native(&beta), c, ldc);
  }
};

}  // namespace hyla::cuda
