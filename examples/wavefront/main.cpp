// The NAS LU benchmark on MPI ranks. docs/wavefront.md is its manual.
#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>

#include "report.hpp"

namespace wavefront {
namespace {

void add_flags(CLI::App& app, Options& options, std::string& class_name) {
  std::vector<std::string> names;
  names.reserve(problems.size());
  for (const Problem& problem : problems) names.emplace_back(problem.name);
  const CLI::Range positive(1, std::numeric_limits<int>::max());
  app.add_option("CLASS", class_name, "The problem's size")
      ->required()
      ->transform(CLI::IsMember(names, CLI::ignore_case));
  app.add_option("--iterations", options.iterations, "Time this many, without verification")->check(positive);
  app.add_option("--depth", options.depth, "Layers of k in each block of the pipeline")->check(positive);
  app.add_option("--omega", options.omega, "The relaxation factor; only the default verifies")
      ->capture_default_str();
  app.add_flag("--hyperplanes", options.hyperplanes, "CPU: take the cells in the GPU's order");
  app.add_flag("--no-graphs", options.no_graphs, "GPU: launch each hyperplane from the host");
  app.add_flag("--no-overlap", options.no_overlap,
               "GPU: start no hyperplane before the previous one has ended");
  app.add_flag("--csv", options.csv, "Print only the times, for `hyla model wavefront`");
}

void complete(Options& options, const std::string& class_name, const Ranks& ranks) {
  for (const Problem& problem : problems)
    if (class_name == problem.name) options.problem = problem;
  if (options.iterations == 0) options.iterations = options.problem.iterations;
  if (!(options.omega > 0 && options.omega < 2))
    throw CLI::ValidationError("--omega must be between 0 and 2");
  const int cells = options.problem.points - 2;
  if (ranks.can_divide(cells)) return;
  using std::to_string;
  throw CLI::ValidationError("too many ranks: they form a grid of " + to_string(ranks.grid()[0]) + " x " +
                             to_string(ranks.grid()[1]) + ", and class " + class_name + " allows " +
                             to_string(cells / halo_layers) + " each way");
}

int run_benchmark(int argc, char** argv, const Ranks& ranks) {
  CLI::App app("The LU benchmark of the NAS Parallel Benchmarks, with Hyla");
  Options options;
  std::string class_name;
  add_flags(app, options, class_name);
  try {
    app.parse(argc, argv);
    complete(options, class_name, ranks);
  } catch (const CLI::ParseError& error) {
    if (ranks.is_first()) app.exit(error);
    return error.get_exit_code() == 0 ? 0 : 2;
  }
  const Outcome outcome = run(options, ranks);
  if (ranks.is_first()) (options.csv ? print_csv : print_report)(options, ranks, outcome);
  return passes(options, outcome) ? 0 : 1;
}

}  // namespace
}  // namespace wavefront

int main(int argc, char** argv) {
  const wavefront::Ranks ranks;
  try {
    const int status = wavefront::run_benchmark(argc, argv, ranks);
    // Before MPI ends, since mpirun then stops all ranks as soon as one exits with a failure.
    return std::cout.flush() ? status : 1;
  } catch (const std::exception& error) {
    std::cerr << std::string("wavefront: ") + error.what() + '\n';
    // The others may be waiting for this rank.
    if (ranks.count() > 1) wavefront::Ranks::abort();
    return 1;
  }
}
