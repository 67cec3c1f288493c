// Threads that share one vector copy. A copy takes microseconds, so they spin while a run of copies lasts.
// They end once they have been idle for a second.
#pragma once

#include "lapack/strided_copy.hpp"

namespace hyla::drop_in {

// False, with nothing done, if the crew is another thread's or would be the caller alone.
bool share_out(const StridedCopy& copy, Index most_threads) noexcept;

}  // namespace hyla::drop_in
