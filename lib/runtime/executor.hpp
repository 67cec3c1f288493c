#pragma once

#include <array>

#include "core/error.hpp"
#include "core/tuning.hpp"
#include "runtime/spare_memory.hpp"

namespace hyla {

// All that an algorithm runs on: a device, its streams and the tuning. One thread uses it at a time, inside a
// DeviceScope.
class Executor {
 public:
  Executor(Device& device, std::optional<CUstream_st*> stream) : device_(device) {
    const DeviceScope scope(device);
    streams_ = device.open_streams(stream);
    for (const auto* each : streams_.all()) (*each)->follow(tuning_, spare_memory_);
  }
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  ~Executor() {
    ignoring_errors([&] {
      const DeviceScope scope(device_);
      streams_ = {};
      pinned_.reset();
    });
    // What is left died with CUDA's context, and CUDA must not be given its handles again.
    for (auto* stream : streams_.all()) std::ignore = stream->release();
    std::ignore = pinned_.release();
  }

  Device& device() const { return device_; }
  const Streams& streams() const { return streams_; }
  Stream& main() const { return *streams_.main; }

  const Tuning& tuning() const { return tuning_; }
  void set_tuning(const Tuning& tuning) { tuning_ = tuning; }

  // Host memory for panels that the CPU factors. It is kept, because pinning is slow.
  std::byte* pinned_workspace(std::size_t bytes) {
    if (bytes > pinned_bytes_) {
      main().finish();
      pinned_ = device_.allocate_pinned(bytes);
      pinned_bytes_ = bytes;
    }
    return pinned_.get();
  }

 private:
  Device& device_;
  Streams streams_;
  Tuning tuning_;
  SpareMemory spare_memory_{streams_};
  PinnedMemory pinned_;
  std::size_t pinned_bytes_ = 0;
};

// One call's use of an executor, inside a DeviceScope.
class CallScope {
 public:
  explicit CallScope(Executor& executor) : main_(executor.main()) {
    main_.begin_call();
    main_.spare_memory().begin_call();
  }
  CallScope(const CallScope&) = delete;
  CallScope& operator=(const CallScope&) = delete;
  ~CallScope() {
    main_.spare_memory().end_call();
    main_.end_call();
  }

 private:
  Stream& main_;
};

// Opens a stretch of work on the side streams. They first wait for the main stream's work so far, and at
// `join` or destruction the main stream waits for theirs.
class Fork {
 public:
  explicit Fork(const Streams& streams)
      : main_(*streams.main),
        sides_{streams.panel.get(), streams.ahead.get(), streams.update.get(), streams.background.get()} {
    const Event start = main_.record();
    for (Stream* side : sides_) side->wait(start);
  }
  Fork(const Fork&) = delete;
  Fork& operator=(const Fork&) = delete;
  ~Fork() {
    if (!joined_) ignoring_errors([&] { join(); });
  }

  void join() {
    for (Stream* side : sides_) main_.wait(side->record());
    joined_ = true;
  }

 private:
  Stream& main_;
  std::array<Stream*, 4> sides_;
  bool joined_ = false;
};

}  // namespace hyla
