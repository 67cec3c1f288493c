// State that all threads share, and that a forked child finds whole and unlocked.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <new>

#include "core/process/cancellation.hpp"

namespace hyla {

// Holds the library's one lock for such state. A thread may take it again, and fork waits for it. So hold it
// only briefly, and never across dlopen, a call of CUDA or a wait for another thread.
class ProcessLock {
 public:
  ProcessLock();
  ProcessLock(const ProcessLock&) = delete;
  ProcessLock& operator=(const ProcessLock&) = delete;
  ~ProcessLock();
};

// Goes around a dlopen that may load a library, and makes fork wait for it. A child would crash on a library
// that is half loaded.
class LoadingScope {
 public:
  LoadingScope();
  LoadingScope(const LoadingScope&) = delete;
  LoadingScope& operator=(const LoadingScope&) = delete;
  ~LoadingScope();
};

// Gives the result of this lambda's first call, which runs under the ProcessLock. It replaces a
// function-local static, whose guard a fork can leave taken. The result is never destroyed, since other
// threads and exit handlers may still call.
template <class Make>
auto& made_once(Make make) {
  using Made = decltype(make());
  alignas(Made) static constinit std::array<std::byte, sizeof(Made)> storage{};
  static constinit std::atomic<Made*> made = nullptr;
  if (made == nullptr) {
    const NoCancellation uninterrupted;
    const ProcessLock lock;
    if (made == nullptr) made = new (storage.data()) Made(make());
  }
  return *made;
}

}  // namespace hyla
