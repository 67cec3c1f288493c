#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

namespace hyla::drop_in {

// The addresses of some code.
struct Span {
  std::uintptr_t begin = 0;
  std::uintptr_t end = UINTPTR_MAX;

  bool holds(const void* code) const { return reinterpret_cast<std::uintptr_t>(code) - begin < end - begin; }
};

class Symbol;

// Ties an exported name, for some callers, to its fallback: the function that they would have reached without
// the drop-in.
struct Binding {
  template <class Result, class... Arguments>
  Result forward(Arguments... arguments) const {
    const auto function = reinterpret_cast<Result (*)(Arguments...)>(fallback);
    const Binding* const outer = std::exchange(running, this);
    if constexpr (std::is_void_v<Result>) {
      function(arguments...);
      running = outer;
    } else {
      const Result result = function(arguments...);
      running = outer;
      return result;
    }
  }

  const Symbol* symbol;
  Span callers;
  void* fallback;
  // Whether it takes 64-bit integers under a standard name.
  bool wide;
  // The symbol's next binding.
  const Binding* next = nullptr;

  // A fallback may be a wrapper that hands the call back to the drop-in. The call then goes to the fallback
  // `behind` it, which is none of those `in_front`.
  const Binding* in_front = nullptr;
  mutable std::atomic<const Binding*> behind = nullptr;

  // The innermost fallback that this thread is in. It is left stale if xerbla throws or jumps.
  [[gnu::tls_model("initial-exec")]] static inline constinit thread_local const Binding* running = nullptr;
};

// One exported name. Its callers may each have loaded a LAPACK of their own.
class Symbol {
 public:
  enum Kind {
    standard,
    screened,     // standard, and looks for NaN
    renamed,      // with a prefix or suffix that tells that its integers have 32 bits
    renamed_wide  // ...or 64
  };

  constexpr Symbol(const char* name, const char* routine, int number, Kind kind)
      : name(name), routine(routine), number(number), kind(kind) {}

  bool is_renamed() const { return kind == renamed || kind == renamed_wide; }
  bool is_fortran() const { return !std::string_view(name).starts_with("LAPACKE"); }

  // The binding for a call from this address. Null if the drop-in finds no other function of this name.
  const Binding* binding_for(const void* caller) noexcept {
    const Binding* const running = Binding::running;
    if (running != nullptr && running->symbol == this) [[unlikely]] {
      if (const Binding* const behind = binding_behind(*running, caller)) return behind;
    }
    const Binding* const binding = known_binding(caller);
    return binding != nullptr ? binding : bind(caller);
  }

  const char* const name;     // such as "scipy_dgesv_64_"
  const char* const routine;  // such as "dgesv"
  const int number;           // of the routine
  const Kind kind;

 private:
  const Binding* known_binding(const void* caller) const {
    const Binding* binding = bindings_.load(std::memory_order_acquire);
    while (binding != nullptr && !binding->callers.holds(caller)) binding = binding->next;
    return binding;
  }
  const Binding* bind(const void* caller) noexcept;
  // Null unless `wrapper` has handed this call back.
  const Binding* binding_behind(const Binding& wrapper, const void* caller) const noexcept;

  std::atomic<const Binding*> bindings_ = nullptr;
};

}  // namespace hyla::drop_in
