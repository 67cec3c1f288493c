// Decides between Hyla and the program's own LAPACK, and accounts for it.
#pragma once

#include <algorithm>
#include <atomic>
#include <optional>

#include "c/offer.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "lapack/symbol.hpp"

namespace hyla::drop_in {

// Unlike std::function it has no destructor. The program's xerbla may throw or jump through the frames that
// hold one, and its exceptions cannot run clean-ups under this library's private C++ runtime.
template <class Result, class... Arguments>
class Callback {
 public:
  template <class Lambda>
  Callback(const Lambda& lambda)
      : lambda_(&lambda), call_([](const void* self, Arguments... arguments) -> Result {
          return (*static_cast<const Lambda*>(self))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(lambda_, arguments...); }

 private:
  const void* lambda_;
  Result (*call_)(const void*, Arguments...);
};

// Passes the call on, or with `true` makes a workspace query of it, which writes only to the work arrays.
// Returns info.
using Fallback = Callback<Index, bool>;

// Hyla uses none of it, but the caller must see what LAPACK would show.
struct Workspace {
  void* work;
  Index given;
  Index least;
  double (*read_size)(const void* work);
  void (*store_size)(void* work, Index size);
};

// The thresholds, once a small call is known to need nothing but its fallback. Null until then.
inline constinit std::atomic<const Tuning*> shortcut_tuning = nullptr;

// A call of a name.
struct Entry {
  const Symbol& symbol;
  const Binding* binding;

  // Whether the caller's integers have 64 bits. Under a standard name, that is so if its own LAPACK's have.
  bool is_wide() const {
    return symbol.kind == Symbol::renamed_wide || (binding != nullptr && binding->wide);
  }
  // An integer that the caller passed by address, or in a register.
  Index read(const void* integer) const {
    return is_wide() ? *static_cast<const Index*>(integer) : *static_cast<const Int*>(integer);
  }
  Index read(std::intptr_t word) const { return is_wide() ? word : Int(word); }
  void write(Index value, void* integer) const {
    is_wide() ? void(*static_cast<Index*>(integer) = value) : void(*static_cast<Int*>(integer) = Int(value));
  }

  const Tuning* shortcut() const {
    return binding != nullptr ? shortcut_tuning.load(std::memory_order_acquire) : nullptr;
  }
};

struct Request : Entry {
  NamedSizes sizes;
  bool large;
  // Makes the call of libhyla's function, which answers the offer.
  Callback<void, void*> own;
  Fallback fallback;
  std::array<std::optional<Workspace>, 3> spaces = {};
  // libhyla's function, if it is not named after the routine.
  const char* own_name = nullptr;

  template <class Test>
  bool any_space(Test test) const {
    return std::any_of(spaces.begin(), spaces.end(),
                       [&](const auto& space) { return space && test(*space); });
  }
};

// Set by `hyla run`, whose user expects a GPU. A relinked program may be meant for machines without one too.
constexpr const char* expects_gpu_variable = "HYLA_EXPECTS_GPU";

const Settings& settings() noexcept;

// Returns info.
Index serve(const Request& request);

}  // namespace hyla::drop_in
