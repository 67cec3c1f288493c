#include "runtime/executor_lease.hpp"

#include <algorithm>

#include "core/process/lock.hpp"

namespace hyla {
namespace {

// Never destroyed: CUDA may shut down before static destructors run.
std::list<Executor>& idle() {
  return made_once([] { return std::list<Executor>(); });
}

}  // namespace

ExecutorLease::Held::Held(Device& device, std::optional<CUstream_st*> callers) {
  {
    const ProcessLock lock;
    const auto found = std::find_if(idle().begin(), idle().end(),
                                    [&](const Executor& each) { return &each.device() == &device; });
    if (found != idle().end()) list.splice(list.begin(), idle(), found);
  }
  if (list.empty()) list.emplace_back(device, std::nullopt);
  list.front().main().stand_for(callers);
}

ExecutorLease::Held::~Held() {
  list.front().main().stand_for(std::nullopt);
  ignoring_errors([&] {
    // Its memory is free for others only once the host has seen the release.
    list.front().main().finish();
    list.front().device().trim_when_idle();
  });
  const ProcessLock lock;
  idle().splice(idle().begin(), list);
}

void ExecutorLease::drop_idle() {
  std::list<Executor> dropped;
  const ProcessLock lock;
  dropped.swap(idle());
}

}  // namespace hyla
