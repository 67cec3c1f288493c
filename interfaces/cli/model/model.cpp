#include "cli/model/model.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <ostream>

#include "core/error.hpp"

namespace hyla::cli {
namespace {

constexpr double giga = 1e9;
constexpr double entry_bytes = 8;

struct Seconds {
  double update;
  double panels;
  double swaps;
  double network;

  double total() const { return update + panels + swaps + network; }
};

double operations(double n) { return 2 * n * n * n / 3; }

// The grid grows by the square root of the nodes in each direction.
Seconds predict(const ModelOptions& machine, double n, double nodes) {
  const double block = std::min<double>(machine.block, n);
  const double ranks_on_node = double(machine.grid[0]) * machine.grid[1];
  const double p = machine.grid[0] * std::sqrt(nodes);
  const double q = machine.grid[1] * std::sqrt(nodes);
  // Over all steps: a node's trailing matrices, and a rank's columns of L and rows of U.
  const double trailing_bytes = entry_bytes * n * n * n / (3 * block) / nodes;
  const double l_bytes = entry_bytes * n * n / 2 / p;
  const double u_bytes = entry_bytes * n * n / 2 / q;

  const double copy_rate = giga * std::min(machine.link, machine.update);
  const double products = std::max(operations(n) / nodes / (1e12 * machine.gemm), trailing_bytes / copy_rate);
  // U goes up and down for its solve, and up again with L for the product.
  const double factors = ranks_on_node * (l_bytes + 3 * u_bytes) / (giga * machine.link);
  // Each column needs a search for its pivot, and U is spread and then rolled.
  const double messages = n * std::log2(p) * 1e-6 * machine.latency +
                          ranks_on_node * (l_bytes + 3 * u_bytes) / (giga * machine.network);
  return {.update = products + factors,
          .panels = n * n * block / 2 / (p * q) / (giga * machine.cpu),
          .swaps = u_bytes / (giga * machine.swap),
          .network = nodes > 1 ? messages : 0};
}

double fitted_swap_rate(const ModelOptions& machine, double n, double gigaflops) {
  const Seconds predicted = predict(machine, n, 1);
  const double left = operations(n) / (giga * gigaflops) - (predicted.total() - predicted.swaps);
  if (left <= 0)
    throw std::runtime_error("the run of --fit is faster than --gemm, --link, --update and --cpu allow");
  return machine.swap * predicted.swaps / left;
}

}  // namespace

void print_model(ModelOptions options, std::ostream& out) {
  if (!options.fit.empty()) {
    options.swap = fitted_swap_rate(options, options.fit[0], options.fit[1]);
    out << "Fitted: --swap " << std::setprecision(3) << options.swap << '\n';
  }
  const auto line = [&](const char* kind, const auto&... cells) {
    ((out << std::setw(11) << cells), ...) << "  " << kind << '\n';
  };
  const auto row = [&](double n, int nodes) {
    const Seconds seconds = predict(options, n, nodes);
    line(nodes == 1 ? "prediction" : "projection", nodes, std::llround(n),
         operations(n) / seconds.total() / 1e12, seconds.total(), seconds.update, seconds.panels,
         seconds.swaps, seconds.network);
  };
  out << std::fixed << std::setprecision(2);
  line("kind", "nodes", "N", "TFLOP/s", "seconds", "update", "panels", "swaps", "network");
  for (const int n : options.sizes) row(n, 1);
  for (const int nodes : options.nodes) row(options.sizes.back() * std::sqrt(nodes), nodes);
  out << "A projection keeps each node's memory as it is. None has been checked against a run on several "
         "nodes.\n";
}

}  // namespace hyla::cli
