#pragma once

#include <atomic>
#include <string_view>

namespace hyla::drop_in {

// One exported name, and its twin: the function of that name in the program's own LAPACK.
class Symbol {
 public:
  enum Kind {
    standard,
    screened,  // standard, and looks for NaN
    renamed    // the name tells how wide its integers are
  };

  constexpr Symbol(const char* name, const char* routine, int number, Kind kind)
      : name(name), routine(routine), number(number), kind(kind) {}

  bool is_fortran() const { return !std::string_view(name).starts_with("LAPACKE"); }

  // Looks among what is loaded now, unless it is already known.
  bool find_twin() noexcept;
  // Whether the twin takes 64-bit integers under a standard name.
  bool twin_is_wide() const { return wide_; }

  template <class Result, class... Arguments>
  Result forward(Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(twin_.load(std::memory_order_relaxed))(arguments...);
  }

  // Whether a small call needs nothing but the twin.
  bool passes_small_calls() const { return passes_.load(std::memory_order_acquire); }
  void pass_small_calls() { passes_ = true; }

  const char* const name;     // such as "scipy_dgesv_64_"
  const char* const routine;  // such as "dgesv"
  const int number;           // of the routine
  const Kind kind;

 private:
  std::atomic<void*> twin_ = nullptr;
  std::atomic<bool> wide_ = false;
  std::atomic<bool> passes_ = false;
};

}  // namespace hyla::drop_in
