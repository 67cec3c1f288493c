#include "executors/cuda/blas.hpp"

#include <cublas_v2.h>

#include "core/error.hpp"

namespace hyla::cuda {
namespace {

void check(cublasStatus_t status, const char* action) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  throw Error(status == CUBLAS_STATUS_ALLOC_FAILED ? HYLA_ERROR_OUT_OF_MEMORY : HYLA_ERROR_CUDA,
              text("cuBLAS could not ", action, ": ", cublasGetStatusString(status)));
}

cublasOperation_t cublas_op(Op op) {
  if (op == Op::none) return CUBLAS_OP_N;
  return op == Op::transpose ? CUBLAS_OP_T : CUBLAS_OP_C;
}

}  // namespace

// The default math mode keeps full precision: no TF32.
Blas::Blas() { check(cublasCreate(&handle_), "start"); }

Blas::~Blas() { cublasDestroy(handle_); }

void Blas::bind(const Site& site) {
  if (bound_ == &site) return;
  bound_ = nullptr;
  // In this order, because setting the stream resets the workspace.
  check(cublasSetStream(handle_, site.stream), "change its stream");
  check(cublasSetWorkspace(handle_, site.scratch, scratch_bytes), "take its workspace");
  bound_ = &site;
}

template <Scalar T>
void Blas::subtract_product(const Site& site, Factor<T> a, Factor<T> b, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  using Native = decltype(by_precision<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));
  const auto native = [](const T* pointer) { return reinterpret_cast<const Native*>(pointer); };
  alignas(Native) const T minus_one = -1;
  alignas(Native) const T one = 1;
  const auto gemm = by_precision<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm);
  bind(site);
  check(gemm(handle_, cublas_op(a.op), cublas_op(b.op), c.rows, c.cols, a.cols(), native(&minus_one),
             native(a.matrix.data), a.matrix.stride, native(b.matrix.data), b.matrix.stride, native(&one),
             reinterpret_cast<Native*>(c.data), c.stride),
        "multiply");
}

#define INSTANTIATE(letter, T) \
  template void Blas::subtract_product(const Site&, Factor<T>, Factor<T>, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
