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

template <Scalar T>
auto* native(const T* pointer) {
  using Native = decltype(by_precision<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));
  return reinterpret_cast<Native*>(const_cast<T*>(pointer));
}

// BLAS's alpha and beta.
template <Scalar T>
struct Weights {
  explicit Weights(Update update)
      : alpha(update == Update::subtract ? -1 : 1), beta(update == Update::assign ? 0 : 1) {}
  alignas(16) T alpha;
  alignas(16) T beta;
};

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
void Blas::multiply(const Site& site, Update update, Factor<T> a, Factor<T> b, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  const Weights<T> weights(update);
  const auto gemm = by_precision<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm);
  bind(site);
  check(gemm(handle_, cublas_op(a.op), cublas_op(b.op), c.rows, c.cols, a.cols(), native(&weights.alpha),
             native(a.matrix.data), a.matrix.stride, native(b.matrix.data), b.matrix.stride,
             native(&weights.beta), native(c.data), c.stride),
        "multiply");
}

template <Scalar T>
void Blas::multiply_by_adjoint(const Site& site, Update update, Factor<T> a, Half half, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  const Weights<Real<T>> weights(update);
  const auto herk = by_precision<T>(cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk);
  const Op op = a.op == Op::adjoint && !ComplexScalar<T> ? Op::transpose : a.op;
  bind(site);
  check(herk(handle_, half == Half::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER, cublas_op(op),
             c.rows, a.cols(), &weights.alpha, native(a.matrix.data), a.matrix.stride, &weights.beta,
             native(c.data), c.stride),
        "multiply");
}

#define INSTANTIATE(letter, T)                                                        \
  template void Blas::multiply(const Site&, Update, Factor<T>, Factor<T>, Matrix<T>); \
  template void Blas::multiply_by_adjoint(const Site&, Update, Factor<T>, Half, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
