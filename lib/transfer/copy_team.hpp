#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <functional>
#include <list>
#include <mutex>
#include <vector>

#include "core/tuning.hpp"
#include "runtime/buffer.hpp"

namespace hyla {

// The threads and the ring of pinned buffers that copy between pageable memory and one device, a tile at a
// time. A tile is a block that fits one buffer. One team serves all callers, and grows on demand. Its threads
// end once they have been idle for a second.
//
// Only one thread at a time drives the link, that is, issues the copies between host and device. The others
// just fill and empty the buffers: threads that meet at the driver's lock fall asleep there, and take longer
// to wake than a tile takes to move.
class CopyTeam {
 public:
  // What a job may use to move its tile: a pinned buffer, a stream, and a buffer on the device. Each buffer
  // holds staging_buffer_bytes.
  struct Way {
    std::byte* pinned;
    Stream& stream;
    std::byte* on_device;
  };

  // One tile's steps, in order: fill the pinned buffer, queue the copy, and empty the buffer. A null `pack`
  // or `unpack` is skipped.
  //
  // The link writes to the last-level cache, where a tile lasts only moments. So several threads can each
  // unpack a share of it.
  struct Job {
    std::function<void(std::byte* pinned)> pack;
    std::function<void(const Way&)> enqueue;
    std::function<void(const std::byte* pinned, Index share)> unpack;
    Index shares = 1;

    bool is_shared() const { return shares > 1; }
  };

  struct Batch;
  // Stands for the jobs of one `submit`, so that they can be awaited.
  using Ticket = std::shared_ptr<Batch>;

  // While one lives, no thread leaves the team. It must span `staff`, `submit` and `await`.
  class Engagement {
   public:
    explicit Engagement(CopyTeam& team);
    Engagement(const Engagement&) = delete;
    Engagement& operator=(const Engagement&) = delete;
    ~Engagement();

   private:
    CopyTeam& team_;
  };

  static CopyTeam& of(Device& device);

  // Makes this many threads available, or as many as cores and pinned memory allow, and returns how many.
  // One thread means the caller's own, which then does the work in `await`.
  Index staff(Index threads);
  Ticket submit(std::vector<Job> jobs, Index threads);
  // Returns when no job of the ticket is left, and throws the first failure among them.
  void await(const Ticket& ticket, const std::function<void()>& meanwhile = nullptr);

 private:
  struct Link {
    explicit Link(Device& device);
    std::unique_ptr<Stream> stream;
    Buffer<std::byte> on_device;
  };

  struct Task {
    Job job;
    Ticket ticket;
    std::byte* pinned = nullptr;
    Event moved = nullptr;
    std::exception_ptr failure = nullptr;
    Index shares_taken = 0;
    Index shares_done = 0;
  };
  using Tasks = std::list<Task>;
  using Lock = std::unique_lock<std::mutex>;

  explicit CopyTeam(Device& device);
  Lock lock_awake();
  void serve();
  bool await_call(Lock& lock);
  void work_or_yield(std::uint64_t& seen);
  bool work();
  void drive(Lock& lock);
  bool may_start(const Task& task) const;
  void unpack_share(Lock& lock);
  void retire(Task& task);

  Device& device_;
  // There are several streams, so that uploads, downloads and transposes overlap.
  std::array<Link, 3> links_;

  std::mutex hiring_;
  std::vector<PinnedMemory> ring_;
  std::atomic<Index> hired_ = 0;

  std::mutex mutex_;
  std::vector<std::byte*> free_;
  Tasks to_pack_;
  Tasks to_send_;
  Tasks to_unpack_;
  Tasks unpacking_;  // all of their shares are taken
  Index shared_under_way_ = 0;
  bool driving_ = false;
  Tasks on_link_;         // the driving thread's
  std::size_t sent_ = 0;  // the driving thread's
  std::condition_variable called_;
  Index on_duty_ = 0;
  Index calls_ = 0;  // on duty, but not yet awake

  std::atomic<Index> engagements_ = 0;
  std::atomic<std::size_t> unfinished_ = 0;
  // Counts changes to the lists, so that idle threads need not take the lock to look.
  std::atomic<std::uint64_t> changes_ = 1;
};

}  // namespace hyla
