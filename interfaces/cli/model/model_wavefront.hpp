// `hyla model wavefront`: fits the pipeline's costs to runs, checks them on others, and projects to clusters.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "cli/model/pipeline.hpp"

namespace hyla::cli {

struct WavefrontModelOptions {
  std::vector<int> sizes{162, 1020};
  std::vector<int> nodes{1, 4, 16, 64, 256, 1024, 4096};
  std::optional<int> ranks_on_node;
  std::optional<int> depth;
  pipeline::GivenCosts costs;
  pipeline::Network network;
  std::string fit_path;
  std::string check_path;
  std::string plot_path;
};

void print_wavefront_model(const WavefrontModelOptions& options, std::ostream& out);

}  // namespace hyla::cli
