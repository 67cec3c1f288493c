// Checks of Hyla's own logic. They stay on in every build, and a failed one ends the call with an error code.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#define HYLA_ASSERT(condition) \
  ((condition) ? void() : throw std::logic_error("internal error, please report it: not " #condition))

namespace hyla {

// Converts to a smaller integer type, and throws if that would change the value.
template <class To, class From>
To narrow(From value) {
  if (!std::in_range<To>(value))
    throw std::range_error(std::to_string(value) + " does not fit in " + std::to_string(8 * sizeof(To)) +
                           " bits");
  return To(value);
}

}  // namespace hyla
