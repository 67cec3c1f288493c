#pragma once

#include <sched.h>

namespace hyla {

// The cores that the process was given by taskset, its cgroup or an MPI launcher. An OpenMP runtime may since
// have bound the calling thread to just one of them. Empty if Linux does not tell.
cpu_set_t process_cores() noexcept;

}  // namespace hyla
