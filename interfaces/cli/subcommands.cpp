#include "cli/subcommands.hpp"

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/matrix_market.hpp"
#include "cli/model/model.hpp"
#include "cli/model/model_wavefront.hpp"
#include "cli/model/wavefront_runs.hpp"
#include "cli/output_file.hpp"
#include "cli/run.hpp"
#include "cli/solve/solve.hpp"
#include "cli/time.hpp"
#include "cli/tune.hpp"
#include "core/tuning_file.hpp"

namespace hyla::cli {
namespace {

const CLI::Range positive(1, std::numeric_limits<int>::max());

// An unset shell variable gives an empty name, which must not pass for an option that was left out.
const CLI::Validator file_name([](std::string& name) { return name.empty() ? "the file name is empty" : ""; },
                               "FILE");

void protect_inputs(const char* flag, const std::string& output, const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    if (would_replace(output, input))
      throw CLI::ValidationError(flag, text("writing ", output, " would replace the input ", input));
  }
}

void print_machine(std::ostream& out) {
  const char* gpu = hyla_gpu_description();
  if (gpu == nullptr && why_no_gpu().starts_with("HYLA_")) throw std::runtime_error(why_no_gpu());
  out << "Hyla               " << hyla_version() << '\n'
      << "GPU                " << (gpu != nullptr ? gpu : why_no_gpu()) << '\n'
      << "CPU library        " << hyla_lapack_description() << std::endl;
}

void print_settings(std::ostream& out) {
  const auto variable = [](const char* name, const char* unset) {
    const char* value = secure_getenv(name);
    return value != nullptr && *value != 0 ? value : unset;
  };
  out << "HYLA_BACKEND       " << std::array{"auto", "cuda", "host", "lapack"}.at(hyla_get_backend()) << '\n'
      << "HYLA_DEVICE        " << (hyla_get_device() < 0 ? "the current one" : text(hyla_get_device()))
      << '\n'
      << "HYLA_BLAS_DEVICES  " << variable("HYLA_BLAS_DEVICES", "the same") << '\n'
      << "HYLA_MEMORY_LIMIT  "
      << (hyla_get_memory_limit() == 0 ? "none" : text(hyla_get_memory_limit(), " bytes")) << '\n'
      << "HYLA_LOG           " << variable("HYLA_LOG", "off") << '\n'
      << "HYLA_TUNING        " << variable("HYLA_TUNING", "none") << '\n';
  const SavedTuning& saved = saved_tuning();
  out << "Tuning file        " << saved.path
      << (!saved.found ? ": not there" : (saved.damage.empty() ? ": in use" : ": damaged")) << '\n';
}

void add_solve(CLI::App& app, SolveOptions& options) {
  CLI::App* command =
      app.add_subcommand("solve", "Solve A X = B from Matrix Market files, by least squares if need be");
  auto* matrix = command->add_option("A", options.a_path, "The matrix")->check(file_name);
  command->add_option("B", options.b_path, "The right-hand sides; by default A times a vector of ones")
      ->check(file_name);
  command
      ->add_option("-o,--output", options.output_path, "Write X to this file, or with - to standard output")
      ->check(file_name);
  command->add_option("--random", options.random_order, "Solve a random system of this order instead")
      ->check(positive)
      ->excludes(matrix);
  command->add_option("--subject-to", options.constraint_paths, "Two files, C and D: the constraints C X = D")
      ->check(file_name)
      ->expected(2)
      ->allow_extra_args(false);
  command->add_flag("--compare", options.compare, "Time a warm call, and the system's LAPACK beside it");
  command->callback([&] {
    if (options.a_path.empty() && options.random_order == 0) throw CLI::RequiredError("A or --random");
    if (options.output_path == "-") return solve(options, std::cerr);
    protect_inputs("--output", options.output_path, {options.a_path, options.b_path});
    protect_inputs("--output", options.output_path, options.constraint_paths);
    solve(options, std::cout);
  });
}

void run_timing(const TimeOptions& options) {
  try {
    timing::check_options(options);
  } catch (const std::invalid_argument& error) {
    throw CLI::ValidationError(error.what());
  }
  for (const std::string& routine : options.routines) {
    const double entry_bytes = routine[0] == 's' ? 4 : (routine[0] == 'z' ? 16 : 8);
    for (const std::string& name : options.sizes) {
      const timing::Size size = timing::parse_size(name);
      const double entries =
          double(size.rows) * size.cols + double(std::max(size.rows, size.cols)) * options.nrhs;
      const double count = routine.ends_with("_batch") ? std::max(1, options.count) : 1;
      require_memory(2 * entry_bytes * entries * count, text("timing ", routine, " at ", name));
    }
  }
  print_machine(options.csv ? std::cerr : std::cout);
  print_times(options, std::cout);
}

void add_time(CLI::App& app, TimeOptions& options) {
  CLI::App* command = app.add_subcommand("time", "Time Hyla, cuSOLVER and the system's LAPACK side by side");
  const std::vector<std::string> contenders(timing::contender_names.begin(), timing::contender_names.end());
  command->add_option("ROUTINE", options.routines, "One or more routines")
      ->delimiter(',')
      ->transform(CLI::IsMember(timing::known_routines(), CLI::ignore_case));
  command->add_option("--sizes", options.sizes, "Orders N, or shapes MxN")
      ->delimiter(',')
      ->capture_default_str();
  command->add_option("--with", options.contenders, "Only these contenders")
      ->delimiter(',')
      ->check(CLI::IsMember(contenders));
  command->add_option("--tuning", options.tunings, "Time Hyla under each of these values of HYLA_TUNING");
  command->add_option("--count", options.count, "Problems in a batch; by default about 2^27 entries")
      ->check(positive);
  command->add_option("--nrhs", options.nrhs, "Right-hand sides, or columns that ormqr multiplies")
      ->check(positive)
      ->capture_default_str();
  command->add_option("--uplo", options.uplo, "The triangle: L or U")
      ->transform(CLI::IsMember({"L", "U"}, CLI::ignore_case))
      ->capture_default_str();
  command->add_option("--condition", options.condition, "Use matrices with about this condition number")
      ->check(CLI::Range(1.0, 1e300));
  command->add_flag("--values-only", options.values_only, "No singular vectors or eigenvectors");
  command->add_flag("--row-major", options.row_major, "The layout for lapack and hyla-host");
  command->add_option("--offset", options.offset, "Start A this many entries into its device memory")
      ->check(CLI::Range(0, 1024));
  command->add_flag("--no-gemm", options.no_gemm, "Leave out gemm_%, which takes seconds to measure");
  command->add_option("--runs", options.runs, "Timed runs, at least; the median counts")
      ->check(positive)
      ->capture_default_str();
  command->add_flag("--csv", options.csv, "Print CSV");
  command->add_option("--plot", options.plot_path, "Draw the results in this SVG file")->check(file_name);
  command->add_option("--suite", options.suite, "CULA's published table; ROUTINE and --sizes narrow it")
      ->check(CLI::IsMember({"cula"}))
      ->excludes("--with", "--tuning");
  command->callback([&options, command] {
    if (!options.suite.empty()) {
      const timing::Options suite = cula_suite();
      if (options.routines.empty()) options.routines = suite.routines;
      if (command->count("--sizes") == 0) options.sizes = suite.sizes;
      if (command->count("--runs") == 0) options.runs = suite.runs;
      options.contenders = suite.contenders;
    }
    if (options.routines.empty()) throw CLI::RequiredError("ROUTINE or --suite");
    run_timing(options);
  });
}

void add_tune(CLI::App& app, TuneOptions& options) {
  CLI::App* command =
      app.add_subcommand("tune", "Measure this machine's crossovers and block sizes, and save them");
  command->add_option("--size", options.size, "The order at which blocks are compared")
      ->check(CLI::Range(32, 65536))
      ->capture_default_str();
  command->callback([&] {
    require_memory(2.0 * sizeof(double) * options.size * options.size, text("tuning at ", options.size));
    tune(options, std::cout);
  });
}

// CLI::Range lets NaN pass.
CLI::Validator number_from(const std::string& least) {
  const auto complaint = [least](std::string& word) {
    double value = 0;
    return CLI::detail::lexical_cast(word, value) && value >= std::stod(least) && value <= 1e12
               ? ""
               : "must be a number from " + least + " to 1e12";
  };
  return {complaint, least == "0" ? "NONNEGATIVE" : "POSITIVE"};
}

void add_wavefront_model(CLI::App& model, WavefrontModelOptions& options) {
  CLI::App* command =
      model.add_subcommand("wavefront", "Model the NAS LU example's pipelined sweeps instead");
  command->option_defaults()->always_capture_default(false)->delimiter(0);
  command->add_option("--fit", options.fit_path, "Fit each machine's costs to the runs in this CSV file")
      ->check(file_name);
  command->add_option("--check", options.check_path, "Compare the model with the runs in this CSV file")
      ->check(file_name);
  command->add_option("--plot", options.plot_path, "Draw the projection in this SVG file")->check(file_name);
  command
      ->add_option("--ranks", options.ranks_on_node,
                   "Ranks on a node; by default the most that were fitted, or 1")
      ->check(CLI::Range(1, most_ranks_on_node));
  command->add_option("--depth", options.depth, "Layers in a block; by default the best")->check(positive);
  for (int c = 0; c < pipeline::cost_count; c++) {
    const pipeline::Cost& cost = pipeline::costs[c];
    command->add_option(cost.flag, options.costs[c], cost.meaning)
        ->check(number_from("0"))
        ->default_str(text(cost.assumed));
  }
  command->option_defaults()->always_capture_default()->delimiter(',');
  command->add_option("--network", options.network.bandwidth, "A node's bandwidth, in GB/s")
      ->check(number_from("1e-6"));
  command
      ->add_option("--latency", options.network.latency,
                   "What the network adds to a message, in microseconds")
      ->check(number_from("0"));
  command->add_option("--sizes", options.sizes, "Points along each axis")
      ->check(CLI::Range(4, largest_wavefront_size));
  command->add_option("--nodes", options.nodes, "Project each size to these numbers of nodes")
      ->check(CLI::Range(1, 1000000));
  command->callback([&] {
    if (!model.parse_order().empty()) throw CLI::ValidationError("flags must come after 'wavefront'");
    protect_inputs("--plot", options.plot_path, {options.fit_path, options.check_path});
    print_wavefront_model(options, std::cout);
  });
}

void add_model(CLI::App& app, ModelOptions& options, WavefrontModelOptions& wavefront_options) {
  CLI::App* command = app.add_subcommand("model", "Predict HPL's rate on one node, and project it to many");
  command->option_defaults()->always_capture_default()->delimiter(',');
  const CLI::Validator figure = number_from("1e-6");
  command->add_option("--sizes", options.sizes, "HPL's N on one node")->check(positive);
  command->add_option("--block", options.block, "HPL's NB")->check(positive);
  command->add_option("--grid", options.grid, "P and Q on one node")->check(positive);
  command->add_option("--gemm", options.gemm, "Resident DGEMM of a node's GPUs, in TFLOP/s")->check(figure);
  command->add_option("--link", options.link, "PCIe, in GB/s each way")->check(figure);
  command->add_option("--update", options.update, "How fast the cores add results to the matrix, in GB/s")
      ->check(figure);
  command->add_option("--cpu", options.cpu, "One rank's rate on a panel, in GFLOP/s")->check(figure);
  auto* swap =
      command->add_option("--swap", options.swap, "How fast one rank swaps rows, in GB/s")->check(figure);
  command->add_option("--fit", options.fit, "N and GFLOP/s of a run on one node, from which --swap follows")
      ->expected(2)
      ->check(figure)
      ->excludes(swap);
  command->add_option("--network", options.network, "A node's bandwidth, in GB/s")->check(figure);
  command->add_option("--latency", options.latency, "A message's latency, in microseconds")->check(figure);
  command->add_option("--nodes", options.nodes, "Project the last size to these numbers of nodes")
      ->check(CLI::Range(1, 1000000));
  add_wavefront_model(*command, wavefront_options);
  command->callback([&options, command] {
    if (command->get_subcommands().empty()) print_model(options, std::cout);
  });
}

}  // namespace
}  // namespace hyla::cli

int hyla_subcommands(int argc, char** argv) {
  using namespace hyla;
  using namespace hyla::cli;
  // A limit on file sizes is then an error like a full disk, and leaves nothing behind.
  std::signal(SIGXFSZ, SIG_IGN);
  CLI::App app("Hyla: LAPACK's routines on NVIDIA GPUs", "hyla");
  app.set_version_flag("--version", hyla_version());
  app.require_subcommand(0, 1);
  app.add_subcommand("info", "Show the GPU, the CPU's library and the settings")->callback([] {
    print_machine(std::cout);
    print_settings(std::cout);
  });
  SolveOptions solve_options;
  add_solve(app, solve_options);
  TimeOptions time_options;
  add_time(app, time_options);
  TuneOptions tune_options;
  add_tune(app, tune_options);
  ModelOptions model_options;
  WavefrontModelOptions wavefront_options;
  add_model(app, model_options, wavefront_options);
  // Only for the help: main has already taken it.
  app.add_subcommand("run", run_summary);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (!app.get_subcommands().empty()) return 0;
  std::cerr << app.help();
  return 2;
}
