// Chooses, for a host call, between Hyla's own algorithms and the system's LAPACK.
#pragma once

#include <initializer_list>
#include <optional>

#include "common/arguments.hpp"
#include "common/call.hpp"
#include "transfer/staged_matrix.hpp"

namespace hyla {

// False if the call belongs on the system's LAPACK, which is then already its route.
bool wants_executor(Call& call, bool large);

// Runs `work` on the selected device. None, with the caller's data untouched, if LAPACK must take over.
std::optional<hyla_int> try_executor(Call& call, const std::function<hyla_int(Staging&)>& work);

// Passes LAPACKE's numerical results on, and explains its negative ones: all else has been checked.
hyla_int explain_lapacke(hyla_int info, std::initializer_list<Argument> screened);

// `large`: whether the problem gains from a GPU. `screened`: the matrices that must not hold NaN.
template <class Own, class System>
hyla_int dispatch(Call& call, bool large, std::initializer_list<Argument> screened, Own own, System system) {
  if (wants_executor(call, large)) {
    if (const auto info = try_executor(call, own)) return *info;
  }
  return explain_lapacke(system(), screened);
}

}  // namespace hyla
