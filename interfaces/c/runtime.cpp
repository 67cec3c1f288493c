#include "hyla/runtime.h"
#include "c/arguments.hpp"
#include "c/backend.hpp"
#include "c/call.hpp"
#include "core/tuning_file.hpp"
#include "runtime/executor_lease.hpp"
#include "runtime/host/system_lapack.hpp"

using namespace hyla;

namespace {

template <class Change>
hyla_int set(const char* function, const char* variable, Change change) {
  return run_function(function, [&](Call& /*call*/) { change_settings(variable, change); });
}

template <class Describe>
const char* describe(const char* function, Describe make_text) {
  thread_local std::array<char, 512> description;
  const hyla_int code =
      run_function(function, [&](Call& call) { keep(make_text(call.settings()), description); });
  return code == 0 ? description.data() : nullptr;
}

}  // namespace

const char* hyla_last_error() { return last_error(); }
void hyla_set_last_error(const char* sentence) { set_last_error(sentence != nullptr ? sentence : ""); }
const char* hyla_last_route() { return last_route(); }
const char* hyla_version() { return HYLA_VERSION; }

hyla_backend hyla_get_backend() { return current_settings()->backend; }
int hyla_get_device() { return current_settings()->device; }
size_t hyla_get_memory_limit() { return current_settings()->memory_limit; }

hyla_int hyla_set_backend(hyla_backend backend) {
  return set(__func__, "HYLA_BACKEND", [&](Settings& settings) {
    if (unsigned(backend) > HYLA_BACKEND_LAPACK)
      reject({1, "backend"}, "is ", int(backend), ", which is no backend");
    settings.backend = backend;
  });
}

hyla_int hyla_set_log(const char* destination) {
  return set(__func__, "HYLA_LOG",
             [&](Settings& settings) { settings.set_log(destination != nullptr ? destination : ""); });
}

hyla_int hyla_set_device(int device) {
  return set(__func__, "HYLA_DEVICE", [&](Settings& settings) {
    if (device != HYLA_CURRENT_DEVICE) check_range({1, "device"}, device);
    settings.device = device;
  });
}

hyla_int hyla_set_memory_limit(size_t bytes) {
  return set(__func__, "HYLA_MEMORY_LIMIT", [&](Settings& settings) { settings.memory_limit = bytes; });
}

hyla_int hyla_set_tuning(const char* assignments) {
  return set(__func__, "HYLA_TUNING", [&](Settings& settings) {
    settings.tuning = saved_tuning().tuning;
    if (assignments != nullptr) settings.tuning.apply(assignments);
  });
}

hyla_int hyla_release_memory() {
  return run_function(__func__, [](Call& /*call*/) {
    ExecutorLease::drop_idle();
    for (Device* device : started_cuda_devices()) {
      const DeviceScope scope(*device);
      device->trim();
    }
  });
}

const char* hyla_gpu_description() {
  return describe(__func__, [](const Settings& settings) {
    settings.require_valid();
    return cuda_device(settings.device).description();
  });
}

const char* hyla_lapack_description() {
  return describe(__func__, [](const Settings& /*settings*/) { return describe_system_lapack(); });
}
