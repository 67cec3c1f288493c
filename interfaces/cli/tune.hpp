// `hyla tune`: measures where the GPU starts to gain, and the best block sizes, and saves them.
#pragma once

#include <iosfwd>

namespace hyla::cli {

struct TuneOptions {
  int size = 8192;  // at which blocks are compared, and the largest crossover
};

// Throws if there is no GPU, if a result is wrong, or if the file cannot be written.
void tune(const TuneOptions& options, std::ostream& out);

}  // namespace hyla::cli
