// Multiplies planes by cuBLAS's INT8 product, which uses the tensor cores of every supported card.
#include "blas/emulation/stages.hpp"
#include "runtime/cuda/cublas.hpp"

namespace hyla::emulation {

void MultiplyPlanes::on_gpu(const Gpu& gpu) const {
  const std::int32_t one = 1;
  const std::int32_t zero = 0;
  const int depth = narrow<int>(a.rows);
  const int rows = narrow<int>(sums.rows);
  // The header overloads this name.
  using Gemm = cublasStatus_t (*)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                  const void*, const void*, cudaDataType, int, long long, const void*,
                                  cudaDataType, int, long long, const void*, void*, cudaDataType, int,
                                  long long, int, cublasComputeType_t, cublasGemmAlgo_t);
  const auto gemm =
      HYLA_CUBLAS_NAMED(decltype(Gemm{cublasGemmStridedBatchedEx}), cublasGemmStridedBatchedEx)();
  const cuda::Cublas::Turn turn = gpu.cublas->take_turn(gpu);
  const cuda::OnTensorCores mode(turn);
  cuda::check(
      gemm(turn.handle, CUBLAS_OP_T, CUBLAS_OP_N, rows, narrow<int>(sums.cols), depth, &one, a.data,
           CUDA_R_8I, depth, a.rows * a.cols, b.data, CUDA_R_8I, depth, b.rows * b.cols, &zero, sums.data,
           CUDA_R_32I, rows, sums.rows * sums.cols, count, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT),
      "multiply integers");
}

}  // namespace hyla::emulation
