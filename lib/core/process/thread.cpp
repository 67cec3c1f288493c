#include "core/process/thread.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "core/error.hpp"
#include "core/process/affinity.hpp"
#include "core/process/cancellation.hpp"
#include "core/process/last_thread.hpp"
#include "core/process/thread_list.hpp"

namespace hyla {
namespace {

std::string blocked_signals(pid_t thread) {
  // Until a new thread has first run, the C library blocks all signals, even its own.
  constexpr std::string_view not_yet_running = "fffffffffffbfeff";
  std::string blocked = thread_status(thread, "SigBlk");
  for (int tries = 0; blocked == not_yet_running && tries < 1000; tries++) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    blocked = thread_status(thread, "SigBlk");
  }
  return blocked;
}

}  // namespace

ThreadInheritance::ThreadInheritance() {
  const cpu_set_t cores = process_cores();
  widened_ = sched_getaffinity(0, sizeof callers_cores_, &callers_cores_) == 0 &&
             !CPU_EQUAL(&cores, &callers_cores_) && sched_setaffinity(0, sizeof cores, &cores) == 0;

  sigset_t blocked;
  sigfillset(&blocked);
  // These go to the thread that causes them. If it blocked them, they would bypass the program's handlers.
  for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS}) sigdelset(&blocked, fault);
  pthread_sigmask(SIG_SETMASK, &blocked, &callers_signals_);
}

ThreadInheritance::~ThreadInheritance() {
  if (widened_) sched_setaffinity(0, sizeof callers_cores_, &callers_cores_);
  pthread_sigmask(SIG_SETMASK, &callers_signals_, nullptr);
}

ThreadStartScope::ThreadStartScope() : earlier_threads_(thread_ids()) {}

ThreadStartScope::~ThreadStartScope() {
  ignoring_errors([&] {
    const NoCancellation uninterrupted;
    watch_after_this_thread();
    // The program may have started threads meanwhile too, but those have not inherited this set of signals.
    const std::string inherited = blocked_signals(gettid());
    for (const pid_t thread : thread_ids()) {
      const bool is_new = !std::binary_search(earlier_threads_.begin(), earlier_threads_.end(), thread);
      if (is_new && blocked_signals(thread) == inherited) mark_as_helper(thread);
    }
  });
}

}  // namespace hyla
