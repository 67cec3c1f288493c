// What the families' files use to describe a peer in cuSOLVER or cuBLAS.
#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>

#include "cli/matrices/device_copy.hpp"
#include "timing/peers/peers.hpp"

namespace hyla::timing {

template <Scalar T>
constexpr cudaDataType data_type = by_precision<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

inline void require(int status, const char* function) {
  if (status != 0) throw Error(HYLA_ERROR_CUDA, text(function, " failed with status ", status));
}

inline void wait_for_gpu() { require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize"); }

inline cublasFillMode_t fill_mode(char uplo) {
  return uplo == 'U' ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
}

// The same pointer, to CUDA's own type of number.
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

inline const Handles& handles() {
  static const Handles instance;
  return instance;
}

// These call the routine of precision T, and throw if it fails.
#define CUSOLVER_AS(real, complex, ...)                                                                      \
  require(by_precision<T>(cusolverDnS##real, cusolverDnD##real, cusolverDnC##complex, cusolverDnZ##complex)( \
              handles().solver, __VA_ARGS__),                                                                \
          "cuSOLVER's " #real)
#define CUSOLVER(name, ...) CUSOLVER_AS(name, name, __VA_ARGS__)
#define CUBLAS(name, ...)                                                                             \
  require(by_precision<T>(cublasS##name, cublasD##name, cublasC##name, cublasZ##name)(handles().blas, \
                                                                                      __VA_ARGS__),   \
          "cuBLAS's " #name)

// The arrays of Operands.
enum class Array { a, b, vectors, values, ipiv };

// A routine as a sequence of cuSOLVER's calls, which share one workspace. A is m x n.
template <Scalar T>
class Cusolver {
 public:
  using Native = decltype(native<T>(nullptr));

  Cusolver(Contender contender, const Operands<T>& device) : contender(contender), in(device) {}
  // The steps refer to this object.
  Cusolver(const Cusolver&) = delete;
  Cusolver& operator=(const Cusolver&) = delete;
  ~Cusolver() = default;

  // `describe` adds the steps, and the workspace is allocated afterwards.
  static PreparedCall prepare(void (*describe)(Cusolver&), Contender contender, const Operands<T>& device,
                              const Operands<T>& host) {
    const auto peer = std::make_shared<Cusolver>(contender, device);
    describe(*peer);
    peer->work_ = allocate<T>(peer->work_entries_);
    return [peer, host] { peer->run(host); };
  }

  // Names the arrays that cusolver-host copies in before the steps, and out after them. The last call counts.
  void transfer(std::initializer_list<Array> inputs, std::initializer_list<Array> outputs) {
    inputs_ = inputs;
    outputs_ = outputs;
  }

  // The step may use this many entries of work().
  void add(Index entries, std::function<void()> step) {
    work_entries_ = std::max(work_entries_, entries);
    steps_.push_back(std::move(step));
  }

  // Adds a routine of cuSOLVER's generic interface, whose workspace query takes the same leading arguments.
  void add_generic(const char* name, auto query, auto routine, auto... arguments) {
    std::size_t device_bytes = 0;
    std::size_t host_bytes = 0;
    require(query(handles().solver, arguments..., &device_bytes, &host_bytes), name);
    add(divide_up(Index(device_bytes), sizeof(T)),
        [=, this, on_host = std::vector<std::byte>(host_bytes)]() mutable {
          require(routine(handles().solver, arguments..., work(), device_bytes, on_host.data(), host_bytes,
                          info()),
                  name);
        });
  }

  // Adds a solve with a triangle of A's first n rows, in place of B.
  void add_trsm(cublasFillMode_t triangle) {
    add(0, [this, triangle] {
      alignas(16) const T one = 1;
      CUBLAS(trsm, CUBLAS_SIDE_LEFT, triangle, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n, nrhs, native(&one), a, m,
             b, m);
    });
  }

  // Returns device memory that lasts as long as this object.
  T* allocate_spare(Index entries) { return spares_.emplace_back(allocate<T>(entries)).get(); }

  // Only a running step may ask for the workspace.
  Native work() const { return native(work_.get()); }
  Int* info() const { return info_.get(); }

  const Contender contender;
  const Operands<T> in;
  const Int m = Int(in.a.rows);
  const Int n = Int(in.a.cols);
  const Int nrhs = Int(in.b.cols);
  const Native a = native(in.a.data);
  const Native b = native(in.b.data);
  const Native tau = native(in.vectors.data);
  const cublasFillMode_t uplo = fill_mode(in.uplo);
  const cusolverEigMode_t jobz = in.values_only ? CUSOLVER_EIG_MODE_NOVECTOR : CUSOLVER_EIG_MODE_VECTOR;

 private:
  void run(const Operands<T>& host) const {
    if (contender == Contender::cusolver_host) copy(inputs_, in, host);
    for (const auto& step : steps_) step();
    wait_for_gpu();
    if (contender == Contender::cusolver_host) copy(outputs_, host, in);
  }

  void copy(const std::vector<Array>& arrays, const Operands<T>& to, const Operands<T>& from) const {
    const auto whole = [](auto target, auto source) {
      cuda_copy(target.data, source.data, target.rows * target.cols);
    };
    for (const Array array : arrays) {
      switch (array) {
        case Array::a:
          whole(to.a, from.a);
          break;
        case Array::b:
          whole(to.b, from.b);
          break;
        case Array::vectors:
          whole(to.vectors, from.vectors);
          break;
        case Array::values:
          whole(to.values, from.values);
          break;
        case Array::ipiv:
          cuda_copy(to.ipiv, from.ipiv, n);
          break;
      }
    }
  }

  std::vector<std::function<void()>> steps_;
  std::vector<Array> inputs_;
  std::vector<Array> outputs_;
  Index work_entries_ = 1;
  std::shared_ptr<T> work_;
  std::vector<std::shared_ptr<T>> spares_;
  std::shared_ptr<Int> info_ = allocate<Int>(1);
};

// The arguments of a batched routine of cuBLAS or cuSOLVER, which takes arrays of pointers in device memory.
template <Scalar T>
struct BatchPeer {
  using Pointers = std::shared_ptr<decltype(native<T>(nullptr))>;

  static PreparedCall prepare(void (*call)(const BatchPeer&), const Operands<T>& in, Int count, Int* info) {
    const BatchPeer peer{Int(in.a.rows),
                         Int(in.a.cols),
                         Int(in.b.cols),
                         fill_mode(in.uplo),
                         pointers_to(in.a, count),
                         pointers_to(in.b, count),
                         pointers_to(in.vectors, count),
                         in.ipiv,
                         info,
                         count,
                         in};
    return [call, peer] {
      call(peer);
      wait_for_gpu();
    };
  }

  cusolverEigMode_t jobz() const {
    return first.values_only ? CUSOLVER_EIG_MODE_NOVECTOR : CUSOLVER_EIG_MODE_VECTOR;
  }

  // Only the first call allocates, and that one is not timed.
  T* work(Index entries) const {
    if (!workspace) workspace = allocate<T>(entries);
    return workspace.get();
  }

  static Pointers pointers_to(Matrix<T> first, Int count) {
    std::vector<void*> each(count);
    for (Index k = 0; k < count; k++) each[k] = first.data + k * first.rows * first.cols;
    const std::shared_ptr<void*> on_device = allocate<void*>(count);
    cuda_copy(on_device.get(), each.data(), count);
    return std::reinterpret_pointer_cast<typename Pointers::element_type>(on_device);
  }

  Int m;
  Int n;
  Int nrhs;
  cublasFillMode_t uplo;
  Pointers a;
  Pointers b;
  Pointers tau;
  Int* ipiv;
  Int* info;
  Int count;
  Operands<T> first;
  mutable std::shared_ptr<T> workspace = nullptr;
};

}  // namespace hyla::timing
