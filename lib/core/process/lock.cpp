#include "core/process/lock.hpp"

#include <pthread.h>

#include <chrono>
#include <mutex>
#include <thread>

namespace hyla {
namespace {

// Not a recursive mutex, which knows its owner by an id that changes in a forked child.
constinit std::mutex mutex;
constinit thread_local int depth = 0;
// Under the lock: the LoadingScopes of all threads, and of this one.
constinit int loads = 0;
constinit thread_local int own_loads = 0;
// Under the lock: the forks under way.
constinit int forks = 0;

void take() {
  if (depth++ == 0) mutex.lock();
}

void release() {
  if (--depth == 0) mutex.unlock();
}

void pause_without_lock() {
  const NoCancellation uninterrupted;
  release();
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  take();
}

void before_fork() {
  // The wait for loads has a deadline: before glibc 2.36, a library that calls pthread_atfork as it loads
  // waits for this fork.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  take();
  forks++;
  while (loads > own_loads && std::chrono::steady_clock::now() < deadline) pause_without_lock();
}

void in_parent() {
  forks--;
  release();
}

void in_child() {
  forks = 0;
  loads = own_loads;
  release();
}

[[gnu::constructor]] void hold_across_fork() { pthread_atfork(before_fork, in_parent, in_child); }

}  // namespace

ProcessLock::ProcessLock() { take(); }
ProcessLock::~ProcessLock() { release(); }

LoadingScope::LoadingScope() {
  const ProcessLock lock;
  loads++;
  own_loads++;
}

LoadingScope::~LoadingScope() {
  const ProcessLock lock;
  loads--;
  own_loads--;
  // A fork under way does not run the new library's fork handlers, so the library must not be used yet.
  while (forks > 0) pause_without_lock();
}

}  // namespace hyla
