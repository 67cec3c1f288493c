// Decides whether Hyla runs a call or the fallback LAPACK does, which is the one that the program would use
// without the drop-in. Records the outcome in the log and the report.
#pragma once

#include <algorithm>
#include <atomic>
#include <optional>

#include "c/offer.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "lapack/symbol.hpp"

namespace hyla::drop_in {

// A reference to a lambda. Unlike std::function it has no destructor: the program's xerbla may throw or jump
// through the frames that hold one, and its exceptions cannot run clean-ups under this library's private C++
// runtime.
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

// Passes the call on to the fallback LAPACK, and returns info. Given `true`, it makes a workspace query
// instead, which writes only to the work arrays.
using Fallback = Callback<Index, bool>;

// One of the caller's work arrays. Hyla does not use it, but must check its length and answer queries as
// LAPACK would.
struct Workspace {
  void* work;
  Index given;
  Index least;
  double (*read_size)(const void* work);
  void (*store_size)(void* work, Index size);
};

// The tuning, once it is known that a small call can go straight to its fallback: the backend is auto, and
// there is no log or report. Null until then.
inline constinit std::atomic<const Tuning*> shortcut_tuning = nullptr;

// One call of an exported name. `binding` is null if the caller has no fallback for it.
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

// Runs the call in Hyla or in the fallback, and returns its info.
Index serve(const Request& request);

// Runs the program's own code from within a call, as if no call were in progress.
Int outside_of_calls(Callback<Int> code);

// An integer argument, and its name.
struct SizeArgument {
  const char* name = nullptr;
  const void* value = nullptr;
};

// Passes on a call of a routine that Hyla lacks, and puts it in the report. `lwork` is null if it has none.
void pass_on(const Entry& entry, std::array<SizeArgument, 3> sizes, const void* lwork, void* info,
             Callback<void> fallback);

}  // namespace hyla::drop_in
