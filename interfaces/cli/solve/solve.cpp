#include "cli/solve/solve.hpp"

#include <iomanip>
#include <iostream>

#include "cli/matrices/matrix_market.hpp"
#include "cli/matrices/memory.hpp"
#include "cli/output_file.hpp"
#include "cli/solve/system.hpp"

namespace hyla::cli {
namespace {

using Complex = std::complex<double>;

std::string describe_route(const std::string& route) {
  if (route == "host") return "the CPU, by Hyla's host executor";
  if (route != "lapack") return text("the GPU: ", route, ", ", hyla_gpu_description());
  const std::string cpu = "the CPU, by the system's LAPACK: ";
  if (hyla_get_backend() == HYLA_BACKEND_LAPACK) return cpu + "HYLA_BACKEND=lapack";
  if (hyla_gpu_description() == nullptr) return cpu + why_no_gpu();
  return cpu + "too small to gain from the GPU, or too large for it; HYLA_LOG=1 says which";
}

template <Scalar T>
void write_solution(const std::string& path, const Dense<T>& x) {
  if (path == "-") return write_matrix_market(std::cout, x);
  write_whole_file(path, [&](std::ostream& file) { write_matrix_market(file, x); });
}

template <Scalar T>
void check_shapes(const SolveOptions& options, const System<T>& system) {
  const auto& [a, b, c, d] = system;
  const auto require = [](const std::string& path, Int count, const char* things, Int wanted,
                          const char* other) {
    if (count != wanted)
      throw std::runtime_error(text(path, " has ", count, ' ', things, ", but ", other, " has ", wanted));
  };
  require(options.b_path, b.rows(), "rows", a.rows(), "the matrix");
  if (options.constraint_paths.empty()) return;
  const std::string& c_path = options.constraint_paths[0];
  require(c_path, c.cols(), "columns", a.cols(), "the matrix");
  require(options.constraint_paths[1], d.rows(), "rows", c.rows(), c_path.c_str());
  require(options.constraint_paths[1], d.cols(), "columns", b.cols(), "the right-hand side");
  if (c.rows() > a.cols())
    throw std::runtime_error(
        text(c_path, " has ", c.rows(), " constraints, which is too many for ", a.cols(), " unknowns"));
  if (c.rows() > 0 && a.rows() < a.cols() - c.rows()) {
    throw std::runtime_error(
        text(a.rows(), " equations and ", c.rows(), " constraints are too few for ", a.cols(), " unknowns"));
  }
}

template <Scalar T>
void describe(const System<T>& system, bool b_is_given, std::ostream& out) {
  const auto counted = [](Int count, const char* thing) {
    return text(count, ' ', thing, count == 1 ? "" : "s");
  };
  out << "system     " << system.a.rows() << " x " << system.a.cols()
      << (ComplexScalar<T> ? " complex, " : " real, ")
      << (b_is_given ? counted(system.b.cols(), "right-hand side") : "b = A times a vector of ones");
  if (system.is_constrained()) out << ", " << counted(system.c.rows(), "constraint");
  if (!system.is_square()) out << (system.is_consistent() ? ": least norm" : ": least squares");
  out << std::endl;
}

template <Scalar T>
void solve_and_report(const SolveOptions& options, const System<T>& system, std::ostream& out) {
  check_shapes(options, system);
  require_memory(2.0 * sizeof(T) *
                     (double(system.a.size() + system.c.size()) +
                      double(std::max(system.a.rows(), system.a.cols())) * system.b.cols()),
                 "solving and checking this system");
  describe(system, !options.b_path.empty(), out << std::setprecision(3));

  const double first_milliseconds = options.compare ? system.solve(Solver::hyla).milliseconds : 0;
  Solution<T> solution = system.solve(Solver::hyla);
  if (checked(solution.info) > 0) {
    // LAPACK's name for the constraints' matrix is B.
    const char* dependent = solution.info == 1
                                ? "the constraints repeat or contradict each other"
                                : "the equations and the constraints together do not determine X";
    throw std::runtime_error(system.is_constrained() ? dependent : hyla_last_error());
  }
  out << "ran on     " << describe_route(hyla_last_route()) << '\n';

  const double rcond = system.reciprocal_condition(solution);
  solution.factors = Dense<T>();
  out << "condition  " << 1 / rcond << " (after equilibration)\n";
  if (rcond < unit_roundoff<T>) {
    throw std::runtime_error(
        text(system.is_square() ? "the matrix is singular" : "the system lacks full rank",
             " to working precision, so X would have no correct digit"));
  }

  const double residual = system.residual(solution.x);
  out << "residual   " << residual << " (scaled; passes below " << residual_threshold << ")\n";
  if (!(residual < residual_threshold)) {
    throw std::runtime_error(
        "the solution fails the residual check: the data overflows, or pivots grew too far");
  }
  if (!system.is_consistent())
    out << "misfit     " << system.misfit(solution.x) << " (the root of the sum of squares of B - A X)\n";

  out << std::fixed << "time       " << solution.milliseconds << " ms";
  if (options.compare) {
    out << " (the first call, with start-up: " << first_milliseconds << " ms)\n"
        << "CPU time   " << system.solve(Solver::lapacke).milliseconds << " ms (" << hyla_lapack_description()
        << ')';
  }
  out << '\n';
  if (!options.output_path.empty()) write_solution(options.output_path, solution.x);
}

template <Scalar T>
Dense<T> as(AnyMatrix matrix) {
  if (auto* same = std::get_if<Dense<T>>(&matrix)) return std::move(*same);
  const auto& real = std::get<Dense<double>>(matrix);
  return Dense<T>::from(real.rows(), real.cols(), [&](Index i, Index j) { return real(i, j); });
}

// A, B, C and D.
using Files = std::array<AnyMatrix, 4>;

template <Scalar T>
System<T> system_of(Files files, bool b_is_given) {
  System<T> system{as<T>(std::move(files[0])), as<T>(std::move(files[1])), as<T>(std::move(files[2])),
                   as<T>(std::move(files[3]))};
  if (!b_is_given)
    system.b = product(system.a, Dense<T>::from(system.a.cols(), 1, [](Index, Index) { return 1.0; }));
  return system;
}

AnyMatrix random_system(Index n) {
  require_memory(16 * double(n) * double(n), text("solving and checking a system of order ", n));
  return random_matrix<double>(n, n, 1);
}

}  // namespace

void solve(const SolveOptions& options, std::ostream& out) {
  Files files;
  files[0] =
      options.random_order > 0 ? random_system(options.random_order) : read_matrix_market(options.a_path);
  const bool b_is_given = !options.b_path.empty();
  if (b_is_given) files[1] = read_matrix_market(options.b_path);
  for (std::size_t i = 0; i < options.constraint_paths.size(); i++)
    files.at(2 + i) = read_matrix_market(options.constraint_paths[i]);

  const auto is_real = [](const AnyMatrix& matrix) { return std::holds_alternative<Dense<double>>(matrix); };
  if (std::all_of(files.begin(), files.end(), is_real)) {
    solve_and_report(options, system_of<double>(std::move(files), b_is_given), out);
  } else {
    solve_and_report(options, system_of<Complex>(std::move(files), b_is_given), out);
  }
}

}  // namespace hyla::cli
