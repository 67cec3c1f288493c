#include "runtime/device.hpp"

#include "core/error.hpp"
#include "core/settings.hpp"

namespace hyla {

std::size_t Device::allowance() const {
  const std::size_t limit = current_settings()->memory_limit;
  const std::size_t most = limit == 0 ? fair_share() : std::min(limit, fair_share());
  return most - std::min(most, charged());
}

void Device::charge(std::size_t bytes) {
  const std::size_t limit = current_settings()->memory_limit;
  const std::size_t total = charged_ += bytes;
  if (limit == 0 || total <= limit) return;
  refund(bytes);
  // What the whole call needs is not known here. Call::cause_of adds it.
  throw Error(HYLA_ERROR_OUT_OF_MEMORY, text("HYLA_MEMORY_LIMIT is ", limit));
}

}  // namespace hyla
