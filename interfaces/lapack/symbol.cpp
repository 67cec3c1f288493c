#include "lapack/symbol.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace hyla::drop_in {
namespace {

const char* file_of(void* function) {
  Dl_info where{};
  return dladdr(function, &where) != 0 ? where.dli_fname : "";
}

// Julia's libblastrampoline only jumps on, and it may be to here.
bool is_twin(void* function) {
  if (function == nullptr) return false;
  std::string_view file = file_of(function);
  file.remove_prefix(file.rfind('/') + 1);
  return !file.starts_with("libhyla_lapack") && !file.starts_with("libblastrampoline");
}

// Searches the library and those that it needs.
void* twin_in(const char* library, int flags, const char* name) {
  void* const handle = dlopen(library, RTLD_LAZY | flags);
  if (handle == nullptr) return nullptr;
  void* const function = dlsym(handle, name);
  if (is_twin(function)) return function;
  dlclose(handle);
  return nullptr;
}

// In the order of loading, without the program: its address for a function may be a stub that leads here.
std::vector<std::string> loaded_libraries() {
  std::vector<std::string> paths;
  const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* to) {
    if (*library->dlpi_name == 0) return 0;
    ignoring_errors([&] { static_cast<std::vector<std::string>*>(to)->emplace_back(library->dlpi_name); });
    return 0;
  };
  dl_iterate_phdr(add, &paths);
  return paths;
}

void* search(const Symbol& symbol) {
  const char* const name = symbol.name;
  if (void* const next = dlsym(RTLD_NEXT, name); is_twin(next)) return next;
  // Loaded privately, as by Python.
  for (const std::string& library : loaded_libraries()) {
    if (void* const found = twin_in(library.c_str(), RTLD_NOLOAD, name)) return found;
  }
  if (symbol.kind == Symbol::renamed) return nullptr;
  // Dropped by the linker, which saw no use for it.
  return twin_in(symbol.is_fortran() ? "liblapack.so.3" : "liblapacke.so.3", 0, name);
}

// LAPACK's version is written at the width of its integers.
bool has_wide_integers(void* library) {
  using Version = void (*)(std::int64_t*, std::int64_t*, std::int64_t*);
  const auto version = reinterpret_cast<Version>(dlsym(library, "ilaver_"));
  std::int64_t major = -1;
  std::int64_t rest = -1;
  if (version != nullptr) version(&major, &rest, &rest);
  return major > 0 && major <= INT32_MAX;
}

}  // namespace

bool Symbol::find_twin() noexcept {
  if (twin_ != nullptr) return true;
  if (void* const found = search(*this)) {
    // Never closed, so that the twin stays loaded.
    void* const library = dlopen(file_of(found), RTLD_LAZY | RTLD_NOLOAD);
    wide_ = kind != renamed && library != nullptr && has_wide_integers(library);
    twin_ = found;
  }
  // The search's failures are not the program's.
  dlerror();
  return twin_ != nullptr;
}

}  // namespace hyla::drop_in
