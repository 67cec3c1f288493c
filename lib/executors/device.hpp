#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "executors/stream.hpp"

struct CUstream_st;

namespace hyla {

// The streams of one context. Callers see only `main`; the others run beside it, in falling priority.
struct Streams {
  std::unique_ptr<Stream> main;
  std::unique_ptr<Stream> panel;
  std::unique_ptr<Stream> ahead;
  std::unique_ptr<Stream> update;
  std::unique_ptr<Stream> background;
};

using PinnedMemory = std::unique_ptr<std::byte, std::function<void(std::byte*)>>;

// A GPU, or the host standing in for one. Lives as long as the process and is shared by all threads.
class Device {
 public:
  virtual ~Device() = default;

  // For the log, such as "cuda:0".
  virtual std::string name() const = 0;
  virtual std::string description() const = 0;

  // Whether its double precision is many times slower than its single.
  virtual bool has_slow_double() const { return false; }

  // Makes this the thread's device, and returns what `leave` needs to undo that. Use DeviceScope.
  virtual int enter() = 0;
  virtual void leave(int previous) noexcept = 0;

  // `main` is the caller's stream if one is given, else a new one.
  virtual Streams open_streams(std::optional<CUstream_st*> main) = 0;
  // For copies and transposes only.
  virtual std::unique_ptr<Stream> open_copy_stream() = 0;

  virtual PinnedMemory allocate_pinned(std::size_t bytes) = 0;
  virtual void* allocate_for_caller(std::size_t bytes) = 0;
  virtual void free_for_caller(void* memory) = 0;
  virtual bool can_reach(const void* pointer) const = 0;
  virtual bool hides_from_host(const void* pointer) const = 0;
  // Gives pooled memory back to the system.
  virtual void trim() = 0;

  // The part of its memory that is this process's, if the node's ranks share it evenly.
  virtual std::size_t fair_share() const = 0;
  // What is left of that, and of the limit in the settings. Other programs may have taken it.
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

// The GPU with this number, or HYLA_CURRENT_DEVICE. Starts CUDA; throws if that GPU cannot be used.
Device& cuda_device(int number);
// The GPUs that this process has used. Does not start CUDA.
std::vector<Device*> started_cuda_devices();
// The thread's current GPU if the program has chosen one other than the first, else the one whose turn it is.
int gpu_for_rank(int rank);
// Each number stands in for another GPU.
Device& host_device(int number = 0);

}  // namespace hyla
