// Threads that Hyla starts in somebody else's process.
#pragma once

#include <sched.h>
#include <sys/types.h>

#include <csignal>
#include <thread>
#include <utility>
#include <vector>

namespace hyla {

// While it lives, the calling thread has what new threads should inherit: all of the process's cores, and
// blocked signals, so that the program's signals go to its own threads.
class ThreadInheritance {
 public:
  ThreadInheritance();
  ThreadInheritance(const ThreadInheritance&) = delete;
  ThreadInheritance& operator=(const ThreadInheritance&) = delete;
  ~ThreadInheritance();

 private:
  sigset_t callers_signals_{};
  cpu_set_t callers_cores_{};
  bool widened_ = false;
};

// Goes around the start of a library that starts threads of its own, such as CUDA or OpenBLAS. They inherit
// what Hyla's threads do, and do not keep the process alive after the program's last thread. It reads /proc,
// which is too slow for every call.
class ThreadStartScope {
 public:
  ThreadStartScope();
  ThreadStartScope(const ThreadStartScope&) = delete;
  ThreadStartScope& operator=(const ThreadStartScope&) = delete;
  ~ThreadStartScope();

 private:
  ThreadInheritance inheritance_;
  std::vector<pid_t> earlier_threads_;
};

// Every thread of Hyla's starts here. The caller joins or detaches it. A detached thread must end by itself
// once it is idle, since it keeps alive a program that ends by pthread_exit.
template <class Work>
std::thread start_thread(Work work) {
  const ThreadInheritance inheritance;
  return std::thread(std::move(work));
}

}  // namespace hyla
