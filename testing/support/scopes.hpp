// Settings and variables that a test changes, put back when it ends.
#pragma once

#include <cstdlib>
#include <functional>
#include <string>

#include "cli/matrices/device_copy.hpp"
#include "runtime/device.hpp"
#include "runtime/executor_lease.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla::test {

inline std::string environment(const char* name) {
  const char* value = secure_getenv(name);
  return value != nullptr ? value : "";
}

class Undo {
 public:
  explicit Undo(std::function<void()> undo) : undo_(std::move(undo)) {}
  Undo(const Undo&) = delete;
  Undo& operator=(const Undo&) = delete;
  ~Undo() { undo_(); }

 private:
  std::function<void()> undo_;
};

// On top of HYLA_TUNING, and of every other with_tuning that still lives.
[[nodiscard]] inline Undo with_tuning(const std::string& assignments) {
  static std::string in_force = environment("HYLA_TUNING");
  const std::string before = in_force;
  const std::string both = before.empty() ? assignments : before + ',' + assignments;
  checked(hyla_set_tuning(both.c_str()));
  in_force = both;
  return Undo([before] {
    in_force = before;
    hyla_set_tuning(before.c_str());
  });
}

[[nodiscard]] inline Undo with_backend(hyla_backend backend) {
  const hyla_backend before = hyla_get_backend();
  checked(hyla_set_backend(backend));
  return Undo([before] { hyla_set_backend(before); });
}

[[nodiscard]] inline Undo with_memory_limit(std::size_t bytes) {
  checked(hyla_set_memory_limit(bytes));
  return Undo([] { hyla_set_memory_limit(0); });
}

inline Device& tested_device() {
  return hyla_get_backend() == HYLA_BACKEND_CUDA ? cuda_device(HYLA_CURRENT_DEVICE) : host_device();
}

// On top of what earlier tests have left in use, so that the bound does not depend on their order.
[[nodiscard]] inline Undo with_spare_memory(std::size_t bytes) {
  return with_memory_limit(tested_device().charged() + bytes);
}

// The same beside the scratch memory that a host call takes for itself.
[[nodiscard]] inline Undo with_spare_memory_in_host_call(std::size_t bytes) {
  const DeviceScope scope(tested_device());
  const ExecutorLease lease(tested_device());
  return with_spare_memory(bytes);
}

[[nodiscard]] inline Undo with_nan_check(bool on) {
  const int before = LAPACKE_get_nancheck();
  LAPACKE_set_nancheck(on ? 1 : 0);
  return Undo([before] { LAPACKE_set_nancheck(before); });
}

}  // namespace hyla::test
