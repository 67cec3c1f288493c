#include "core/process_lock.hpp"

#include <pthread.h>

#include <mutex>

namespace hyla {
namespace {

// Not a recursive mutex, which knows its owner by an id that changes in a forked child.
constinit std::mutex mutex;
constinit thread_local int depth = 0;

void take() {
  if (depth++ == 0) mutex.lock();
}

void release() {
  if (--depth == 0) mutex.unlock();
}

[[gnu::constructor]] void hold_across_fork() { pthread_atfork(take, release, release); }

}  // namespace

ProcessLock::ProcessLock() { take(); }
ProcessLock::~ProcessLock() { release(); }

}  // namespace hyla
