#pragma once

#include "core/settings.hpp"
#include "executors/device.hpp"

namespace hyla {

// Where Hyla's own algorithms run under these settings. Throws if that is a GPU and there is none.
inline Device& selected_device(const Settings& settings) {
  settings.require_valid();
  return settings.backend == HYLA_BACKEND_HOST ? host_device() : cuda_device(settings.device);
}

}  // namespace hyla
