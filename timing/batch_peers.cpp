#include "timing/cusolver_calls.hpp"
#include "timing/gpu_peers.hpp"

namespace hyla::timing {
namespace {

// They take arrays of pointers.
template <Scalar T>
auto pointers_to(Matrix<T> first, Int count) {
  std::vector<void*> each(count);
  for (Index k = 0; k < count; k++) each[k] = first.data + k * first.rows * first.cols;
  const std::shared_ptr<void*> on_device = allocate<void*>(count);
  cuda_copy(on_device.get(), each.data(), count);
  return std::reinterpret_pointer_cast<decltype(native(first.data))>(on_device);
}

}  // namespace

#define CUBLAS(name, ...)                                                                             \
  require(by_precision<T>(cublasS##name, cublasD##name, cublasC##name, cublasZ##name)(handles().blas, \
                                                                                      __VA_ARGS__),   \
          "cuBLAS's " #name)

template <Scalar T>
std::function<void()> prepare_batch_peer(const Operands<T>& device, Int count, Int* info) {
  return [=, a = pointers_to(device.a, count), b = pointers_to(device.b, count),
          tau = pointers_to(device.vectors, count)] {
    const auto is = [&](auto... kinds) { return device.routine.is_one_of({kinds...}); };
    const auto m = Int(device.a.rows);
    const auto n = Int(device.a.cols);
    const auto nrhs = Int(device.b.cols);
    const cublasFillMode_t uplo = device.uplo == 'U' ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
    Int fault = 0;
    if (is(Kind::getrf, Kind::gesv)) CUBLAS(getrfBatched, n, a.get(), n, device.ipiv, info, count);
    if (is(Kind::getrs, Kind::gesv))
      CUBLAS(getrsBatched, CUBLAS_OP_N, n, nrhs, a.get(), n, device.ipiv, b.get(), n, &fault, count);
    if (is(Kind::getri)) CUBLAS(getriBatched, n, a.get(), n, device.ipiv, b.get(), n, info, count);
    if (is(Kind::potrf, Kind::posv)) CUSOLVER(potrfBatched, uplo, n, a.get(), n, info, count);
    if (is(Kind::posv)) CUSOLVER(potrsBatched, uplo, n, nrhs, a.get(), n, b.get(), n, info, count);
    if (is(Kind::geqrf)) CUBLAS(geqrfBatched, m, n, a.get(), m, tau.get(), &fault, count);
    if (is(Kind::gels))
      CUBLAS(gelsBatched, CUBLAS_OP_N, m, n, nrhs, a.get(), m, b.get(), m, &fault, info, count);
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  };
}

#define INSTANTIATE(letter, T) \
  template std::function<void()> prepare_batch_peer(const Operands<T>&, Int, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing
