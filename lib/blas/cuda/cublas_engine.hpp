// The engine that takes any product: cuBLAS. product.cpp explains engines.
#pragma once

#include "blas/triangular_product.hpp"
#include "runtime/cuda/cublas.hpp"

namespace hyla::cuda {

inline cublasOperation_t cublas_op(Op op) {
  if (op == Op::none) return CUBLAS_OP_N;
  return op == Op::transpose ? CUBLAS_OP_T : CUBLAS_OP_C;
}

inline cublasFillMode_t cublas_uplo(Uplo uplo) {
  return uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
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
    product.for_each_slice([&](const Product<T>& slice) { check(call(turn.handle, slice), "multiply"); });
  }

  static void run(const Gpu& gpu, const MultiplyByTriangle<T>& product) {
    const auto [side, t, b] = product;
    alignas(Native) const T one = 1;
    const int ldb = narrow<int>(b.stride);
    const auto trmm = HYLA_CUBLAS_BY(T, Strmm, Dtrmm, Ctrmm, Ztrmm);
    const Cublas::Turn turn = gpu.cublas->take_turn(gpu);
    check(trmm(turn.handle, side == Side::left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT, cublas_uplo(t.uplo),
               cublas_op(t.op), t.diagonal == Diagonal::unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT,
               narrow<int>(b.rows), narrow<int>(b.cols), native(&one), native(t.matrix.data),
               narrow<int>(t.matrix.stride), native(b.data), ldb, native(b.data), ldb),
          "multiply by a triangle");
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
    const cublasFillMode_t uplo = cublas_uplo(p.uplo);

    if (p.hermitian == Hermitian::none) {
      const auto gemm = HYLA_CUBLAS_BY(T, Sgemm, Dgemm, Cgemm, Zgemm);
      return gemm(handle, cublas_op(p.a.op), cublas_op(p.b.op), m, n, k, native(&alpha), a, lda, b, ldb,
                  native(&beta), c, ldc);
    }
    const bool symmetric = p.symmetry == Symmetry::symmetric || !ComplexScalar<T>;
    if (p.fills_one_triangle()) {
      const Op mirror = symmetric ? Op::transpose : Op::adjoint;
      const cublasOperation_t op = cublas_op(p.a.op == Op::none ? Op::none : mirror);
      const bool doubled = p.hermitian == Hermitian::doubled_result;
      const Real<T> real_alpha = std::real(alpha);
      const Real<T> real_beta = std::real(beta);
      const auto syrk = HYLA_CUBLAS_BY(T, Ssyrk, Dsyrk, Csyrk, Zsyrk);
      const auto herk = HYLA_CUBLAS_BY(T, Ssyrk, Dsyrk, Cherk, Zherk);
      const auto sy_of_two = doubled ? HYLA_CUBLAS_BY(T, Ssyr2k, Dsyr2k, Csyr2k, Zsyr2k)
                                     : HYLA_CUBLAS_BY(T, Ssyrkx, Dsyrkx, Csyrkx, Zsyrkx);
      const auto he_of_two = doubled ? HYLA_CUBLAS_BY(T, Ssyr2k, Dsyr2k, Cher2k, Zher2k)
                                     : HYLA_CUBLAS_BY(T, Ssyrkx, Dsyrkx, Cherkx, Zherkx);
      if (p.is_gram()) {
        return symmetric ? syrk(handle, uplo, op, m, k, native(&alpha), a, lda, native(&beta), c, ldc)
                         : herk(handle, uplo, op, m, k, &real_alpha, a, lda, &real_beta, c, ldc);
      }
      return symmetric
                 ? sy_of_two(handle, uplo, op, m, k, native(&alpha), a, lda, b, ldb, native(&beta), c, ldc)
                 : he_of_two(handle, uplo, op, m, k, native(&alpha), a, lda, b, ldb, &real_beta, c, ldc);
    }
    const auto hemv = symmetric ? HYLA_CUBLAS_BY(T, Ssymv, Dsymv, Csymv, Zsymv)
                                : HYLA_CUBLAS_BY(T, Ssymv, Dsymv, Chemv, Zhemv);
    const auto hemm = symmetric ? HYLA_CUBLAS_BY(T, Ssymm, Dsymm, Csymm, Zsymm)
                                : HYLA_CUBLAS_BY(T, Ssymm, Dsymm, Chemm, Zhemm);
    if (p.hermitian == Hermitian::right_factor)
      return hemm(handle, CUBLAS_SIDE_RIGHT, uplo, m, n, native(&alpha), b, ldb, a, lda, native(&beta), c,
                  ldc);
    if (n == 1) return hemv(handle, uplo, m, native(&alpha), a, lda, b, 1, native(&beta), c, 1);
    return hemm(handle, CUBLAS_SIDE_LEFT, uplo, m, n, native(&alpha), a, lda, b, ldb, native(&beta), c, ldc);
  }
};

}  // namespace hyla::cuda
