#pragma once

#include <array>

#include "core/scalar.hpp"

namespace hyla {

// Learns from one kind of call how to divide the next between the GPU and the CPU. Sharing can lose, because
// the cores also feed the GPU, so it competes with each side working alone.
class Balance {
 public:
  // What a call did, in operations and seconds. A side that had no part has no work.
  struct Outcome {
    double gpu_work = 0;
    double gpu_seconds = 0;
    double cpu_work = 0;
    double cpu_seconds = 0;
  };

  // The CPU's part of the next call, from 0 to 1. `probe` is a part just large enough to time.
  double cpu_part(double probe, bool cpu_may_take_all) const;
  void record(const Outcome& outcome);

 private:
  enum Way { gpu_alone, shared, cpu_alone };
  struct Record {
    double rate = 0;
    Index last_call = 0;
  };

  void measure(Way way, double rate);

  std::array<Record, 3> ways_;
  // While both work.
  double gpu_rate_ = 0;
  double cpu_rate_ = 0;
  Index calls_ = 0;
};

}  // namespace hyla
