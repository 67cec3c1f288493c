#include "executors/host/system_lapack.hpp"

#include <dlfcn.h>

#include "core/error.hpp"

namespace hyla {

std::string describe_system_lapack() {
  lapack_int major = 0;
  lapack_int minor = 0;
  lapack_int patch = 0;
  LAPACKE_ilaver(&major, &minor, &patch);
  std::string description = text("LAPACK ", major, '.', minor, '.', patch);

  const auto configuration = reinterpret_cast<const char* (*)()>(dlsym(RTLD_DEFAULT, "openblas_get_config"));
  const auto threads = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "openblas_get_num_threads"));
  if (configuration != nullptr && threads != nullptr) {
    description += text(", ", configuration(), ", ", threads(), " threads");
  }
  return description;
}

}  // namespace hyla
