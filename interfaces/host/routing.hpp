// Chooses, for a host call, between Hyla's own algorithms and the system's LAPACK.
#pragma once

#include <initializer_list>
#include <optional>

#include "common/arguments.hpp"
#include "common/call.hpp"
#include "host/workload.hpp"
#include "transfer/staged_matrix.hpp"

namespace hyla {

// A host call's info, in device memory.
class DeviceInfo {
 public:
  explicit DeviceInfo(Staging& staging) : stream_(staging.executor.main()), buffer_(stream_, 1) {}

  Int* data() const { return buffer_.data(); }
  Int fetch() const { return stream_.fetch(data()); }

 private:
  Stream& stream_;
  Buffer<Int> buffer_;
};

// Runs `work` on a device. None, with the caller's data untouched, if the system's LAPACK must take the call.
std::optional<hyla_int> try_executor(Call& call, const Workload& workload,
                                     const std::function<hyla_int(Staging&)>& work);

// Passes LAPACKE's numerical results on, and explains its negative ones: all else has been checked.
hyla_int explain_lapacke(hyla_int info, std::initializer_list<Argument> screened);

// Whether the call looks for NaN, as LAPACKE's high-level routines do.
bool screens(const Call& call);

// To the caller's own LAPACK, or else the system's. `screened`: the matrices that must not hold NaN.
template <class System>
hyla_int forward(Call& call, std::initializer_list<Argument> screened, System system) {
  if (Offer* offer = call.offer(); offer != nullptr && offer->has_twin) {
    offer->declined = true;
    return 0;
  }
  return explain_lapacke(system(), screened);
}

template <class Own, class System>
hyla_int dispatch(Call& call, const Workload& workload, std::initializer_list<Argument> screened, Own own,
                  System system) {
  if (const auto info = try_executor(call, workload, std::cref(own))) return *info;
  return forward(call, screened, system);
}

}  // namespace hyla
