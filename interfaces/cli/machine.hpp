// What `hyla info` shows.
#pragma once

#include <iosfwd>

namespace hyla::cli {

// Prints Hyla's version, the GPU and the CPU's library. Throws if one of Hyla's variables has a bad value.
void print_machine(std::ostream& out);

void print_settings(std::ostream& out);

}  // namespace hyla::cli
