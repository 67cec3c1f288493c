#include "cli/model/model_wavefront.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <map>
#include <ostream>

#include "cli/model/wavefront_runs.hpp"
#include "cli/plot.hpp"
#include "core/error.hpp"

namespace hyla::cli {
namespace {

using Options = WavefrontModelOptions;

struct Machine {
  pipeline::PerCost costs;
  int most_ranks = 1;
};
using Machines = std::map<std::string, Machine>;

// The name of the one machine that flags describe, when nothing is fitted.
constexpr const char* unfitted = "given";

void print_row(std::ostream& out, const char* kind, const auto&... cells) {
  ((out << ' ' << std::setw(10) << cells), ...) << "  " << kind << '\n';
}

Machines fit_machines(const std::vector<WavefrontRun>& runs, const Options& options, std::ostream& out) {
  if (runs.empty()) return {{unfitted, {pipeline::fit({}, options.costs)}}};
  std::map<std::string, std::vector<pipeline::Measurement>> by_machine;
  for (const WavefrontRun& run : runs) by_machine[run.machine].push_back(run.measured);
  Machines machines;
  for (const auto& [name, measurements] : by_machine) {
    Machine& machine = machines[name] = {pipeline::fit(measurements, options.costs)};
    for (const auto& run : measurements)
      machine.most_ranks = std::max(machine.most_ranks, run.job.ranks_on_node);
    out << "Fitted " << name << ':' << std::setprecision(4);
    for (int c = 0; c < pipeline::cost_count; c++)
      out << ' ' << pipeline::costs[c].flag << ' ' << machine.costs[c];
    out << '\n';
  }
  return machines;
}

void compare(const std::vector<WavefrontRun>& runs, const char* kind, const Machines& machines,
             const Options& options, std::ostream& out) {
  if (runs.empty()) return;
  print_row(out, "kind", "machine", "size", "ranks", "depth", "run ms", "model ms", "error %");
  double worst = 0;
  for (const auto& [name, measured] : runs) {
    const auto machine = machines.find(options.fit_path.empty() ? unfitted : name);
    if (machine == machines.end())
      throw std::runtime_error(text(options.fit_path, " has no run on the machine '", name, "'"));
    const pipeline::Job& job = measured.job;
    const double seconds = predict(job, machine->second.costs, options.network).total();
    const double error = 100 * (seconds / measured.total() - 1);
    worst = std::max(worst, std::fabs(error));
    print_row(out, kind, name, job.size, job.ranks_on_node, job.depth, 1e3 * measured.total(), 1e3 * seconds,
              error);
  }
  out << "The " << kind << " runs are within " << worst << "% of the model.\n\n";
}

Plot::Series project(const std::string& name, const Machine& machine, int size, const Options& options,
                     std::ostream& out) {
  const int ranks_on_node = options.ranks_on_node.value_or(machine.most_ranks);
  Plot::Series series{text(name, " x ", ranks_on_node, ", size ", size), {}};
  for (const int nodes : options.nodes) {
    pipeline::Job job{size, ranks_on_node, nodes, 1, machine.costs[pipeline::plane] > 0};
    const long ranks = long(ranks_on_node) * nodes;
    if (!job.is_possible()) {
      print_row(out, "too many ranks", name, size, nodes, ranks, '-', '-', '-', '-', '-');
      continue;
    }
    job.depth =
        options.depth ? std::min(*options.depth, size - 2) : best_depth(job, machine.costs, options.network);
    const pipeline::Times times = predict(job, machine.costs, options.network);
    print_row(out, nodes == 1 ? "prediction" : "projection", name, size, nodes, ranks, job.depth,
              1e3 * times.total(), 1e3 * times.blocks, 1e3 * times.fill, 1e3 * times.right_side);
    series.points.push_back({double(nodes), 1e3 * times.total()});
  }
  return series;
}

}  // namespace

void print_wavefront_model(const Options& options, std::ostream& out) {
  const auto read = [](const std::string& path) {
    return path.empty() ? std::vector<WavefrontRun>() : read_wavefront_runs(path);
  };
  const auto fitted = read(options.fit_path);
  const auto checked = read(options.check_path);
  const Machines machines = fit_machines(fitted, options, out);
  out << std::fixed << std::setprecision(2);
  compare(fitted, "fitted", machines, options, out);
  compare(checked, "checked", machines, options, out);

  Plot plot{"NAS LU: a projection, not a measurement", "nodes", "ms for an iteration", {}};
  print_row(out, "kind", "machine", "size", "nodes", "ranks", "depth", "ms", "blocks", "fill", "right side");
  for (const auto& [name, machine] : machines)
    for (const int size : options.sizes) plot.series.push_back(project(name, machine, size, options, out));
  out << "A projection assumes that the grid fits in memory. None has been checked against a run on several "
         "nodes.\n";
  if (!options.plot_path.empty()) write_svg(plot, options.plot_path);
}

}  // namespace hyla::cli
