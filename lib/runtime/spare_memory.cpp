#include "runtime/spare_memory.hpp"

#include "core/tuning.hpp"

namespace hyla {

int SpareMemory::share_number(const Stream& user) const {
  if (&user == streams_.panel.get()) return 1;
  return &user == streams_.ahead.get() ? 2 : 0;
}

Index SpareMemory::share_of(const Stream& user) const {
  // In 32nds, and in multiples of a Buffer's padding. The rest is for what a share leaves in the pool as it
  // grows.
  return user.tuning().emulation_bytes / 1024 * 32 * (share_number(user) == 0 ? 18 : 5);
}

void SpareMemory::hand_over(Share& share, Stream& user) {
  if (share.last_user != nullptr && share.last_user != &user) user.wait(share.last_user->record());
  share.last_user = &user;
}

std::byte* SpareMemory::take(Stream& user, Index bytes) {
  HYLA_ASSERT(allocator_ != nullptr);
  if (bytes > share_of(user)) outcome_ = Outcome::lacking;
  if (outcome_ == Outcome::lacking) return nullptr;
  Share& share = shares_.at(share_number(user));
  if (!share.memory || share.memory->view().rows < bytes) {
    // A caller's allocator knows only the main stream. A share grows at most once.
    const Index size = share.memory || 8 * bytes > share_of(user) ? share_of(user) : bytes;
    hand_over(share, *streams_.main);
    share.memory.reset();
    try {
      // Ranks that share a card keep to their part of it.
      if (size <= Index(user.device().allowance()))
        share.memory.emplace(*streams_.main, *allocator_, size, 1);
    } catch (const Error& error) {
      if (error.code() != HYLA_ERROR_OUT_OF_MEMORY) throw;
    }
    if (!share.memory) {
      outcome_ = Outcome::lacking;
      return nullptr;
    }
  }
  hand_over(share, user);
  if (outcome_ == Outcome::unused) outcome_ = Outcome::used;
  return share.memory->data();
}

bool SpareMemory::give_up() {
  bool held = false;
  for (Share& share : shares_) {
    if (!share.memory) continue;
    hand_over(share, *streams_.main);
    share.memory.reset();
    held = true;
    outcome_ = Outcome::lacking;
  }
  return held;
}

void SpareMemory::end_call() noexcept {
  ignoring_errors([&] { give_up(); });
  for (Share& share : shares_) {
    share.memory.reset();
    share.last_user = nullptr;
  }
  allocator_ = nullptr;
  outcome_ = Outcome::unused;
}

bool Stream::make_room() { return spare_memory_ != nullptr && spare_memory_->give_up(); }

}  // namespace hyla
