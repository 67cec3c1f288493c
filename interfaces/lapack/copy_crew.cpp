#include "lapack/copy_crew.hpp"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>

#include "core/error.hpp"
#include "core/process/thread.hpp"

namespace hyla::drop_in {
namespace {

// Half of the cores, since the others are often the same cores' second hardware threads. But if there are
// only two, both.
Index worthwhile_threads() {
  const Index count = settings().placement.cores();
  return std::max(count / 2, std::min<Index>(count, 2));
}

// Each thread has a piece of its own, whose cache lines serve it again in the next copy. The caller takes any
// piece that is left, so it never waits for a thread that sleeps, has ended, or was left behind by a fork.
class Crew {
 public:
  bool run(Index length, Index most_threads, const Callback<void, Range>& piece) {
    if (taken_.exchange(true)) return false;
    if (size_ == 0) size_ = std::min(most_threads, worthwhile_threads());
    if (size_ > 1) {
      fill_vacancies();
      length_ = length;
      piece_ = &piece;
      unfinished_ = size_;
      for (Index i = 0; i < size_; i++) places_[i].open.store(true, std::memory_order_release);
      round_++;
      if (sleepers_ > 0) syscall(SYS_futex, &round_, FUTEX_WAKE_PRIVATE, most_copy_threads);
      for (Index i = 0; i < size_; i++) attempt(i);
      while (unfinished_ > 0) std::this_thread::yield();
    }
    const bool done = size_ > 1;
    taken_ = false;
    return done;
  }

 private:
  // A thread that cannot be started is not tried again.
  void fill_vacancies() {
    for (Index i = 1; i < size_; i++) {
      if (places_[i].staffed) continue;
      places_[i].staffed = true;
      ignoring_errors([&] { start_thread([this, i] { serve(i); }).detach(); });
    }
  }

  void attempt(Index i) {
    if (!places_[i].open.load(std::memory_order_relaxed) || !places_[i].open.exchange(false)) return;
    (*piece_)({length_ * i / size_, length_ * (i + 1) / size_});
    unfinished_--;
  }

  void serve(Index i) {
    using Clock = std::chrono::steady_clock;
    constexpr auto linger = std::chrono::microseconds(200);
    int seen = 0;
    do {
      seen = round_;
      attempt(i);
      for (const auto until = Clock::now() + linger; round_ == seen && Clock::now() < until;) continue;
    } while (round_ != seen || sleep_through(seen));
    places_[i].staffed = false;
  }

  // False if a second passes without a new round. std::atomic's own wait has no time limit.
  bool sleep_through(int round) {
    constexpr timespec longest_idle{.tv_sec = 1, .tv_nsec = 0};
    sleepers_++;
    const bool woken =
        syscall(SYS_futex, &round_, FUTEX_WAIT_PRIVATE, round, &longest_idle) == 0 || errno == EAGAIN;
    sleepers_--;
    return woken;
  }

  struct alignas(64) Place {
    std::atomic<bool> open = false;
    std::atomic<bool> staffed = false;
  };

  std::atomic<bool> taken_ = false;
  Index size_ = 0;
  Index length_ = 0;
  const Callback<void, Range>* piece_ = nullptr;
  std::array<Place, most_copy_threads> places_;
  alignas(64) std::atomic<int> round_ = 0;
  std::atomic<int> sleepers_ = 0;
  alignas(64) std::atomic<Index> unfinished_ = 0;
};

}  // namespace

bool share_out(Index length, Index most_threads, Callback<void, Range> piece) noexcept {
  static constinit Crew crew;
  return crew.run(length, most_threads, piece);
}

}  // namespace hyla::drop_in
