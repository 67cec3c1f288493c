#pragma once

#include "run.hpp"

namespace wavefront {

// False if a whole run misses the published figures. A shorter or longer run has none to miss.
bool passes(const Options& options, const Outcome& outcome);

void print_report(const Options& options, const Ranks& ranks, const Outcome& outcome);

// A header and a row, for `hyla model wavefront`.
void print_csv(const Options& options, const Ranks& ranks, const Outcome& outcome);

}  // namespace wavefront
