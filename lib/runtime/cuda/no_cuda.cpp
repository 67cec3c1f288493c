// Takes the CUDA executor's place in a build without the toolkit.
#include "core/error.hpp"
#include "runtime/device.hpp"

namespace hyla {

Device& cuda_device(int /*number*/) {
  throw Error(HYLA_ERROR_NO_DEVICE, "no GPU: this Hyla was built without the CUDA Toolkit");
}

int gpu_for_rank(int /*rank*/) { return 0; }

std::vector<Device*> started_cuda_devices() { return {}; }

}  // namespace hyla
