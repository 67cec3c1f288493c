#pragma once

#include <dlfcn.h>
#include <link.h>

#include <filesystem>
#include <stdexcept>

namespace hyla::cli {

// One of Hyla's libraries, found along the command's run path. It stays loaded.
class Library {
 public:
  explicit Library(const char* name) : handle_(required(dlopen(name, RTLD_LAZY))) {}

  template <class Function>
  Function* function(const char* name) const {
    return reinterpret_cast<Function*>(required(dlsym(handle_, name)));
  }

  std::filesystem::path path() const {
    link_map* map = nullptr;
    dlinfo(handle_, RTLD_DI_LINKMAP, &map);
    return std::filesystem::canonical(map->l_name);
  }

 private:
  static void* required(void* found) {
    if (found == nullptr) throw std::runtime_error(dlerror());
    return found;
  }

  void* handle_;
};

}  // namespace hyla::cli
