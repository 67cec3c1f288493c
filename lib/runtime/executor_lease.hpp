#pragma once

#include <list>

#include "runtime/executor.hpp"

namespace hyla {

// An executor for the length of one host call. They are slow to make, so idle ones are kept for any thread,
// without their memory. Lives inside a DeviceScope.
class ExecutorLease {
 public:
  explicit ExecutorLease(Device& device) : held_(device), call_(executor()) {}

  Executor& executor() { return held_.list.front(); }

  static void drop_idle();

 private:
  struct Held {
    explicit Held(Device& device);
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held();

    // Of one, so that giving it back cannot fail.
    std::list<Executor> list;
  };

  Held held_;
  CallScope call_;
};

}  // namespace hyla
