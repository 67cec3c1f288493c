#include "lapack/core.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "core/process/thread.hpp"

namespace hyla::drop_in {
namespace {

class Core {
 public:
  Core() {
    // The system's OpenBLAS starts its threads as it is loaded.
    const ThreadStartScope scope;
    const LoadingScope loading;
    // Not dlopen, which a sanitizer replaces with one that misses this library's run path.
    handle_ = dlmopen(LM_ID_BASE, HYLA_CORE_LIBRARY, RTLD_NOW);
    if (handle_ == nullptr) keep(dlerror(), why_missing_);
  }

  void* find(const std::string& name) const {
    if (handle_ == nullptr) throw Error(HYLA_ERROR_SYSTEM, why_missing_.data());
    if (void* const function = dlsym(handle_, name.c_str())) return function;
    throw Error(HYLA_ERROR_SYSTEM, text("libhyla is of another version: ", dlerror()));
  }

 private:
  void* handle_ = nullptr;
  std::array<char, 512> why_missing_{};
};

// CUDA does not survive a fork, and another thread may have held libhyla's locks at the time.
bool forked_since_first_offer() {
  static constinit std::atomic<pid_t> owner = 0;
  pid_t first = 0;
  return !owner.compare_exchange_strong(first, getpid()) && first != getpid();
}

}  // namespace

void decline(Offer& offer, std::string_view why, hyla_int failure) {
  offer.declined = true;
  offer.failure = failure;
  keep("lapack", offer.where);
  keep(why, offer.why);
}

bool offer_to_core(const Request& request, Offer& offer) noexcept {
  // A child that was forked before `core` was whole would wait on its guard for ever.
  static constinit std::atomic<bool> opened = false;
  if (forked_since_first_offer() && (offer.has_fallback || !opened)) {
    decline(offer, "the GPU does not survive a fork", HYLA_ERROR_NO_DEVICE);
    return true;
  }
  decltype(&hyla_private_offer_1) present = nullptr;
  try {
    static const Core core;
    opened = true;
    present = reinterpret_cast<decltype(present)>(core.find("hyla_private_offer_1"));
    if (!present(&offer)) return false;
    const std::string by_routine =
        std::string("hyla_") + request.symbol.routine + (request.is_wide() ? "_64" : "");
    request.own(core.find(request.own_name != nullptr ? request.own_name : by_routine));
  } catch (const Error& error) {
    decline(offer, error.what(), error.code());
  } catch (const std::exception& error) {
    decline(offer, error.what());
  }
  if (present != nullptr) present(nullptr);
  return true;
}

}  // namespace hyla::drop_in
