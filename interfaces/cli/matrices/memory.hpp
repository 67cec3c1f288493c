#pragma once

#include <unistd.h>

#include <iomanip>
#include <stdexcept>

#include "core/error.hpp"

namespace hyla {

// Throws at once if `bytes` cannot fit in this machine's memory.
inline void require_memory(double bytes, const std::string& what) {
  const double installed = double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE));
  if (bytes <= installed) return;
  throw std::runtime_error(text(what, " needs ", std::fixed, std::setprecision(1), bytes / 0x1p30,
                                " GiB, and this machine has ", installed / 0x1p30));
}

}  // namespace hyla
