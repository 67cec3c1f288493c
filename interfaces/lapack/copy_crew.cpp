#include "lapack/copy_crew.hpp"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <span>

#include "core/error.hpp"
#include "core/process/thread.hpp"
#include "lapack/copy_foresight.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {
namespace {

// Half of the cores, since the others are often the same cores' second hardware threads. But if there are
// only two, both.
Index worthwhile_threads() {
  const Index count = settings().placement.cores();
  return std::max(count / 2, std::min<Index>(count, 2));
}

// Spins for a microsecond or so, and says whether the condition came true.
template <class Condition>
bool comes_soon(Condition condition) {
  for (int looks = 0; looks < 32; looks++) {
    if (condition()) return true;
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
  }
  return false;
}

// One thread and its piece of the copy. All that it and the caller tell each other lies in one cache line,
// since a line takes as long to pass between cores as a hundred entries take to copy.
class alignas(cache_line) Member {
 public:
  void post(const StridedCopy& piece) {
    piece_ = piece;
    state_.store(posted, std::memory_order_release);
  }

  // A thread that cannot be started is not tried again.
  void rouse() {
    if (!is_staffed_.load(std::memory_order_relaxed)) {
      is_staffed_ = true;
      ignoring_errors([&] { start_thread([this] { serve(); }).detach(); });
    } else if (is_asleep_.load(std::memory_order_relaxed) != 0) {
      is_asleep_ = 0;
      syscall(SYS_futex, &is_asleep_, FUTEX_WAKE_PRIVATE, 1);
    }
  }

  bool has_begun() const { return state_.load(std::memory_order_relaxed) != posted; }

  // The caller takes a piece that is left, so it never waits for a thread that sleeps, has ended, or was left
  // behind by a fork.
  void finish() {
    attempt([](const StridedCopy& /*done*/) {});
    while (!comes_soon([&] { return state_.load(std::memory_order_acquire) == idle; }))
      std::this_thread::yield();
  }

 private:
  enum State : int { idle, posted, claimed };

  template <class Afterwards>
  bool attempt(Afterwards afterwards) {
    State expected = posted;
    if (state_.load(std::memory_order_relaxed) != posted ||
        !state_.compare_exchange_strong(expected, claimed))
      return false;
    const StridedCopy piece = piece_;
    piece.perform(piece);
    state_.store(idle, std::memory_order_release);
    afterwards(piece);
    return true;
  }

  void serve() {
    Foresight foresight;
    const auto look_past = [&](const StridedCopy& done) { foresight.look_past(done); };
    using Clock = std::chrono::steady_clock;
    // Short, since the threads of the program's BLAS may want the cores next.
    constexpr auto linger = std::chrono::microseconds(20);
    do {
      for (auto busy = Clock::now(); Clock::now() < busy + linger;) {
        if (comes_soon([&] { return attempt(look_past); })) busy = Clock::now();
      }
    } while (sleep());
    is_staffed_ = false;
  }

  // False if a second passes without a call. std::atomic's own wait has no time limit.
  bool sleep() {
    constexpr timespec longest_idle{.tv_sec = 1, .tv_nsec = 0};
    is_asleep_ = 1;
    const bool woken =
        syscall(SYS_futex, &is_asleep_, FUTEX_WAIT_PRIVATE, 1, &longest_idle) == 0 || errno == EAGAIN;
    is_asleep_ = 0;
    return woken;
  }

  StridedCopy piece_{};
  std::atomic<State> state_ = idle;
  std::atomic<int> is_asleep_ = 0;
  std::atomic<bool> is_staffed_ = false;
};
static_assert(sizeof(Member) == cache_line);

// A thread has the same piece of each copy, so that the cache lines of one serve it again in the next.
class Crew {
 public:
  bool run(const StridedCopy& copy, Index most_threads) {
    if (taken_.exchange(true, std::memory_order_acquire)) return false;
    if (size_ == 0) size_ = std::min(most_threads, worthwhile_threads());
    const bool has_helpers = size_ > 1;
    if (has_helpers) share(copy);
    taken_.store(false, std::memory_order_release);
    return has_helpers;
  }

 private:
  void share(const StridedCopy& copy) {
    const auto piece = [&](Index i) {
      return copy.piece({copy.length * i / size_, copy.length * (i + 1) / size_});
    };
    const std::span helpers(members_.data(), size_ - 1);
    for (Member& helper : helpers) helper.rouse();
    for (Index i = 1; i < size_; i++) helpers[i - 1].post(piece(i));
    copy.perform(piece(0));
    foresight_.look_past(piece(0));
    for (Member& helper : helpers) __builtin_prefetch(&helper);
    // A piece is best left to the thread that has its lines.
    comes_soon([&] { return std::ranges::all_of(helpers, &Member::has_begun); });
    for (Member& helper : helpers) helper.finish();
  }

  std::array<Member, most_copy_threads - 1> members_;
  std::atomic<bool> taken_ = false;
  Index size_ = 0;
  Foresight foresight_;
};

}  // namespace

bool share_out(const StridedCopy& copy, Index most_threads) noexcept {
  static constinit Crew crew;
  return crew.run(copy, most_threads);
}

}  // namespace hyla::drop_in
