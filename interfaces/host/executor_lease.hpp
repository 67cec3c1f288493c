#pragma once

#include <list>

#include "executors/executor.hpp"

namespace hyla {

// An executor for the length of one host call. They are slow to make, so idle ones are kept for any thread.
class ExecutorLease {
 public:
  explicit ExecutorLease(Device& device);
  ExecutorLease(const ExecutorLease&) = delete;
  ExecutorLease& operator=(const ExecutorLease&) = delete;
  ~ExecutorLease();

  Executor& executor() { return held_.front(); }

  static void drop_idle();

 private:
  // A list of one, so that giving it back cannot fail.
  std::list<Executor> held_;
};

}  // namespace hyla
