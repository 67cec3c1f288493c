// The device driver: what every routine of the device interface does around its algorithm.
#pragma once

#include "c/routine.hpp"

namespace hyla {

// Where a device call's info goes.
struct DeviceInfo {
  enum Kind {
    last_argument,     // or the return value, for which the call waits, if that argument is null
    for_each_problem,  // of a batch, in an operand
    none_in_blas,      // which only queues work
    none               // a norm, which waits
  };
  Kind kind;
  Argument argument = {};
  IntegerPointer where = static_cast<Int*>(nullptr);
};

int layout_of(hyla_context context);

hyla_int run_on_device(Call& call, hyla_context context, Routine& routine, DeviceInfo info);

}  // namespace hyla
