#pragma once

#include <chrono>
#include <mutex>
#include <unordered_set>

#include "runtime/cuda/driver.hpp"

namespace hyla::cuda {

// The device memory of one of CUDA's contexts. What is released stays mapped for the next call, since mapping
// a large matrix anew would take longer than copying it. Never destroyed, and shared by all threads.
class MemoryPool {
 public:
  // The CUDA context must be current. The pool keeps at most `most_kept` released bytes.
  MemoryPool(int gpu, std::uint64_t most_kept);

  // Both take effect in the stream's order.
  void* allocate(std::size_t bytes, cudaStream_t stream);
  void release(void* memory, cudaStream_t stream) noexcept;

  // Gives back what the host has seen released. Needs no context, and waits for nothing.
  void trim();
  // Has a background thread trim a second from now. Another call before then puts that off.
  void trim_when_idle();

  // Frees the pool and all of its memory after their context has been destroyed, which they outlive. Another
  // context must be current.
  void bury() noexcept;

 private:
  using Clock = std::chrono::steady_clock;

  void wait_and_trim();

  std::mutex mutex_;
  cudaMemPool_t pool_ = nullptr;  // null once buried
  std::unordered_set<void*> in_use_;
  Clock::time_point trim_at_;
  bool waiting_ = false;
};

}  // namespace hyla::cuda
