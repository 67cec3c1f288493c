#include "report.hpp"

#include <cmath>
#include <cstdio>
#include <vector>

namespace wavefront {
namespace {

struct Comparison {
  std::string name;
  double computed;
  double published;

  double difference() const { return std::fabs(computed / published - 1); }
};

std::vector<Comparison> compare(const Figures& computed, const Figures& published) {
  std::vector<Comparison> all;
  for (size_t m = 0; m < computed.residual.size(); m++)
    all.push_back({"residual " + std::to_string(m + 1), computed.residual[m], published.residual[m]});
  for (size_t m = 0; m < computed.error.size(); m++)
    all.push_back({"error " + std::to_string(m + 1), computed.error[m], published.error[m]});
  all.push_back({"surface integral", computed.surface_integral, published.surface_integral});
  return all;
}

bool is_whole_run(const Options& options) { return options.iterations == options.problem.iterations; }

const char* order(const Outcome& outcome) { return outcome.hyperplanes ? "hyperplanes" : "rows"; }

}  // namespace

bool passes(const Options& options, const Outcome& outcome) {
  const auto all = compare(outcome.figures, options.problem.published);
  return !is_whole_run(options) || std::all_of(all.begin(), all.end(), [](const Comparison& one) {
    return one.difference() <= tolerance;
  });
}

void print_report(const Options& options, const Ranks& ranks, const Outcome& outcome) {
  const Problem& problem = options.problem;
  const double seconds = outcome.sweep_seconds + outcome.right_side_seconds;
  const double to_ms = 1e3 / options.iterations;
  std::printf("class             %s: %d^3 points, %d iterations\n", problem.name, problem.points,
              options.iterations);
  std::printf("ranks             %d x %d on the %s, in blocks of depth %d, by %s\n", ranks.grid()[0],
              ranks.grid()[1], outcome.machine.c_str(), outcome.depth, order(outcome));
  std::printf("seconds           %.3f\n", seconds);
  std::printf("ms an iteration   %.3f: sweeps %.3f, right-hand side %.3f\n", seconds * to_ms,
              outcome.sweep_seconds * to_ms, outcome.right_side_seconds * to_ms);
  std::printf("Mop/s             %.0f\n", problem.operations() * options.iterations / seconds / 1e6);
  for (const Comparison& one : compare(outcome.figures, problem.published)) {
    std::printf("%-18s%.12e", one.name.c_str(), one.computed);
    if (is_whole_run(options)) std::printf("  published %.12e  off by %.1e", one.published, one.difference());
    std::printf("\n");
  }
  if (is_whole_run(options)) {
    std::printf("%s to %g\n", passes(options, outcome) ? "VERIFIED" : "FAILED", tolerance);
  } else {
    std::printf("Not verified: the published figures are for %d iterations.\n", problem.iterations);
  }
}

void print_csv(const Options& options, const Ranks& ranks, const Outcome& outcome) {
  const double to_ms = 1e3 / options.iterations;
  std::printf("machine,order,size,ranks,depth,sweeps_ms,right_side_ms\n%s,%s,%d,%d,%d,%.6g,%.6g\n",
              outcome.machine.c_str(), order(outcome), options.problem.points, ranks.count(), outcome.depth,
              outcome.sweep_seconds * to_ms, outcome.right_side_seconds * to_ms);
  if (!passes(options, outcome)) std::fprintf(stderr, "FAILED to %g\n", tolerance);
}

}  // namespace wavefront
