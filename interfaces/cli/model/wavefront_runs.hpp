// Reads what examples/wavefront prints with --csv.
#pragma once

#include <string>
#include <vector>

#include "cli/model/pipeline.hpp"

namespace hyla::cli {

constexpr int largest_wavefront_size = 100000;
constexpr int most_ranks_on_node = 10000;

struct WavefrontRun {
  std::string machine;
  pipeline::Measurement measured;
};

// The file may be many runs' output, end to end. Throws if it has no run, or a bad line.
std::vector<WavefrontRun> read_wavefront_runs(const std::string& path);

}  // namespace hyla::cli
