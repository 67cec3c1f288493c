#include <unistd.h>

#include <limits>
#include <map>
#include <mutex>

#include "core/settings.hpp"
#include "executors/cuda/check.hpp"
#include "executors/cuda/cuda_stream.hpp"

namespace hyla::cuda {
namespace {

cudaPointerAttributes attributes_of(const void* pointer) {
  cudaPointerAttributes attributes{};
  check(cudaPointerGetAttributes(&attributes, pointer), "look up a pointer");
  return attributes;
}

class CudaDevice final : public Device {
 public:
  CudaDevice(int number, Index sharers) : number_(number) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, number), "describe the GPU");
    description_ =
        text(properties.name, ", compute capability ", properties.major, '.', properties.minor, ", ",
             properties.multiProcessorCount, " SMs, ", properties.totalGlobalMem >> 20, " MiB");
    // Each rank's CUDA context takes memory too.
    fair_share_ = sharers == 1 ? properties.totalGlobalMem : properties.totalGlobalMem / sharers / 4 * 3;
    card_ = {.multiprocessors = properties.multiProcessorCount,
             .shared_bytes = int(properties.sharedMemPerBlockOptin),
             .cluster_blocks = std::numeric_limits<int>::max(),
             .cooperative = properties.cooperativeLaunch != 0};
    try {
      const DeviceScope scope(*this);
      card_.hopper = runs_hopper_code();
      int single_per_double = 0;
      check(cudaDeviceGetAttribute(&single_per_double, cudaDevAttrSingleToDoublePrecisionPerfRatio, number),
            "describe the GPU");
      slow_double_ = single_per_double > 2;
      card_.tensor_products = card_.hopper && properties.major == 9 && !slow_double_;
#define PREPARE(letter, T) prepare_kernels<T>();
      HYLA_FOR_EACH_PRECISION(PREPARE)
      create_pool();
    } catch (const Error& error) {
      if (error.code() == HYLA_ERROR_OUT_OF_MEMORY) throw;
      throw Error(HYLA_ERROR_NO_DEVICE,
                  text("GPU ", number, " (", description_, ") is unusable: ", error.what()));
    }
  }

  std::string name() const override { return text("cuda:", number_); }
  std::string description() const override { return description_; }
  bool has_slow_double() const override { return slow_double_; }

  int enter() override {
    int previous = 0;
    check(cudaGetDevice(&previous), "name the current GPU");
    if (previous != number_) check(cudaSetDevice(number_), "select the GPU");
    return previous;
  }
  void leave(int previous) noexcept override {
    if (previous != number_) cudaSetDevice(previous);
  }

  Streams open_streams(std::optional<CUstream_st*> main) override {
    const auto blas = std::make_shared<Blas>();
    return {.main = wrap(main ? borrow_stream(*main) : create_stream(0), blas),
            .panel = wrap(create_stream(3), blas, true),
            .ahead = wrap(create_stream(2), blas),
            .update = wrap(create_stream(1), blas),
            .background = wrap(create_stream(0), blas)};
  }
  std::unique_ptr<Stream> open_copy_stream() override { return wrap(create_stream(3), nullptr); }

  PinnedMemory allocate_pinned(std::size_t bytes) override {
    void* memory = nullptr;
    check(cudaMallocHost(&memory, bytes), "allocate pinned host memory");
    return {static_cast<std::byte*>(memory), cudaFreeHost};
  }
  void* allocate_for_caller(std::size_t bytes) override {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes), text("allocate ", bytes, " bytes of device memory").c_str());
    return memory;
  }
  void free_for_caller(void* memory) override { check(cudaFree(memory), "free device memory"); }

  bool can_reach(const void* pointer) const override {
    const cudaPointerAttributes attributes = attributes_of(pointer);
    return attributes.type == cudaMemoryTypeManaged ||
           (attributes.type == cudaMemoryTypeDevice && attributes.device == number_);
  }

  bool hides_from_host(const void* pointer) const override {
    return attributes_of(pointer).type == cudaMemoryTypeDevice;
  }

  std::size_t fair_share() const override { return fair_share_; }

  void trim() override {
    // The pool gives back only what the host has seen released.
    check(cudaDeviceSynchronize(), "finish its work");
    check(cudaMemPoolTrimTo(pool_, 0), "release pooled memory");
  }

 private:
  template <Scalar T>
  void prepare_kernels() {
    prepare_swap<T>(card_);
    prepare_solve<T>(card_);
    if (card_.tensor_products) prepare_product<T>();
    prepare_reflectors<T>();
    prepare_cholesky<T>(card_);
    card_.cluster_blocks = std::min(card_.cluster_blocks, prepare_panel<T>(card_));
  }

  void create_pool() {
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location.type = cudaMemLocationTypeDevice;
    properties.location.id = number_;
    check(cudaMemPoolCreate(&pool_, &properties), "create a memory pool");
    // Mapping a large matrix anew for each call would take longer than copying it.
    std::uint64_t keep = fair_share_;
    check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &keep), "set up its memory pool");
    // One context must not wait for another's stream just to reuse its memory.
    int allowed = 0;
    check(cudaMemPoolSetAttribute(pool_, cudaMemPoolReuseAllowInternalDependencies, &allowed),
          "set up its memory pool");
  }

  std::unique_ptr<Stream> wrap(StreamHandle handle, const std::shared_ptr<Blas>& blas,
                               bool critical = false) {
    const Site site{handle.get(), nullptr, nullptr, card_, critical};
    return std::make_unique<CudaStream>(*this, pool_, std::move(handle), Binding{site, blas});
  }

  int number_;
  std::string description_;
  std::size_t fair_share_ = 0;
  bool slow_double_ = false;
  Card card_;
  cudaMemPool_t pool_ = nullptr;
};

// Starts CUDA, and counts its GPUs.
struct Census {
  Census() {
    const cudaError_t status = cudaGetDeviceCount(&count);
    if (status == cudaSuccess) return;
    cudaGetLastError();
    count = 0;
    int driver = 0;
    cudaDriverGetVersion(&driver);
    why_none = driver == 0 ? "no NVIDIA driver is installed" : cudaGetErrorString(status);
  }

  pid_t process = getpid();
  int count = 0;
  const char* why_none = "CUDA sees none";
};

// Throws if there is none.
int count_gpus() {
  static const Census census;
  if (census.count == 0) throw Error(HYLA_ERROR_NO_DEVICE, text("no GPU: ", census.why_none));
  if (census.process != getpid()) throw Error(HYLA_ERROR_NO_DEVICE, "no GPU: CUDA does not survive a fork");
  return census.count;
}

std::mutex devices_mutex;

// Never destroyed: CUDA may shut down before static destructors run.
std::map<int, CudaDevice>& devices() {
  static auto* started = new std::map<int, CudaDevice>;
  return *started;
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

Device& cuda_device(int number) {
  const int count = cuda::count_gpus();
  if (number == HYLA_CURRENT_DEVICE) cuda::check(cudaGetDevice(&number), "name the current GPU");
  if (number >= count) {
    throw Error(HYLA_ERROR_NO_DEVICE, text("no GPU: HYLA_DEVICE or HYLA_BLAS_DEVICES names ", number,
                                           ", but the GPUs are numbered 0 to ", count - 1));
  }
  static const Index sharers = divide_up(current_settings()->placement.ranks, count);
  const std::lock_guard lock(cuda::devices_mutex);
  return cuda::devices().try_emplace(number, number, sharers).first->second;
}

int gpu_for_rank(int rank) {
  const int count = cuda::count_gpus();
  int current = 0;
  cuda::check(cudaGetDevice(&current), "name the current GPU");
  return current != 0 ? current : rank % count;
}

std::vector<Device*> started_cuda_devices() {
  const std::lock_guard lock(cuda::devices_mutex);
  std::vector<Device*> started;
  for (auto& [number, device] : cuda::devices()) started.push_back(&device);
  return started;
}

}  // namespace hyla
