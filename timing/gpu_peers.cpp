#include "timing/gpu_peers.hpp"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>

namespace hyla::timing {
namespace {

void require(int status, const char* function) {
  if (status != 0) throw Error(HYLA_ERROR_CUDA, text(function, " failed with status ", status));
}

template <Scalar T>
auto* native(const T* pointer) {
  using Native = decltype(by_precision<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));
  return reinterpret_cast<Native*>(const_cast<T*>(pointer));
}

template <class T>
void cuda_copy(T* to, const T* from, Index count) {
  require(cudaMemcpy(to, from, count * sizeof(T), cudaMemcpyDefault), "cudaMemcpy");
}

template <class T>
std::shared_ptr<T> allocate(Index count) {
  void* memory = nullptr;
  require(cudaMalloc(&memory, count * sizeof(T)), "cudaMalloc");
  return {static_cast<T*>(memory), cudaFree};
}

// The handles are made once, on Hyla's GPU, and last until exit.
struct Handles {
  Handles() {
    if (hyla_get_device() != HYLA_CURRENT_DEVICE) require(cudaSetDevice(hyla_get_device()), "cudaSetDevice");
    require(cusolverDnCreate(&solver), "cusolverDnCreate");
    require(cublasCreate(&blas), "cublasCreate");
  }
  cusolverDnHandle_t solver = nullptr;
  cublasHandle_t blas = nullptr;
};

const Handles& handles() {
  static const Handles instance;
  return instance;
}

template <Scalar T>
class Cusolver {
 public:
  explicit Cusolver(const Operands<T>& in) : in_(in), square_(Index(in.n) * in.n) {
    int entries = 0;
    const auto query = by_precision<T>(cusolverDnSgetrf_bufferSize, cusolverDnDgetrf_bufferSize,
                                       cusolverDnCgetrf_bufferSize, cusolverDnZgetrf_bufferSize);
    require(query(handles().solver, in.n, in.n, native(in.a), in.n, &entries), "cusolverDn?getrf_bufferSize");
    work_ = allocate<T>(in.routine == Routine::getri ? square_ : entries);
    info_ = allocate<Int>(1);
    if (in.routine != Routine::getri) return;
    identity_ = allocate<T>(square_);
    cuda_copy(identity_.get(), identity<T>(in.n).data(), square_);
  }

  void run() const {
    if (factors()) {
      const auto getrf =
          by_precision<T>(cusolverDnSgetrf, cusolverDnDgetrf, cusolverDnCgetrf, cusolverDnZgetrf);
      require(getrf(handles().solver, in_.n, in_.n, native(in_.a), in_.n, native(work_.get()), in_.ipiv,
                    info_.get()),
              "cusolverDn?getrf");
    }
    if (in_.nrhs > 0) solve(in_.nrhs, in_.b);
    if (in_.routine == Routine::getri) {
      cuda_copy(work_.get(), identity_.get(), square_);
      solve(in_.n, work_.get());
      cuda_copy(in_.a, work_.get(), square_);
    }
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  }

  void run_from(const Operands<T>& host) const {
    const Index right_sides = Index(in_.n) * in_.nrhs;
    cuda_copy(in_.a, host.a, square_);
    cuda_copy(in_.b, host.b, right_sides);
    if (!factors()) cuda_copy(in_.ipiv, host.ipiv, in_.n);
    run();
    if (in_.routine != Routine::getrs) cuda_copy(host.a, in_.a, square_);
    cuda_copy(host.b, in_.b, right_sides);
    if (factors()) cuda_copy(host.ipiv, in_.ipiv, in_.n);
  }

 private:
  bool factors() const { return in_.routine == Routine::getrf || in_.routine == Routine::gesv; }

  void solve(Int nrhs, T* b) const {
    const auto getrs =
        by_precision<T>(cusolverDnSgetrs, cusolverDnDgetrs, cusolverDnCgetrs, cusolverDnZgetrs);
    require(getrs(handles().solver, CUBLAS_OP_N, in_.n, nrhs, native(in_.a), in_.n, in_.ipiv, native(b),
                  in_.n, info_.get()),
            "cusolverDn?getrs");
  }

  Operands<T> in_;
  Index square_;
  std::shared_ptr<T> work_;
  std::shared_ptr<T> identity_;
  std::shared_ptr<Int> info_;
};

}  // namespace

template <Scalar T>
std::function<void()> prepare_cusolver(const Operands<T>& device, const std::optional<Operands<T>>& host) {
  return [peer = Cusolver<T>(device), host] { host ? peer.run_from(*host) : peer.run(); };
}

template <Scalar T>
std::function<void()> prepare_gemm(Int n, const T* a, T* c, int repeats) {
  return [=] {
    alignas(16) const T one = 1;
    alignas(16) const T zero = 0;
    const auto gemm = by_precision<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm);
    for (int i = 0; i < repeats; i++) {
      require(gemm(handles().blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, native(&one), native(a), n, native(a),
                   n, native(&zero), native(c), n),
              "cublas?gemm");
    }
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  };
}

#define INSTANTIATE(letter, T)                                                                            \
  template std::function<void()> prepare_cusolver(const Operands<T>&, const std::optional<Operands<T>>&); \
  template std::function<void()> prepare_gemm(Int, const T*, T*, int);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing
