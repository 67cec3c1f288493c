#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// How a factorization's matrix comes and goes while it runs. Without one, the matrix just stays.
class Overlap {
 public:
  virtual ~Overlap() = default;

  // Returns once the first `count` columns are on the device.
  virtual void await_columns(Index count) = 0;
  // This block is final once the event is reached.
  virtual void download_when(Range rows, Range cols, Event final) = 0;
  // Sends off what has become final.
  virtual void poll() = 0;
};

}  // namespace hyla
