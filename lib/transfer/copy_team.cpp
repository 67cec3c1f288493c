#include "transfer/copy_team.hpp"

#include <map>
#include <thread>

namespace hyla {

class CopyTeam::Batch {
 public:
  std::size_t left = 0;
  std::exception_ptr failure;
};

CopyTeam::Link::Link(Device& device)
    : stream(device.open_copy_stream()), on_device(*stream, staging_buffer_bytes) {}

CopyTeam::CopyTeam(Device& device) : device_(device), links_{Link(device), Link(device), Link(device)} {}

CopyTeam& CopyTeam::of(Device& device) {
  static std::mutex mutex;
  // Never destroyed, so that exit does not wait for the threads.
  static auto& teams = *new std::map<Device*, CopyTeam*>;
  const std::lock_guard lock(mutex);
  CopyTeam*& team = teams[&device];
  if (team == nullptr) team = new CopyTeam(device);
  return *team;
}

Index CopyTeam::staff(Index threads) {
  static const Index cores = std::max(1U, std::thread::hardware_concurrency());
  threads = std::clamp<Index>(threads, 1, cores);
  const std::lock_guard hiring(hiring_);
  try {
    buffers_.reserve(most_copy_threads);
    while (Index(buffers_.size()) < threads) {
      PinnedMemory pinned = device_.allocate_pinned(2 * staging_buffer_bytes);
      std::thread(&CopyTeam::serve, this, Index(buffers_.size()), pinned.get()).detach();
      buffers_.push_back(std::move(pinned));
    }
  } catch (const std::exception&) {
    if (buffers_.empty()) throw;
  }
  threads = std::min(threads, Index(buffers_.size()));
  const std::lock_guard lock(mutex_);
  on_duty_ = tasks_.empty() ? threads : std::max(on_duty_, threads);
  return threads;
}

CopyTeam::Ticket CopyTeam::submit(std::vector<Job> jobs) {
  auto ticket = std::make_shared<Batch>();
  {
    const std::lock_guard lock(mutex_);
    for (Job& job : jobs) {
      tasks_.push_back({std::move(job), ticket});
      ticket->left++;
    }
  }
  work_arrived_.notify_all();
  return ticket;
}

void CopyTeam::await(const Ticket& ticket) {
  std::unique_lock lock(mutex_);
  batch_done_.wait(lock, [&] { return ticket->left == 0; });
  if (ticket->failure) std::rethrow_exception(ticket->failure);
}

void CopyTeam::serve(Index rank, std::byte* buffers) {
  // The thread stays on this device. Should that fail, so does each job, and its caller hears of it.
  ignoring_errors([&] { device_.enter(); });
  std::optional<Task> on_link;
  for (Index side = 0;; side ^= 1) {
    std::optional<Task> next = take(rank, !on_link);
    if (next) {
      next->pinned = buffers + side * staging_buffer_bytes;
      start(*next, links_[rank % links_.size()]);
    }
    if (on_link) finish(*on_link);
    on_link = std::move(next);
  }
}

std::optional<CopyTeam::Task> CopyTeam::take(Index rank, bool block) {
  std::unique_lock lock(mutex_);
  const auto has_work = [&] { return rank < on_duty_ && !tasks_.empty(); };
  if (block) work_arrived_.wait(lock, has_work);
  if (!has_work()) return std::nullopt;
  Task task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

void CopyTeam::start(Task& task, Link& link) {
  try {
    if (task.job.pack) task.job.pack(task.pinned);
    const std::lock_guard lock(link.mutex);
    task.job.enqueue({task.pinned, *link.stream, link.on_device.data()});
    task.done = link.stream->record();
  } catch (...) {
    task.failure = std::current_exception();
  }
}

void CopyTeam::finish(Task& task) {
  try {
    if (task.done) {
      task.done->await();
      if (task.job.unpack) task.job.unpack(task.pinned);
    }
  } catch (...) {
    task.failure = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  if (!task.ticket->failure) task.ticket->failure = task.failure;
  if (--task.ticket->left == 0) batch_done_.notify_all();
}

}  // namespace hyla
