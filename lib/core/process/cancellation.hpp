// LAPACK has no cancellation points, so a thread that pthread_cancel meets in a call ends after the call.
#pragma once

#include <pthread.h>

namespace hyla {

// While it lives, a request to cancel this thread waits.
class NoCancellation {
 public:
  NoCancellation() { pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &callers_state_); }
  NoCancellation(const NoCancellation&) = delete;
  NoCancellation& operator=(const NoCancellation&) = delete;
  // A thread that has asked for asynchronous cancellation starts to unwind here.
  ~NoCancellation() noexcept(false) { pthread_setcancelstate(callers_state_, nullptr); }

 private:
  int callers_state_ = PTHREAD_CANCEL_ENABLE;
};

}  // namespace hyla
