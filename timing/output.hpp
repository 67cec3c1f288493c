// What `hyla time` puts out: the rows as they come, and then a suite's table and the plot.
#pragma once

#include <iosfwd>

#include "timing/timing.hpp"

namespace hyla::timing {

struct TimeOptions : Options {
  std::string suite;
  std::string plot_path;
  bool csv = false;
  bool list = false;
};

// The routines, sizes and contenders of CULA's published table.
Options cula_suite();

// Throws if a result fails its check, after printing all.
void print_times(const TimeOptions& options, std::ostream& out);

}  // namespace hyla::timing
