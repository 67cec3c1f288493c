#include "transfer/copy_team.hpp"

#include <unistd.h>

#include <chrono>
#include <map>
#include <memory>

#include "core/process/lock.hpp"
#include "core/process/thread.hpp"
#include "core/settings.hpp"

namespace hyla {
namespace {

// Skips the step after a failure, and keeps a new one.
template <class Step>
void attempt(std::exception_ptr& failure, Step step) {
  try {
    if (!failure) step();
  } catch (...) {
    failure = std::current_exception();
  }
}

}  // namespace

struct CopyTeam::Batch {
  bool left_to_caller = false;
  std::atomic<std::size_t> unfinished = 0;
  std::exception_ptr failure;
};

CopyTeam::Link::Link(Device& device)
    : stream(device.open_copy_stream()), on_device(*stream, staging_buffer_bytes) {}

CopyTeam::CopyTeam(Device& device) : device_(device), links_{Link(device), Link(device), Link(device)} {
  ring_.reserve(2 * most_copy_threads);
  free_.reserve(2 * most_copy_threads);
}

CopyTeam::Engagement::Engagement(CopyTeam& team) : team_(team) {
  const Lock lock = team_.lock_awake();
  team_.engagements_++;
}

CopyTeam::Engagement::~Engagement() {
  const Lock lock = team_.lock_awake();
  team_.engagements_--;
}

CopyTeam& CopyTeam::of(Device& device) {
  struct Place {
    std::mutex founding;
    CopyTeam* team = nullptr;
  };
  Place& place = [&]() -> Place& {
    auto& places = made_once([] { return std::map<std::pair<pid_t, Device*>, Place>(); });
    const ProcessLock lock;
    // A forked child has none of its parent's threads, and touches none of their locks.
    return places[{getpid(), &device}];
  }();
  const std::lock_guard lock(place.founding);
  // Never destroyed, so that exit does not wait for the threads.
  if (place.team == nullptr) place.team = new CopyTeam(device);
  return *place.team;
}

Index CopyTeam::staff(Index threads) {
  threads = std::clamp<Index>(threads, 1, current_settings()->placement.cores());
  const std::lock_guard hiring(hiring_);
  try {
    while (Index(ring_.size()) < 2 * threads) {
      std::byte* buffer = ring_.emplace_back(device_.allocate_pinned(staging_buffer_bytes)).get();
      const Lock lock = lock_awake();
      free_.push_back(buffer);
    }
    for (; threads > 1 && hired_ < threads; hired_++) start_thread([this] { serve(); }).detach();
  } catch (const std::exception&) {
    if (ring_.empty()) throw;
  }
  return std::clamp<Index>(hired_, 1, threads);
}

CopyTeam::Ticket CopyTeam::submit(std::vector<Job> jobs, Index threads) {
  auto ticket = std::make_shared<Batch>();
  ticket->left_to_caller = threads == 1;
  ticket->unfinished = jobs.size();
  Tasks tasks;
  for (Job& job : jobs) tasks.push_back({std::move(job), ticket});

  Lock lock = lock_awake();
  unfinished_ += tasks.size();
  to_pack_.splice(to_pack_.end(), tasks);
  changes_++;
  const Index calls = ticket->left_to_caller ? 0 : std::max<Index>(0, threads - on_duty_);
  on_duty_ += calls;
  calls_ += calls;
  lock.unlock();
  if (calls > 0) called_.notify_all();
  return ticket;
}

void CopyTeam::await(const Ticket& ticket, const std::function<void()>& meanwhile) {
  for (std::uint64_t seen = 0; ticket->unfinished > 0;) {
    if (meanwhile) meanwhile();
    if (ticket->left_to_caller) {
      work_or_yield(seen);
    } else {
      std::this_thread::yield();
    }
  }
  if (ticket->failure) std::rethrow_exception(ticket->failure);
}

// The lock is held only for moments, so it is not worth sleeping for.
CopyTeam::Lock CopyTeam::lock_awake() {
  while (!mutex_.try_lock()) std::this_thread::yield();
  return {mutex_, std::adopt_lock};
}

void CopyTeam::serve() {
  using Clock = std::chrono::steady_clock;
  // Long enough for the next rows of a factorization to become final. But no thread lingers past the last
  // engagement: if the program's BLAS then finds no idle core, its threads share one and stall for
  // milliseconds.
  constexpr auto linger = std::chrono::milliseconds(2);
  // The thread stays on this device. Should that fail, so does each job, and its caller hears of it.
  std::unique_ptr<DeviceScope> scope;
  ignoring_errors([&] { scope = std::make_unique<DeviceScope>(device_); });
  Lock lock(mutex_);
  while (await_call(lock)) {
    do {
      lock.unlock();
      std::uint64_t seen = 0;
      for (auto busy = Clock::now(); engagements_ > 0 && Clock::now() < busy + linger;) {
        work_or_yield(seen);
        if (unfinished_ > 0) busy = Clock::now();
      }
      lock.lock();
    } while (unfinished_ > 0);
    on_duty_--;
  }
}

// Sleeps until there is work. Returns false if the thread has been idle so long that it leaves the team.
bool CopyTeam::await_call(Lock& lock) {
  constexpr auto longest_idle = std::chrono::seconds(1);
  while (!called_.wait_for(lock, longest_idle, [&] { return calls_ > 0; })) {
    if (engagements_ > 0) continue;
    hired_--;
    return false;
  }
  calls_--;
  return true;
}

void CopyTeam::work_or_yield(std::uint64_t& seen) {
  const std::uint64_t changes = changes_;
  if (changes != seen && work()) return;
  seen = changes;
  std::this_thread::yield();
}

// Takes one step of some task, if there is any to take.
bool CopyTeam::work() {
  Lock lock = lock_awake();
  const bool can_start = !to_pack_.empty() && may_start(to_pack_.front());
  if (!driving_ && !(to_send_.empty() && on_link_.empty())) {
    drive(lock);
  } else if (!to_unpack_.empty() && !(can_start && to_pack_.front().job.is_shared())) {
    unpack_share(lock);
  } else if (can_start) {
    Tasks mine;
    mine.splice(mine.end(), to_pack_, to_pack_.begin());
    Task& task = mine.front();
    if (task.job.is_shared()) shared_under_way_++;
    task.pinned = free_.back();
    free_.pop_back();
    lock.unlock();
    if (task.job.pack) attempt(task.failure, [&] { task.job.pack(task.pinned); });
    lock = lock_awake();
    to_send_.splice(to_send_.end(), mine);
  } else {
    return false;
  }
  changes_++;
  return true;
}

bool CopyTeam::may_start(const Task& task) const {
  // Enough to keep the link busy. More would only wait, and fall out of the cache.
  constexpr Index most_shared = 10;
  return !free_.empty() && (!task.job.is_shared() || shared_under_way_ < most_shared);
}

void CopyTeam::unpack_share(Lock& lock) {
  const auto task = to_unpack_.begin();
  const Index share = task->shares_taken++;
  if (task->shares_taken == task->job.shares) unpacking_.splice(unpacking_.end(), to_unpack_, task);
  std::exception_ptr failure = task->failure;
  lock.unlock();
  attempt(failure, [&] { task->job.unpack(task->pinned, share); });
  lock = lock_awake();
  if (failure) task->failure = failure;
  if (++task->shares_done < task->job.shares) return;
  retire(*task);
  unpacking_.erase(task);
}

// Puts all that is ready on the link, and sees the oldest tile across.
void CopyTeam::drive(Lock& lock) {
  driving_ = true;
  Tasks ready;
  ready.swap(to_send_);
  lock.unlock();
  for (Task& task : ready) {
    // On one stream, shared tiles arrive one after the other and not in bursts.
    const Link& link = links_[task.job.is_shared() ? 0 : sent_++ % links_.size()];
    attempt(task.failure, [&] {
      task.job.enqueue({task.pinned, *link.stream, link.on_device.data()});
      task.moved = link.stream->record();
    });
  }
  on_link_.splice(on_link_.end(), ready);
  Task& oldest = on_link_.front();
  attempt(oldest.failure, [&] { oldest.moved->await(); });
  oldest.moved = nullptr;
  lock = lock_awake();
  if (oldest.job.unpack) {
    to_unpack_.splice(to_unpack_.end(), on_link_, on_link_.begin());
  } else {
    retire(oldest);
    on_link_.pop_front();
  }
  driving_ = false;
}

void CopyTeam::retire(Task& task) {
  free_.push_back(task.pinned);
  if (task.job.is_shared()) shared_under_way_--;
  if (task.failure && !task.ticket->failure) task.ticket->failure = task.failure;
  task.ticket->unfinished--;
  unfinished_--;
}

}  // namespace hyla
