// Threads that Hyla starts in somebody else's process.
#pragma once

#include <pthread.h>

#include <csignal>
#include <thread>
#include <utility>

namespace hyla {

// While it lives, new threads start with all signals blocked, so that the program's signals go to its own
// threads. That includes the threads that a library such as CUDA starts.
class ThreadStartScope {
 public:
  ThreadStartScope() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &callers_signals_);
  }
  ThreadStartScope(const ThreadStartScope&) = delete;
  ThreadStartScope& operator=(const ThreadStartScope&) = delete;
  ~ThreadStartScope() { pthread_sigmask(SIG_SETMASK, &callers_signals_, nullptr); }

 private:
  sigset_t callers_signals_{};
};

// Every thread of Hyla's starts here. The caller joins or detaches it.
template <class Work>
std::thread start_thread(Work work) {
  const ThreadStartScope scope;
  return std::thread(std::move(work));
}

}  // namespace hyla
