// The device driver: what every routine of the device interface does around its algorithm.
#pragma once

#include "c/routine.hpp"

namespace hyla {

// A device call's last argument. If it is null, the call waits and returns LAPACK's info. A batch has none of
// this kind, and never waits.
struct DeviceInfo {
  Argument argument;
  IntegerPointer where;
  bool is_absent = false;
};

int layout_of(hyla_context context);

hyla_int run_on_device(Call& call, hyla_context context, Routine& routine, DeviceInfo info);

}  // namespace hyla
