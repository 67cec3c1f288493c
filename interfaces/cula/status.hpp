// Turns Hyla's results into CULA's statuses, and keeps each thread's latest.
#pragma once

#include <cula.h>

#include <string_view>

#define HYLA_COMPLEX_FLOAT culaFloatComplex
#define HYLA_COMPLEX_DOUBLE culaDoubleComplex
#include "hyla/hyla.h"

namespace hyla::cula {

bool initialized();

// Each records the thread's latest status, and returns it.
culaStatus record(const char* function, culaStatus status, std::string_view cause = {}, culaInfo info = 0);
culaStatus record_code(const char* function, hyla_int code);
// `cause` starts with the argument's name in brackets.
culaStatus refuse(const char* function, int position, std::string_view cause);

template <class Call>
culaStatus run(const char* function, Call call) {
  return initialized() ? record_code(function, call()) : record(function, culaNotInitialized);
}

template <class Real, class Call>
culaStatus run_norm(const char* function, Real* result, int position, Call call) {
  if (result == nullptr) return refuse(function, position, "(result) is a null pointer.");
  return run(function, [&] {
    const Real value = call();
    if (value < 0) return hyla_int(value);
    *result = value;
    return 0;
  });
}

}  // namespace hyla::cula
