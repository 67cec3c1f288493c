// The time of an iteration of examples/wavefront, as a sum of costs. docs/wavefront.md has the formula.
#pragma once

#include <array>
#include <optional>
#include <vector>

namespace hyla::cli::pipeline {

struct Cost {
  const char* flag;
  const char* meaning;
  double unit;  // seconds
  double assumed;
};

enum CostIndex { cell, cell_crowding, plane, right_side, right_side_crowding, message, copy, cost_count };

constexpr std::array<Cost, cost_count> costs{{
    {"--cell", "One sweep's time for a cell, in ns", 1e-9, 150},
    {"--cell-crowding", "What each further rank on the node adds to that, in ns", 1e-9, 0},
    {"--plane", "A hyperplane's latency on a GPU, in microseconds", 1e-6, 0},
    {"--right-side", "The right-hand side's time for a cell, in ns", 1e-9, 150},
    {"--right-side-crowding", "What each further rank on the node adds to that, in ns", 1e-9, 0},
    {"--message", "A message's time within a node, in microseconds", 1e-6, 2},
    {"--copy", "What each cell in a message adds to that, in ns", 1e-9, 20},
}};

// A number for each cost.
using PerCost = std::array<double, cost_count>;
using GivenCosts = std::array<std::optional<double>, cost_count>;

struct Network {
  double bandwidth = 25;  // GB/s
  double latency = 2;     // microseconds
};

struct Job {
  int size;
  int ranks_on_node;
  int nodes;
  int depth;
  bool by_hyperplanes;

  // Whether each rank gets the two cells each way that its neighbours' halos need.
  bool is_possible() const;
};

// In seconds. The first two are of both sweeps.
struct Times {
  double blocks;
  double fill;
  double right_side;

  double total() const { return blocks + fill + right_side; }
};

struct Measurement {
  Job job;
  double sweeps;
  double right_side;

  double total() const { return sweeps + right_side; }
};

Times predict(const Job& job, const PerCost& values, const Network& network);

int best_depth(Job job, const PerCost& values, const Network& network);

// The costs, none negative, with the least squares of relative errors. Those that are given stay, and those
// that no measurement involves are as assumed.
PerCost fit(const std::vector<Measurement>& measurements, const GivenCosts& given);

}  // namespace hyla::cli::pipeline
