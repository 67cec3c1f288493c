// malloc, calloc and free pass every block on to the next library that has them, and only delay the freeing
// of a few. So the blocks stay the C library's own, and all its other functions still work on them. mallopt
// could keep the pages too, but with no bound on the memory that a fragmented heap then takes.
#include "lapack/kept_pages.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <span>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "core/process/thread.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {
namespace {

constexpr std::size_t least_kept = 4 << 20;

// A function of the library behind the drop-in.
template <class Function>
class Next {
 public:
  constexpr explicit Next(const char* name) : name_(name) {}

  // Null while it is being looked up, since dlsym may allocate and free. It copes with getting no memory.
  Function* get() {
    Function* const function = known();
    return function != nullptr ? function : look_up();
  }
  Function* known() const { return function_.load(std::memory_order_relaxed); }

 private:
  [[gnu::noinline]] Function* look_up() {
    [[gnu::tls_model("initial-exec")]] static constinit thread_local volatile bool is_looking = false;
    if (is_looking) return nullptr;
    is_looking = true;
    function_ = reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name_));
    is_looking = false;
    return function_;
  }

  const char* name_;
  std::atomic<Function*> function_ = nullptr;
};

constinit Next<void*(std::size_t)> next_malloc("malloc");
constinit Next<void*(std::size_t, std::size_t)> next_calloc("calloc");
constinit Next<void(void*)> next_free("free");

// 0 if it cannot be read.
Index resident_bytes() {
  const NoCancellation uninterrupted;
  std::array<char, 128> line{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  const bool was_read = read(file, line.data(), line.size() - 1) > 0;
  close(file);
  char* after_size = nullptr;
  std::strtoll(line.data(), &after_size, 10);
  return was_read ? std::strtoll(after_size, nullptr, 10) * getpagesize() : 0;
}

class KeptBlocks {
 public:
  using Clock = std::chrono::steady_clock;

  bool is_open() const { return is_open_.load(std::memory_order_relaxed); }

  void open_until(Clock::time_point end) {
    const ProcessLock lock;
    end_ = end;
    if (is_open_) return;
    start_thread([this] { watch(); }).detach();
    is_open_ = true;
  }

  void close() {
    const ProcessLock lock;
    is_open_ = false;
    ceiling_ = 0;
    free_all();
  }

  void free_all() {
    const ProcessLock lock;
    while (count_ > 0) next_free.get()(remove(0));
  }

  bool keep(void* memory, std::size_t bytes) {
    const ProcessLock lock;
    if (!is_open_) return false;
    // The program is at a peak whenever it is about to free.
    make_room(0);
    ceiling_ -= Index(bytes);
    if (count_ == blocks_.size()) next_free.get()(remove(0));
    blocks_[count_++] = {memory, bytes};
    return true;
  }

  // The smallest block that is large enough, cut to size. Null if there is none.
  void* reuse(std::size_t bytes) {
    const ProcessLock lock;
    const auto best = std::ranges::min_element(kept(), {}, [&](Block block) { return block.bytes - bytes; });
    if (count_ == 0 || best->bytes < bytes) return nullptr;
    void* const memory = remove(best - kept().begin());
    ceiling_ += Index(bytes);
    void* const cut = std::realloc(memory, bytes);
    return cut != nullptr ? cut : memory;
  }

  // Frees the oldest blocks, so that with this much more the process stays within a tenth above its own peak.
  // The rest of the promised fifth is for what it takes between two looks.
  void make_room(std::size_t coming) {
    const ProcessLock lock;
    const int callers_error = errno;
    Index held = 0;
    for (const Block block : kept()) held += Index(block.bytes);
    const Index resident = resident_bytes();
    const Index own = resident - held;
    own_peak_ = std::max(own_peak_, own);
    ceiling_ = std::max(ceiling_, own);
    if (own > familiar_) familiar_ = own / 20 * 21;
    const Index wanted = resident + Index(std::min<std::size_t>(coming, PTRDIFF_MAX / 2));
    Index excess = resident == 0 ? held : wanted - std::max(own_peak_, wanted - held) / 10 * 11;
    while (count_ > 0 && excess > 0) {
      excess -= Index(blocks_[0].bytes);
      next_free.get()(remove(0));
    }
    errno = callers_error;
  }

  // Counts a fresh block, and says whether the program has taken as much before, even if it touches all of
  // it.
  bool count_in(std::size_t bytes) {
    const ProcessLock lock;
    ceiling_ += Index(bytes);
    return ceiling_ <= familiar_;
  }

 private:
  struct Block {
    void* memory;
    std::size_t bytes;
  };

  std::span<Block> kept() { return {blocks_.data(), count_}; }

  void* remove(Index place) {
    void* const memory = blocks_[place].memory;
    std::shift_left(kept().begin() + place, kept().end(), 1);
    count_--;
    return memory;
  }

  // The program may also grow in ways that malloc does not see.
  void watch() {
    for (;;) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      const ProcessLock lock;
      if (Clock::now() >= end_) return close();
      if (count_ > 0) make_room(0);
    }
  }

  std::atomic<bool> is_open_ = false;
  // The rest is under the ProcessLock. The oldest block is the first.
  Clock::time_point end_;
  std::array<Block, 16> blocks_{};
  std::size_t count_ = 0;
  Index own_peak_ = 0;
  // What the program would take if it touched the whole of its recent blocks.
  Index ceiling_ = 0;
  // Up to a twentieth above the peak. It rises only once it is passed, which huge pages cannot bring about.
  Index familiar_ = 0;
};

constinit KeptBlocks kept_blocks;

// Not if the program has an allocator of its own, or has opened the drop-in behind the C library.
bool stands_before_c_library() {
  return next_free.known() != nullptr &&
         reinterpret_cast<void*>(next_malloc.known()) == dlsym(RTLD_NEXT, "__libc_malloc");
}

// Huge pages take far fewer faults, but fill the gaps of a block that is touched only in part.
void ask_for_huge_pages(void* memory, std::size_t bytes) {
  const int callers_error = errno;
  // From the start of its first page, since realloc cannot move a mapping that the advice has split.
  const std::size_t lead = reinterpret_cast<std::uintptr_t>(memory) % getpagesize();
  madvise(static_cast<std::byte*>(memory) - lead, lead + bytes, MADV_HUGEPAGE);
  errno = callers_error;
}

template <class Allocate>
[[gnu::noinline]] void* allocate_large(std::size_t bytes, bool is_cleared, Allocate allocate) {
  if (void* const reused = is_cleared ? nullptr : kept_blocks.reuse(bytes)) return reused;
  kept_blocks.make_room(bytes);
  void* const fresh = allocate();
  if (fresh == nullptr) {
    // The kept blocks must not be the cause.
    kept_blocks.free_all();
    return allocate();
  }
  if (kept_blocks.count_in(bytes) && !is_cleared) ask_for_huge_pages(fresh, malloc_usable_size(fresh));
  return fresh;
}

}  // namespace
}  // namespace hyla::drop_in

using namespace hyla::drop_in;

void hyla_private_keep_pages() noexcept {
  const std::chrono::milliseconds span(settings().tuning.keep_pages_ms);
  if (span.count() == 0 || !(kept_blocks.is_open() || stands_before_c_library())) return;
  // A child has no thread that watches.
  static constinit std::atomic<bool> knows_forks = false;
  if (!knows_forks.exchange(true)) pthread_atfork(nullptr, nullptr, [] { kept_blocks.close(); });
  hyla::ignoring_errors([&] { kept_blocks.open_until(KeptBlocks::Clock::now() + span); });
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" HYLA_API void* malloc(std::size_t bytes) noexcept {
  const auto next = next_malloc.get();
  if (bytes >= least_kept && kept_blocks.is_open())
    return allocate_large(bytes, false, [=] { return next(bytes); });
  return next != nullptr ? next(bytes) : nullptr;
}

// Fresh pages need no clearing, and those that the program leaves alone take no memory.
extern "C" HYLA_API void* calloc(std::size_t count, std::size_t size) noexcept {
  const auto next = next_calloc.get();
  if (count * size >= least_kept && kept_blocks.is_open())
    return allocate_large(count * size, true, [=] { return next(count, size); });
  return next != nullptr ? next(count, size) : nullptr;
}

extern "C" HYLA_API void free(void* memory) noexcept {
  const std::size_t bytes = kept_blocks.is_open() ? malloc_usable_size(memory) : 0;
  if (bytes >= least_kept && kept_blocks.keep(memory, bytes)) return;
  if (const auto next = next_free.get()) next(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
