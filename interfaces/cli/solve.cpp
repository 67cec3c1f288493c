#include "cli/solve.hpp"

#include <cerrno>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <optional>

#include "cli/matrix_market.hpp"
#include "timing/device_copy.hpp"
#include "timing/residuals.hpp"

namespace hyla::cli {
namespace {

using Complex = std::complex<double>;

template <Scalar T>
struct Solution {
  Dense<T> factors;
  Dense<T> x;
  Int info = 0;
  double milliseconds = 0;
};

template <Scalar T, class Gesv>
Solution<T> solve_with(Gesv gesv, const Dense<T>& a, const Dense<T>& b) {
  Solution<T> solution{a, b};
  Dense<Int> ipiv(a.rows());
  const auto start = std::chrono::steady_clock::now();
  solution.info = gesv(HYLA_COL_MAJOR, a.rows(), b.cols(), solution.factors.data(), a.stride(), ipiv.data(),
                       solution.x.data(), b.stride());
  solution.milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  return solution;
}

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
  std::ofstream file(path);
  write_matrix_market(file, x);
  file.close();
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

template <Scalar T>
void solve_and_report(const SolveOptions& options, const Dense<T>& a, const std::optional<Dense<T>>& given,
                      std::ostream& out) {
  const Int n = a.rows();
  if (a.cols() != n)
    throw std::runtime_error(text(options.a_path, " is ", n, " x ", a.cols(), ", but must be square"));
  if (given && given->rows() != n) {
    throw std::runtime_error(text(options.b_path, " has ", given->rows(), " rows, but the matrix has ", n));
  }
  require_memory(2.0 * sizeof(T) * double(a.size() + (given ? given->size() : 0)),
                 "solving and checking this system");
  const Dense<T> b = given ? *given : product(a, Dense<T>::from(n, 1, [](Index, Index) { return 1.0; }));
  out << std::setprecision(3) << "system     " << n << " x " << n
      << (ComplexScalar<T> ? " complex, " : " real, ")
      << (given ? text(b.cols(), " right-hand side", b.cols() == 1 ? "" : "s")
                : "b = A times a vector of ones")
      << std::endl;

  const auto gesv = HYLA_ROUTINE(T, hyla_, gesv);
  const double first_milliseconds = options.compare ? solve_with(gesv, a, b).milliseconds : 0;
  Solution<T> solution = solve_with(gesv, a, b);
  if (checked(solution.info) > 0) throw std::runtime_error(hyla_last_error());
  out << "ran on     " << describe_route(hyla_last_route()) << '\n';

  const double residual = large_solution_residual(a, solution.x, b);
  out << "residual   " << residual << " (scaled; passes below " << residual_threshold << ")\n";
  if (!(residual < residual_threshold)) {
    throw std::runtime_error(
        "the solution fails the residual check: the data overflows, or pivots grew too far");
  }
  double rcond = 0;
  checked(HYLA_ROUTINE(T, hyla_, gecon)(HYLA_COL_MAJOR, '1', n, solution.factors.data(), a.stride(),
                                        one_norm(a), &rcond));
  solution.factors = Dense<T>();
  out << "condition  " << 1 / rcond
      << (rcond < unit_roundoff<T> ? " (singular to working precision: X may have no correct digit)\n"
                                   : "\n");

  out << std::fixed << "time       " << solution.milliseconds << " ms";
  if (options.compare) {
    out << " (the first call, with start-up: " << first_milliseconds << " ms)\n"
        << "CPU time   " << solve_with(HYLA_LAPACKE(T, gesv), a, b).milliseconds << " ms ("
        << hyla_lapack_description() << ')';
  }
  out << '\n';
  if (!options.output_path.empty()) write_solution(options.output_path, solution.x);
}

Dense<Complex> as_complex(AnyMatrix matrix) {
  if (auto* complex = std::get_if<Dense<Complex>>(&matrix)) return std::move(*complex);
  const auto& real = std::get<Dense<double>>(matrix);
  return Dense<Complex>::from(real.rows(), real.cols(), [&](Index i, Index j) { return real(i, j); });
}

AnyMatrix random_system(Index n) {
  require_memory(16 * double(n) * double(n), text("solving and checking a system of order ", n));
  return random_matrix<double>(n, n, 1);
}

}  // namespace

void solve(const SolveOptions& options, std::ostream& out) {
  AnyMatrix a =
      options.random_order > 0 ? random_system(options.random_order) : read_matrix_market(options.a_path);
  std::optional<AnyMatrix> b;
  if (!options.b_path.empty()) b = read_matrix_market(options.b_path);

  const auto is_real = [](const AnyMatrix& matrix) { return std::holds_alternative<Dense<double>>(matrix); };
  if (is_real(a) && (!b || is_real(*b))) {
    solve_and_report<double>(options, std::get<0>(a),
                             b ? std::optional(std::get<0>(std::move(*b))) : std::nullopt, out);
  } else {
    solve_and_report<Complex>(options, as_complex(std::move(a)),
                              b ? std::optional(as_complex(std::move(*b))) : std::nullopt, out);
  }
}

}  // namespace hyla::cli
