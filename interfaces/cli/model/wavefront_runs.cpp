#include "cli/model/wavefront_runs.hpp"

#include <array>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include "core/error.hpp"

namespace hyla::cli {
namespace {

constexpr const char* header = "machine,order,size,ranks,depth,sweeps_ms,right_side_ms";
constexpr const char* byte_order_mark = "\xEF\xBB\xBF";

bool is_time(double milliseconds) { return milliseconds >= 1e-9 && milliseconds <= 1e12; }

WavefrontRun parse(const std::string& line, const std::string& place) {
  std::array<char, 64> machine{}, order{};
  pipeline::Job job{.size = 0, .ranks_on_node = 0, .nodes = 1, .depth = 0, .by_hyperplanes = false};
  double sweeps = 0, right_side = 0;
  int length = 0;
  std::sscanf(line.c_str(), "%63[^,], %63[a-z] ,%9d ,%9d ,%9d ,%lf ,%lf%n", machine.data(), order.data(),
              &job.size, &job.ranks_on_node, &job.depth, &sweeps, &right_side, &length);
  const auto require = [&](bool condition, const std::string& message) {
    if (!condition) throw std::runtime_error(place + ": " + message);
  };
  require(size_t(length) == line.size(), text("expected ", header));
  job.by_hyperplanes = order.data() == std::string("hyperplanes");
  require(job.by_hyperplanes || order.data() == std::string("rows"), "the order must be rows or hyperplanes");
  require(job.ranks_on_node > 0 && job.depth > 0 && is_time(sweeps) && is_time(right_side),
          "ranks, depth and times must be positive");
  require(job.size <= largest_wavefront_size, "the size is too large");
  require(job.ranks_on_node <= most_ranks_on_node && job.is_possible(), "too many ranks for the size");
  return {machine.data(), {job, sweeps / 1e3, right_side / 1e3}};
}

}  // namespace

std::vector<WavefrontRun> read_wavefront_runs(const std::string& path) {
  std::ifstream in(path);
  if (!in) throw std::runtime_error("cannot read " + path);
  std::vector<WavefrontRun> runs;
  int number = 0;
  for (std::string line; std::getline(in, line);) {
    number++;
    if (line.starts_with(byte_order_mark)) line.erase(0, std::string_view(byte_order_mark).size());
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty() && line != header) runs.push_back(parse(line, text(path, ", line ", number)));
  }
  if (runs.empty()) throw std::runtime_error(path + " has no runs");
  return runs;
}

}  // namespace hyla::cli
