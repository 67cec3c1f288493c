#include "runtime/cuda/memory_pool.hpp"

#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/process/thread.hpp"
#include "runtime/cuda/check.hpp"

namespace hyla::cuda {
namespace {

// Held while a thread of ours trims a pool, since CUDA must not shut down under it.
struct ExitGuard {
  std::mutex mutex;
  bool exiting = false;
  pid_t process = getpid();
};

// Its exit handler is registered after CUDA's, and so runs before them.
ExitGuard& exit_guard() {
  static ExitGuard* const guard = [] {
    std::atexit([] {
      // A forked child has no such thread, but may have its lock.
      if (exit_guard().process != getpid()) return;
      const std::lock_guard lock(exit_guard().mutex);
      exit_guard().exiting = true;
    });
    return new ExitGuard;
  }();
  return *guard;
}

}  // namespace

MemoryPool::MemoryPool(int gpu, std::uint64_t most_kept) {
  exit_guard();
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  properties.location.id = gpu;
  check_setup(cudaMemPoolCreate(&pool_, &properties), "create a memory pool");
  check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &most_kept),
        "set up its memory pool");
  // One context must not wait for another's stream just to reuse its memory.
  int allowed = 0;
  check(cudaMemPoolSetAttribute(pool_, cudaMemPoolReuseAllowInternalDependencies, &allowed),
        "set up its memory pool");
}

void* MemoryPool::allocate(std::size_t bytes, cudaStream_t stream) {
  void* memory = nullptr;
  const cudaError_t status = cudaMallocFromPoolAsync(&memory, bytes, pool_, stream);
  if (status != cudaSuccess) check_setup(status, text("allocate ", bytes, " bytes of device memory").c_str());
  ignoring_errors([&] {
    const std::lock_guard lock(mutex_);
    in_use_.insert(memory);
  });
  return memory;
}

void MemoryPool::release(void* memory, cudaStream_t stream) noexcept {
  {
    const std::lock_guard lock(mutex_);
    in_use_.erase(memory);
  }
  cudaFreeAsync(memory, stream);
}

void MemoryPool::trim() {
  const Driver& driver = installed_driver();
  const std::lock_guard lock(mutex_);
  if (pool_ != nullptr) driver.check(driver.trim_pool(pool_, 0), "release pooled memory");
}

void MemoryPool::trim_when_idle() {
  const std::lock_guard lock(mutex_);
  trim_at_ = Clock::now() + std::chrono::seconds(1);
  if (waiting_) return;
  start_thread([this] { ignoring_errors([&] { wait_and_trim(); }); }).detach();
  waiting_ = true;
}

// The thread ends with the trimming, so that it never keeps a process alive.
void MemoryPool::wait_and_trim() {
  for (std::unique_lock lock(mutex_); (waiting_ = Clock::now() < trim_at_); lock.lock()) {
    const Clock::time_point until = trim_at_;
    lock.unlock();
    std::this_thread::sleep_until(until);
  }
  const std::lock_guard lock(exit_guard().mutex);
  if (exit_guard().exiting) return;
  // So that it cannot invalidate a graph that the program is capturing.
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
  installed_driver().exchange_capture_mode(&mode);
  trim();
}

void MemoryPool::bury() noexcept {
  const std::lock_guard lock(mutex_);
  if (pool_ == nullptr) return;
  for (void* memory : std::exchange(in_use_, {})) cudaFree(memory);
  cudaMemPoolDestroy(std::exchange(pool_, nullptr));
  cudaGetLastError();
}

}  // namespace hyla::cuda
