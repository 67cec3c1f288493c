#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// Lets a factorization run while its matrix still arrives from the host, and send back the parts that are
// finished. A factorization without one has its whole matrix on the device, and leaves it there.
class Overlap {
 public:
  virtual ~Overlap() = default;

  // Returns once the first `count` columns are on the device.
  virtual void await_columns(Index count) = 0;
  // This block is final, and may go back, once the event is reached.
  virtual void download_when(Range rows, Range cols, Event final) = 0;
  // Starts the downloads of the blocks that have become final.
  virtual void poll() = 0;
};

}  // namespace hyla
