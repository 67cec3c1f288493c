#pragma once

#include "c/device/context.hpp"

namespace hyla::python {

// The body of a private function: calls work(executor) with the session held, and turns errors into codes.
template <class Work>
hyla_int in_session(const char* name, hyla_context session, Work work) {
  return run_function(name, [&](Call& call) { work(ActiveContext(call, session).executor()); });
}

}  // namespace hyla::python
