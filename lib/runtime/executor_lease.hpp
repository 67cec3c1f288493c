#pragma once

#include <list>

#include "runtime/executor.hpp"

namespace hyla {

// An executor for the length of one host call. They are slow to make, so idle ones are kept for any thread,
// without their memory. Lives inside a DeviceScope.
class ExecutorLease {
 public:
  // Its main stream is the caller's if one is given, and the lease then ends without waiting for it.
  explicit ExecutorLease(Device& device, std::optional<CUstream_st*> callers = std::nullopt)
      : held_(device, callers), call_(executor()) {}

  Executor& executor() { return held_.list.front(); }

  static void drop_idle();

 private:
  struct Held {
    Held(Device& device, std::optional<CUstream_st*> callers);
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
