#include "cli/model/pipeline.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hyla::cli::pipeline {
namespace {

constexpr double cell_bytes = 40;
constexpr int halo_layers = 2;
constexpr int fit_passes = 100000;

// As the example chooses it.
std::array<double, 2> squarest_grid(const Job& job) {
  const long ranks = long(job.ranks_on_node) * job.nodes;
  long p = std::lround(std::sqrt(ranks));
  while (ranks % p != 0) p--;
  const long q = ranks / p;
  return {double(p), double(q)};
}

// How often the critical path pays each cost, in each part of an iteration.
struct Counts {
  PerCost blocks{};
  PerCost fill{};
  PerCost right_side{};
};

Counts count(const Job& job) {
  const auto [p, q] = squarest_grid(job);
  const double layers = job.size - 2;
  const double nx = std::ceil(layers / p);
  const double ny = std::ceil(layers / q);
  const double depth = std::min<double>(job.depth, layers);
  const double cuts = int(p > 1) + int(q > 1);
  const double edge = (p > 1 ? ny : 0) + (q > 1 ? nx : 0);
  const double others = job.ranks_on_node - 1;

  const auto both_sweeps = [&](double blocks, double layers_in_all) {
    PerCost counts{};
    counts[cell] = 2 * nx * ny * layers_in_all;
    counts[cell_crowding] = others * counts[cell];
    counts[plane] = job.by_hyperplanes ? 2 * (blocks * (nx + ny - 2) + layers_in_all) : 0;
    counts[message] = 2 * blocks * cuts;
    counts[copy] = 2 * edge * layers_in_all;
    return counts;
  };
  const double stages = p + q - 2;
  Counts counts{both_sweeps(std::ceil(layers / depth), layers), both_sweeps(stages, stages * depth)};
  counts.right_side[right_side] = nx * ny * layers;
  counts.right_side[right_side_crowding] = others * nx * ny * layers;
  counts.right_side[message] = 2 * cuts;
  counts.right_side[copy] = 2 * halo_layers * edge * layers;
  return counts;
}

double dot(const PerCost& a, const PerCost& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// dot(weights, values) should be the target.
struct Equation {
  PerCost weights;
  double target;
};

std::vector<Equation> equations_of(const std::vector<Measurement>& measurements) {
  std::vector<Equation> equations;
  for (const Measurement& run : measurements) {
    const Counts counts = count(run.job);
    Equation sweeps{{}, run.sweeps / run.total()};
    Equation rest{{}, run.right_side / run.total()};
    for (int c = 0; c < cost_count; c++) {
      sweeps.weights[c] = (counts.blocks[c] + counts.fill[c]) * costs[c].unit / run.total();
      rest.weights[c] = counts.right_side[c] * costs[c].unit / run.total();
    }
    equations.insert(equations.end(), {sweeps, rest});
  }
  return equations;
}

}  // namespace

bool Job::is_possible() const { return size - 2 >= halo_layers * squarest_grid(*this)[1]; }

Times predict(const Job& job, const PerCost& values, const Network& network) {
  PerCost seconds{};
  for (int c = 0; c < cost_count; c++) seconds[c] = values[c] * costs[c].unit;
  if (job.nodes > 1) {
    seconds[message] += 1e-6 * network.latency;
    // The ranks along one side of a node share its link.
    seconds[copy] += std::sqrt(job.ranks_on_node) * cell_bytes / (1e9 * network.bandwidth);
  }
  const Counts counts = count(job);
  return {dot(counts.blocks, seconds), dot(counts.fill, seconds), dot(counts.right_side, seconds)};
}

int best_depth(Job job, const PerCost& values, const Network& network) {
  int best = 0;
  double least = HUGE_VAL;
  for (job.depth = job.size - 2; job.depth > 0; job.depth--) {
    const double seconds = predict(job, values, network).total();
    if (seconds >= least) continue;
    least = seconds;
    best = job.depth;
  }
  return best;
}

// By coordinate descent, which keeps to the bounds, and settles also where the runs cannot tell two costs
// apart.
PerCost fit(const std::vector<Measurement>& measurements, const GivenCosts& given) {
  PerCost values{};
  for (int c = 0; c < cost_count; c++) values[c] = given[c].value_or(costs[c].assumed);
  std::array<Equation, cost_count> normal{};
  for (const Equation& equation : equations_of(measurements)) {
    for (int c = 0; c < cost_count; c++) {
      normal[c].target += equation.weights[c] * equation.target;
      for (int d = 0; d < cost_count; d++) normal[c].weights[d] += equation.weights[c] * equation.weights[d];
    }
  }
  for (int pass = 0; pass < fit_passes; pass++) {
    for (int c = 0; c < cost_count; c++) {
      const auto& [weights, target] = normal[c];
      if (given[c] || weights[c] == 0) continue;
      values[c] = std::max(0.0, values[c] + (target - dot(weights, values)) / weights[c]);
    }
  }
  return values;
}

}  // namespace hyla::cli::pipeline
