#include "runtime/host/system_lapack.hpp"

#include <dlfcn.h>

#include "core/error.hpp"
#include "core/process/integer_width.hpp"
#include "core/process/libraries.hpp"
#include "core/process/thread.hpp"

namespace hyla {
namespace {

// The libraries that Hyla was built with come in through an empty one that is linked with them. Were libhyla
// itself linked with them, the loader would bind their calls to the program's LAPACK, whose integers may have
// 64 bits.
void* own_libraries() {
  static constinit std::atomic<void*> opened = nullptr;
  if (opened != nullptr) return opened;
  const int binding = has_wide_integers(dlsym(RTLD_DEFAULT, "isamax_")) ? RTLD_DEEPBIND : 0;
  // OpenBLAS starts its threads as it is loaded.
  const ThreadStartScope threads;
  void* const handle = open_library(HYLA_SYSTEM_LAPACK_LIBRARY, RTLD_NOW | binding);
  if (handle == nullptr)
    throw Error(HYLA_ERROR_SYSTEM, text("the system's LAPACK cannot be loaded: ", dlerror()));
  return opened = handle;
}

// Null unless the program has the function. The drop-in's does not count, since it only passes calls on.
void* programs_function(const char* name) {
  void* const function = dlsym(RTLD_DEFAULT, name);
  Dl_info library{};
  if (function == nullptr || dladdr(function, &library) == 0) return nullptr;
  return std::string_view(library.dli_fname).find("libhyla_lapack") == std::string_view::npos ? function
                                                                                              : nullptr;
}

// Looks a function up in the BLAS that gets Hyla's calls. If another BLAS is preloaded, that is not the one
// that Hyla was built with.
template <class Function>
Function* blas_function(const char* name) {
  Dl_info blas{};
  dladdr(reinterpret_cast<void*>(HYLA_SYSTEM_FUNCTION(cblas_dsymm)()), &blas);
  return reinterpret_cast<Function*>(dlsym(dlopen(blas.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name));
}

std::string threads_by(const char* function) {
  const auto threads = blas_function<int()>(function);
  return threads != nullptr ? text(", ", threads(), " threads") : "";
}

}  // namespace

void* SystemFunction::look_up() {
  void* function = has_wide_integers(dlsym(RTLD_DEFAULT, "isamax_")) ? nullptr : programs_function(name_);
  if (function == nullptr) {
    if (has_wide_integers(dlsym(own_libraries(), "isamax_")))
      throw Error(HYLA_ERROR_SYSTEM,
                  "the system's LAPACK has 64-bit integers, and Hyla needs one with 32 for work on the CPU");
    function = dlsym(own_libraries(), name_);
  }
  if (function == nullptr) throw Error(HYLA_ERROR_SYSTEM, text("the system's LAPACK has no ", name_));
  // The search's failures are not the program's.
  dlerror();
  return address_ = function;
}

// It takes no integer, so the program's will do at either width.
bool lapacke_checks_nan() {
  static constinit std::atomic<void*> found = nullptr;
  constexpr const char* name = HYLA_SYSTEM_PREFIX "LAPACKE_get_nancheck";
  if (found == nullptr) found = programs_function(name);
  if (found == nullptr) found = dlsym(own_libraries(), name);
  return found == nullptr || reinterpret_cast<decltype(&LAPACKE_get_nancheck)>(found.load())() != 0;
}

std::string describe_system_lapack() {
  lapack_int major = 0;
  lapack_int minor = 0;
  lapack_int patch = 0;
  HYLA_SYSTEM_FUNCTION(LAPACKE_ilaver)()(&major, &minor, &patch);
  std::string description = text("LAPACK ", major, '.', minor, '.', patch);

  if (const auto configuration = blas_function<const char*()>(HYLA_SYSTEM_PREFIX "openblas_get_config")) {
    description += text(", ", configuration(), threads_by(HYLA_SYSTEM_PREFIX "openblas_get_num_threads"));
  } else if (const auto version = blas_function<void(char*, int)>("MKL_Get_Version_String")) {
    std::array<char, 256> name{};
    version(name.data(), int(name.size()) - 1);
    description += text(", ", name.data(), threads_by("MKL_Get_Max_Threads"));
  }
  return description;
}

}  // namespace hyla
