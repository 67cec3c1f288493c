#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/stream.hpp"

namespace hyla {

// The streams of one executor. Callers see only `main`. The other four are its side streams, which run beside
// it (see Fork) and are listed by falling priority.
struct Streams {
  std::unique_ptr<Stream> main;
  std::unique_ptr<Stream> panel;
  std::unique_ptr<Stream> ahead;
  std::unique_ptr<Stream> update;
  std::unique_ptr<Stream> background;

  auto all() { return std::array{&main, &panel, &ahead, &update, &background}; }
};

using PinnedMemory = std::unique_ptr<std::byte, std::function<void(std::byte*)>>;

// A GPU as seen from one of CUDA's contexts, or the host standing in for one. Lives as long as the process
// and is shared by all threads. If the program destroys that context, `enter` throws from then on.
class Device {
 public:
  virtual ~Device() = default;

  // For the log, such as "cuda:0".
  virtual std::string name() const = 0;
  virtual std::string description() const = 0;

  // Whether its double precision is many times slower than its single.
  virtual bool has_slow_double() const { return false; }
  // Whether Hyla's kernels use its double-precision tensor cores. The host stands in for such a card.
  virtual bool has_double_tensor_cores() const { return true; }
  // Whether Hyla's own kernel takes the products whose factors have aligned columns. Unlike cuBLAS, it runs
  // thin ones with a triangle as fast as gemm. The host executor stands in for a card that has it.
  virtual bool has_tensor_products() const { return true; }

  // Makes this the thread's device, and returns what `leave` needs to undo that. Use DeviceScope.
  virtual int enter() = 0;
  virtual void leave(int previous) noexcept = 0;

  // `main` is the caller's stream if one is given. Else it is a new one, for host calls.
  virtual Streams open_streams(std::optional<CUstream_st*> main) = 0;
  // For copies and transposes only.
  virtual std::unique_ptr<Stream> open_copy_stream() = 0;

  virtual PinnedMemory allocate_pinned(std::size_t bytes) = 0;
  virtual void* allocate_for_caller(std::size_t bytes) = 0;
  virtual void free_for_caller(void* memory) = 0;
  virtual bool can_reach(const void* pointer) const = 0;
  virtual bool hides_from_host(const void* pointer) const = 0;
  // Waits for the whole device, and gives pooled memory back to the system.
  virtual void trim() = 0;
  // Gives back what has been released and waited for, unless this is called again within a second.
  virtual void trim_when_idle() {}

  // The part of its memory that is this process's, if the node's ranks share it evenly.
  virtual std::size_t fair_share() const = 0;
  // How many more bytes Hyla may take, under both the fair share and the limit in the settings. Other
  // programs may have taken some of them.
  std::size_t allowance() const;

  // Counts memory against the limit in the settings; throws past it.
  void charge(std::size_t bytes);
  void refund(std::size_t bytes) noexcept { charged_ -= bytes; }
  std::size_t charged() const { return charged_; }

 private:
  std::atomic<std::size_t> charged_ = 0;
};

class DeviceScope {
 public:
  explicit DeviceScope(Device& device) : device_(device), previous_(device.enter()) {}
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope() { device_.leave(previous_); }

 private:
  Device& device_;
  int previous_;
};

// The GPU with this number, or HYLA_CURRENT_DEVICE: in the thread's CUDA context if that is on it, else in
// its primary one. Starts CUDA; throws if that GPU cannot be used.
Device& cuda_device(int number);
// The CUDA devices that this process has used, and whose contexts still exist. Does not start CUDA.
std::vector<Device*> started_cuda_devices();
// The GPU for an MPI rank: the one that the program has chosen, unless that is the first; otherwise the ranks
// take the GPUs round robin.
int gpu_for_rank(int rank);
// The host executor's device, which runs every operation on the CPU. Different numbers stand in for different
// GPUs.
Device& host_device(int number = 0);

}  // namespace hyla
