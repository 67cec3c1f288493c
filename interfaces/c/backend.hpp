#pragma once

#include "core/settings.hpp"
#include "runtime/device.hpp"

namespace hyla {

// Where Hyla's own algorithms run under these settings. Throws if that is a GPU and there is none.
inline Device& selected_device(const Settings& settings) {
  settings.require_valid();
  return settings.backend == HYLA_BACKEND_HOST ? host_device() : cuda_device(settings.device);
}

// The same for a call on host memory, which may go to any GPU. So a node's ranks take them in turn.
inline Device& device_for_host_data(const Settings& settings) {
  settings.require_valid();
  if (settings.backend == HYLA_BACKEND_HOST) return host_device();
  const bool chosen = settings.device != HYLA_CURRENT_DEVICE;
  return cuda_device(chosen ? settings.device : gpu_for_rank(settings.placement.rank));
}

}  // namespace hyla
