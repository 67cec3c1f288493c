#include "runtime/host/system_lapack.hpp"

#include <dlfcn.h>

#include "core/error.hpp"

namespace hyla {
namespace {

// From the BLAS that gets Hyla's calls, which is not the one that it is linked with if another is preloaded.
template <class Function>
Function* blas_function(const char* name) {
  // The drop-in has no symm.
  Dl_info blas{};
  dladdr(reinterpret_cast<void*>(&cblas_dsymm), &blas);
  return reinterpret_cast<Function*>(dlsym(dlopen(blas.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name));
}

std::string threads_by(const char* function) {
  const auto threads = blas_function<int()>(function);
  return threads != nullptr ? text(", ", threads(), " threads") : "";
}

}  // namespace

std::string describe_system_lapack() {
  lapack_int major = 0;
  lapack_int minor = 0;
  lapack_int patch = 0;
  LAPACKE_ilaver(&major, &minor, &patch);
  std::string description = text("LAPACK ", major, '.', minor, '.', patch);

  if (const auto configuration = blas_function<const char*()>("openblas_get_config")) {
    description += text(", ", configuration(), threads_by("openblas_get_num_threads"));
  } else if (const auto version = blas_function<void(char*, int)>("MKL_Get_Version_String")) {
    std::array<char, 256> name{};
    version(name.data(), int(name.size()) - 1);
    description += text(", ", name.data(), threads_by("MKL_Get_Max_Threads"));
  }
  return description;
}

}  // namespace hyla
