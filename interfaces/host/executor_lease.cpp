#include "host/executor_lease.hpp"

#include <algorithm>
#include <mutex>

namespace hyla {
namespace {

std::mutex idle_mutex;

// Never destroyed: CUDA may shut down before static destructors run.
std::list<Executor>& idle() {
  static auto* executors = new std::list<Executor>;
  return *executors;
}

}  // namespace

ExecutorLease::ExecutorLease(Device& device) {
  {
    const std::lock_guard lock(idle_mutex);
    const auto found = std::find_if(idle().begin(), idle().end(),
                                    [&](const Executor& each) { return &each.device() == &device; });
    if (found != idle().end()) held_.splice(held_.begin(), idle(), found);
  }
  if (held_.empty()) held_.emplace_back(device, std::nullopt);
}

ExecutorLease::~ExecutorLease() {
  // Its memory is free for other streams only once the host has seen the release.
  ignoring_errors([&] { executor().main().finish(); });
  const std::lock_guard lock(idle_mutex);
  idle().splice(idle().begin(), held_);
}

void ExecutorLease::drop_idle() {
  std::list<Executor> dropped;
  const std::lock_guard lock(idle_mutex);
  dropped.swap(idle());
}

}  // namespace hyla
