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

ExecutorLease::Held::Held(Device& device) {
  {
    const std::lock_guard lock(idle_mutex);
    const auto found = std::find_if(idle().begin(), idle().end(),
                                    [&](const Executor& each) { return &each.device() == &device; });
    if (found != idle().end()) list.splice(list.begin(), idle(), found);
  }
  if (list.empty()) list.emplace_back(device, std::nullopt);
}

ExecutorLease::Held::~Held() {
  ignoring_errors([&] {
    // Its memory is free for others only once the host has seen the release.
    list.front().main().finish();
    list.front().device().trim_when_idle();
  });
  const std::lock_guard lock(idle_mutex);
  idle().splice(idle().begin(), list);
}

void ExecutorLease::drop_idle() {
  std::list<Executor> dropped;
  const std::lock_guard lock(idle_mutex);
  dropped.swap(idle());
}

}  // namespace hyla
