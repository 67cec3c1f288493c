#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include "executors/buffer.hpp"

namespace hyla {

// The threads that move a device's traffic, each through two pinned buffers: it fills or empties one while
// the other is on the link. One team serves all callers, and grows on demand.
class CopyTeam {
 public:
  // Each buffer holds staging_buffer_bytes.
  struct Way {
    std::byte* pinned;
    Stream& stream;
    std::byte* on_device;
  };

  // One tile's steps, in order. `enqueue` has the way's stream and device buffer to itself.
  struct Job {
    std::function<void(std::byte* pinned)> pack;
    std::function<void(const Way&)> enqueue;
    std::function<void(const std::byte* pinned)> unpack;
  };

  class Batch;
  using Ticket = std::shared_ptr<Batch>;

  static CopyTeam& of(Device& device);

  // Has this many threads take jobs, or as many as cores and pinned memory allow. Returns how many.
  Index staff(Index threads);
  Ticket submit(std::vector<Job> jobs);
  // Returns when no job of the ticket is left running, and throws the first failure among them.
  void await(const Ticket& ticket);

 private:
  struct Link {
    explicit Link(Device& device);
    std::mutex mutex;
    std::unique_ptr<Stream> stream;
    Buffer<std::byte> on_device;
  };

  struct Task {
    Job job;
    Ticket ticket;
    std::byte* pinned = nullptr;
    Event done = nullptr;
    std::exception_ptr failure = nullptr;
  };

  explicit CopyTeam(Device& device);
  void serve(Index rank, std::byte* buffers);
  std::optional<Task> take(Index rank, bool block);
  void start(Task& task, Link& link);
  void finish(Task& task);

  Device& device_;
  // Fewer than the threads: CUDA has eight hardware queues, and streams that share one wait for each other.
  std::array<Link, 3> links_;

  std::mutex hiring_;
  std::vector<PinnedMemory> buffers_;

  std::mutex mutex_;
  std::condition_variable work_arrived_;
  std::condition_variable batch_done_;
  std::deque<Task> tasks_;
  Index on_duty_ = 0;
};

}  // namespace hyla
