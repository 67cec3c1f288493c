#pragma once

#include <optional>

#include "runtime/executor.hpp"
#include "transfer/copy_team.hpp"

namespace hyla {

// All the device memory of a streamed call, which is one that passes host matrices through the device in
// pieces. It is taken before the call starts, so that none can be refused midway.
template <Scalar T>
class Arena {
 public:
  // Takes `wanted` entries, or as many as there is room for. Throws if that is too few to be of use.
  Arena(Executor& executor, Index wanted) {
    // The copies need memory too.
    CopyTeam::of(executor.device()).staff(1);
    const Index tile = executor.tuning().stream_tile;
    const Index least = std::min(wanted, std::max<Index>(tile * tile, 256));
    const Index allowed = Index(executor.device().allowance() / sizeof(T)) / alignment * alignment;
    for (Index entries = std::clamp(allowed, least, wanted); !buffer_;
         entries = std::max(entries / 2, least)) {
      try {
        buffer_.emplace(executor.main(), entries);
      } catch (const Error& error) {
        if (error.code() != HYLA_ERROR_OUT_OF_MEMORY || entries == least) throw;
      }
    }
    // The allocation is in the main stream's order, and the copies are not.
    executor.main().finish();
  }

  // The most that `take` uses for this shape or its transpose.
  static Index entries_for(Index rows, Index cols) { return padded(rows) * padded(cols); }

  static Index column_entries(Index rows) { return padded(rows); }

  Index size() const { return buffer_->view().rows; }

  // The matrices that were taken must no longer be in use.
  void clear() { used_ = 0; }

  Matrix<T> take(Index rows, Index cols) {
    const Matrix<T> taken{buffer_->data() + used_, rows, cols, padded(rows)};
    used_ += taken.stride * cols;
    if (used_ > size()) throw std::logic_error("a streamed block outgrew its device memory");
    return taken;
  }

 private:
  static constexpr Index alignment = 32;
  static Index padded(Index count) {
    return round_up(std::max<Index>(count, 1), count < 512 ? 4 : alignment);
  }

  std::optional<Buffer<T>> buffer_;
  Index used_ = 0;
};

}  // namespace hyla
