// gees's selector is the program's own code, and may jump out of the call, as SciPy's does on an exception.
#pragma once

#include "catalog/selector.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {

// What libhyla gets in place of the selector. It serves until this thread's next call of the same function.
template <class... Parts>
auto as_program(Int (*select)(Parts...)) -> decltype(select) {
  static constinit thread_local decltype(select) wrapped = nullptr;
  wrapped = select;
  if (select == nullptr) return nullptr;
  return [](Parts... parts) {
    // The selector may call gees itself.
    const auto own = wrapped;
    const Int chosen = outside_of_calls([&] { return own(parts...); });
    wrapped = own;
    return chosen;
  };
}

}  // namespace hyla::drop_in
