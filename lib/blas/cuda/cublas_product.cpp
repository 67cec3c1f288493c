#include "runtime/cuda/cublas.hpp"

#include <cublas_v2.h>
#include <unistd.h>

#include "core/error.hpp"

namespace hyla::cuda {
namespace {

void check(cublasStatus_t status, const char* action, hyla_int code = HYLA_ERROR_CUDA) {
  if (status != CUBLAS_STATUS_SUCCESS)
    throw Error(code, text("cuBLAS could not ", action, ": ", cublasGetStatusString(status)));
}

// A program may set these for its own products, and they make cuBLAS's default mode trade digits for speed.
// The pedantic mode ignores them, but has fewer kernels to choose from.
cublasMath_t exact_math_mode() {
  for (char** variable = environ; variable != nullptr && *variable != nullptr; variable++) {
    const std::string_view setting(*variable);
    if ((setting.starts_with("NVIDIA_TF32_OVERRIDE=") || setting.starts_with("CUBLAS_EMULATE_")) &&
        !setting.ends_with("=0"))
      return CUBLAS_PEDANTIC_MATH;
  }
  return CUBLAS_DEFAULT_MATH;
}

cublasOperation_t cublas_op(Op op) {
  if (op == Op::none) return CUBLAS_OP_N;
  return op == Op::transpose ? CUBLAS_OP_T : CUBLAS_OP_C;
}

cublasFillMode_t cublas_uplo(Uplo uplo) {
  return uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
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

Blas::Blas() {
  const cublasStatus_t status = cublasCreate(&handle_);
  // As with check_setup, only here is the input sure to be intact.
  check(status, "start", status == CUBLAS_STATUS_ALLOC_FAILED ? HYLA_ERROR_OUT_OF_MEMORY : HYLA_ERROR_CUDA);
  cublasSetMathMode(handle_, exact_math_mode());
}

Blas::~Blas() { cublasDestroy(handle_); }

std::unique_lock<std::mutex> Blas::bind(const Site& site) {
  std::unique_lock lock(turn_);
  if (bound_ == std::pair(site.stream, site.scratch)) return lock;
  bound_ = {};
  // In this order, because setting the stream resets the workspace.
  check(cublasSetStream(handle_, site.stream), "change its stream");
  check(cublasSetWorkspace(handle_, site.scratch, scratch_bytes), "take its workspace");
  bound_ = {site.stream, site.scratch};
  return lock;
}

template <Scalar T>
void Blas::multiply(const Site& site, Update update, Factor<T> a, Factor<T> b, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  const Weights<T> weights(update);
  const auto gemm = by_precision<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm);
  const auto turn = bind(site);
  check(gemm(handle_, cublas_op(a.op), cublas_op(b.op), c.rows, c.cols, a.cols(), native(&weights.alpha),
             native(a.matrix.data), a.matrix.stride, native(b.matrix.data), b.matrix.stride,
             native(&weights.beta), native(c.data), c.stride),
        "multiply");
}

template <Scalar T>
void Blas::multiply_by_adjoint(const Site& site, Update update, Factor<T> a, Uplo uplo, Matrix<T> c) {
  if (c.empty() || a.cols() == 0) return;
  const Weights<Real<T>> weights(update);
  const auto herk = by_precision<T>(cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk);
  const Op op = a.op == Op::adjoint && !ComplexScalar<T> ? Op::transpose : a.op;
  const auto turn = bind(site);
  check(herk(handle_, cublas_uplo(uplo), cublas_op(op), c.rows, a.cols(), &weights.alpha,
             native(a.matrix.data), a.matrix.stride, &weights.beta, native(c.data), c.stride),
        "multiply");
}

template <Scalar T>
void Blas::subtract_hermitian_product(const Site& site, Uplo uplo, Matrix<const T> a, Matrix<const T> b,
                                      Matrix<T> c) {
  if (c.empty()) return;
  const Weights<T> weights(Update::subtract);
  const auto hemv = by_precision<T>(cublasSsymv, cublasDsymv, cublasChemv, cublasZhemv);
  const auto hemm = by_precision<T>(cublasSsymm, cublasDsymm, cublasChemm, cublasZhemm);
  const auto turn = bind(site);
  check(c.cols == 1 ? hemv(handle_, cublas_uplo(uplo), c.rows, native(&weights.alpha), native(a.data),
                           a.stride, native(b.data), 1, native(&weights.beta), native(c.data), 1)
                    : hemm(handle_, CUBLAS_SIDE_LEFT, cublas_uplo(uplo), c.rows, c.cols,
                           native(&weights.alpha), native(a.data), a.stride, native(b.data), b.stride,
                           native(&weights.beta), native(c.data), c.stride),
        "multiply");
}

void Blas::subtract_float16_product(const Site& site, float weight, Factor<Float16> a, Factor<Float16> b,
                                    Matrix<float> c) {
  const float alpha = -weight;
  const float beta = 1;
  const auto turn = bind(site);
  // These kernels keep their SMs until they end, so some are left to the panels.
  const Index spared =
      site.critical ? 0 : std::min<Index>(site.tuning.split_spared_sms, site.card.multiprocessors / 4);
  check(cublasSetSmCountTarget(handle_, int(site.card.multiprocessors - spared)), "leave SMs free");
  // The pedantic mode would keep them off the tensor cores, and FP16 factors have no digits to trade.
  cublasMath_t mode{};
  cublasGetMathMode(handle_, &mode);
  cublasSetMathMode(handle_, CUBLAS_DEFAULT_MATH);
  const cublasStatus_t status = cublasGemmEx(
      handle_, cublas_op(a.op), cublas_op(b.op), int(c.rows), int(c.cols), int(a.cols()), &alpha,
      a.matrix.data, CUDA_R_16F, int(a.matrix.stride), b.matrix.data, CUDA_R_16F, int(b.matrix.stride), &beta,
      c.data, CUDA_R_32F, int(c.stride), CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  cublasSetMathMode(handle_, mode);
  cublasSetSmCountTarget(handle_, 0);
  check(status, "multiply");
}

#define INSTANTIATE(letter, T)                                                                        \
  template void Blas::subtract_hermitian_product(const Site&, Uplo, Matrix<const T>, Matrix<const T>, \
                                                 Matrix<T>);                                          \
  template void Blas::multiply(const Site&, Update, Factor<T>, Factor<T>, Matrix<T>);                 \
  template void Blas::multiply_by_adjoint(const Site&, Update, Factor<T>, Uplo, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
