#pragma once

#include <cfenv>

namespace hyla {

// Suspends the thread's floating-point traps. Hyla may divide by a zero pivot and then discard the result,
// where LAPACK stops before it.
class Untrapped {
 public:
  Untrapped() { std::feholdexcept(&callers_); }
  Untrapped(const Untrapped&) = delete;
  Untrapped& operator=(const Untrapped&) = delete;
  ~Untrapped() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

}  // namespace hyla
