// Threads that share one vector copy. A copy takes microseconds, so they spin while a run of copies lasts.
// They end once they have been idle for a second.
#pragma once

#include "core/matrix.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {

// Calls `piece` on ranges that make up [0, length). False, with nothing done, if the crew is another thread's
// or would be the caller alone.
bool share_out(Index length, Index most_threads, Callback<void, Range> piece) noexcept;

}  // namespace hyla::drop_in
