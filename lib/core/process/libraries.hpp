#pragma once

#include <dlfcn.h>

#include <cstdlib>
#include <sstream>
#include <string>

#include "core/process/lock.hpp"

namespace hyla {

// Opens a library that the process has already, or that is in a folder of HYLA_LIBRARY_PATH, or that the
// loader finds for libhyla. If it returns null, dlerror says why.
inline void* open_library(const std::string& name, int flags) {
  const LoadingScope loading;
  // Not dlopen, which a sanitizer replaces with one that misses this library's run path.
  void* handle = dlmopen(LM_ID_BASE, name.c_str(), flags | RTLD_NOLOAD);
  const char* const path = secure_getenv("HYLA_LIBRARY_PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; handle == nullptr && std::getline(folders, folder, ':');) {
    if (!folder.empty()) handle = dlmopen(LM_ID_BASE, folder.append("/").append(name).c_str(), flags);
  }
  return handle != nullptr ? handle : dlmopen(LM_ID_BASE, name.c_str(), flags);
}

}  // namespace hyla
