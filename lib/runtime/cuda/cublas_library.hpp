// cuBLAS is opened when a GPU is first needed, and not linked. So libhyla loads quickly, and also without it.
#pragma once

#include <cublas_v2.h>

#include <string>

#include "core/scalar.hpp"

namespace hyla::cuda {

// Opens the library if need be. Returns why that failed, or an empty text.
std::string why_no_cublas();

// Throws if the opened library lacks it.
void* cublas_function(const char* name);

}  // namespace hyla::cuda

// In two steps, so that cublas_v2.h first gives a name its version, as in cublasCreate_v2.
#define HYLA_CUBLAS_NAMED(Type, name)                                 \
  ([] {                                                               \
    static void* const function = hyla::cuda::cublas_function(#name); \
    return reinterpret_cast<Type>(function);                          \
  })
#define HYLA_CUBLAS_GETTER(name) HYLA_CUBLAS_NAMED(decltype(&name), name)
#define HYLA_CUBLAS(name) HYLA_CUBLAS_GETTER(cublas##name)()
// T's own of four functions.
#define HYLA_CUBLAS_BY(T, s, d, c, z)                                                 \
  hyla::by_precision<T>(HYLA_CUBLAS_GETTER(cublas##s), HYLA_CUBLAS_GETTER(cublas##d), \
                        HYLA_CUBLAS_GETTER(cublas##c), HYLA_CUBLAS_GETTER(cublas##z))()
