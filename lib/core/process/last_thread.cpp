#include "core/process/last_thread.hpp"

#include <pthread.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <optional>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "core/process/thread.hpp"
#include "core/process/thread_list.hpp"

namespace hyla {
namespace {

constexpr const char* helper_name = "hyla-helper";
constexpr const char* watcher_name = "hyla-watcher";

// The driver calls its threads "cuda-EvtHandlr", or "cuda" and a number of 11 hexadecimal digits.
bool is_cudas(const std::string& name) {
  return name == "cuda-EvtHandlr" || (name.size() == 15 && name.starts_with("cuda") &&
                                      name.find_first_not_of("0123456789abcdef", 4) == std::string::npos);
}

bool main_thread_has_ended() { return thread_status(getpid(), "State").starts_with('Z'); }

struct Census {
  Census() {
    for (const pid_t thread : thread_ids()) {
      if (thread == getpid()) continue;
      const std::string name = thread_status(thread, "Name");
      if (name == helper_name || is_cudas(name)) helpers++;
      if (name == watcher_name && thread < gettid()) has_other_watcher = true;
    }
  }

  int helpers = 0;
  // Of several watchers the one with the lowest id stays.
  bool has_other_watcher = false;
};

void watch() {
  pthread_setname_np(pthread_self(), watcher_name);
  for (;;) {
    const Census census;
    if (census.helpers == 0 || census.has_other_watcher) return;
    // By Linux's own count, which includes the main thread and this one: a listing can miss a thread.
    if (main_thread_has_ended() && thread_status(gettid(), "Threads") == text(census.helpers + 2))
      std::exit(0);
    do {
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
    } while (!main_thread_has_ended());
  }
}

void start_watcher(void* /*value*/) {
  ignoring_errors([] { start_thread([] { ignoring_errors(watch); }).detach(); });
}

}  // namespace

void mark_as_helper(pid_t thread) {
  if (!is_cudas(thread_status(thread, "Name"))) rename_thread(thread, helper_name);
}

void watch_after_this_thread() {
  // A key's destructor runs at pthread_exit, also on the main thread, and not at exit.
  const auto& key = made_once([] {
    pthread_key_t created{};
    return pthread_key_create(&created, start_watcher) == 0 ? std::optional(created) : std::nullopt;
  });
  if (key) pthread_setspecific(*key, &key);
}

}  // namespace hyla
