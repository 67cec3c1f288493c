#include "runtime/cuda/cublas_library.hpp"

#include <dlfcn.h>

#include "core/error.hpp"
#include "core/process/libraries.hpp"

namespace hyla::cuda {
namespace {

constinit std::atomic<void*> opened_cublas = nullptr;

}  // namespace

std::string why_no_cublas() {
  if (opened_cublas == nullptr)
    opened_cublas = open_library(text("libcublas.so.", CUBLAS_VER_MAJOR), RTLD_LAZY);
  return opened_cublas != nullptr ? "" : text("cuBLAS cannot be loaded: ", dlerror());
}

void* cublas_function(const char* name) {
  void* const function = opened_cublas != nullptr ? dlsym(opened_cublas, name) : nullptr;
  if (function == nullptr) throw Error(HYLA_ERROR_CUDA, text("this cuBLAS has no ", name));
  return function;
}

}  // namespace hyla::cuda
