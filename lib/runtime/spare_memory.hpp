// The memory of emulated products. They only make a call faster, so it is taken when one first needs it, and
// given up as soon as any other allocation fails.
#pragma once

#include <array>
#include <optional>

#include "runtime/buffer.hpp"

namespace hyla {

class SpareMemory {
 public:
  enum class Outcome { unused, used, lacking };

  explicit SpareMemory(const Streams& streams) : streams_(streams) {}

  // The most that this stream may take. The shares stay within the tuning's emulation_bytes.
  Index share_of(const Stream& user) const;
  // Memory for the work that the stream is given next. Null from the first lack until the call ends.
  std::byte* take(Stream& user, Index bytes);
  // Returns whether it held any.
  bool give_up();

  Outcome outcome() const { return outcome_; }
  // It keeps to the allocator that the call begins with, since one that an algorithm sets up ends sooner.
  void begin_call() { allocator_ = &streams_.main->allocator(); }
  void end_call() noexcept;

 private:
  struct Share {
    std::optional<Buffer<std::byte>> memory;
    Stream* last_user = nullptr;
  };

  // The two streams that look ahead have a share each, so that they never wait for the large updates.
  int share_number(const Stream& user) const;
  static void hand_over(Share& share, Stream& user);

  const Streams& streams_;
  Allocator* allocator_ = nullptr;
  std::array<Share, 3> shares_;
  Outcome outcome_ = Outcome::unused;
};

}  // namespace hyla
