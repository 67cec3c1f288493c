#pragma once

#include <list>

#include "core/process/thread.hpp"

namespace hyla {

// Threads that help with one call, and are joined when this ends.
class HelperThreads {
 public:
  HelperThreads() = default;
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;
  ~HelperThreads() {
    for (std::thread& thread : threads_) {
      if (thread.joinable()) thread.join();
    }
  }

  // False if the system refuses another thread.
  template <class Work>
  bool try_start(Work work) noexcept {
    try {
      std::thread& place = threads_.emplace_back();
      place = start_thread(work);
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

 private:
  std::list<std::thread> threads_;
};

}  // namespace hyla
