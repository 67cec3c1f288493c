#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

namespace hyla::drop_in {

// The addresses of some code.
struct Span {
  std::uintptr_t begin = 0;
  std::uintptr_t end = UINTPTR_MAX;

  bool holds(const void* code) const { return reinterpret_cast<std::uintptr_t>(code) - begin < end - begin; }
};

// A name's twin: the function that these callers would have reached without the drop-in.
struct Binding {
  template <class Result, class... Arguments>
  Result forward(Arguments... arguments) const {
    latest_twin = twin;
    return reinterpret_cast<Result (*)(Arguments...)>(twin)(arguments...);
  }

  Span callers;
  void* twin;
  // Whether it takes 64-bit integers under a standard name.
  bool wide;
  const Binding* next;

  // A twin that ends by jumping to another name leaves the drop-in's own address as the caller's.
  [[gnu::tls_model("initial-exec")]] static inline constinit thread_local const void* latest_twin = nullptr;
};

// One exported name. Its callers may each have loaded a LAPACK of their own.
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

  // Null if nothing that is loaded now has this name.
  const Binding* binding_for(const void* caller) noexcept {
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

  std::atomic<const Binding*> bindings_ = nullptr;
};

}  // namespace hyla::drop_in
