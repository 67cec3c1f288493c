#include "blas/solve.hpp"
#include "blas/triangular_product.hpp"
#include "lapack/cholesky/cholesky.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/generalized_eigen/generalized.hpp"
#include "lapack/generalized_eigen/steps.hpp"
#include "lapack/symmetric_eigen/solver.hpp"
#include "lapack/symmetric_eigen/steep_reduction.hpp"

namespace hyla {
namespace {

// A B that is far from the identity can grade the reduced matrix steeply. If so, this makes it tridiagonal on
// the CPU. `diagonals` has room for two rows.
template <Scalar T>
std::optional<SteepReduction<T>> reduce_if_steep(Stream& stream, Uplo uplo, Matrix<T> a,
                                                 Matrix<T> diagonals) {
  const Index order = a.rows;
  if (order < 3) return std::nullopt;
  const Matrix<T> shifted = seen_as(Uplo::lower, uplo, a).block({1, order}, {0, order - 1}).stored;
  clear(stream, diagonals);
  copy(stream, Part::all, diagonal_of(a), diagonals.row_block({0, 1}));
  copy(stream, Part::all, diagonal_of(shifted), diagonals.block({1, 2}, {0, order - 1}));
  if (!may_be_steep<T>(uplo, packed(fetch_all(stream, packed(diagonals.data, 2 * order)).data(), 2, order)))
    return std::nullopt;

  const std::vector<T> entries = fetch_all(stream, a);
  const Matrix<const T> whole = packed(entries.data(), order, order);
  const auto is_finite = [&](Matrix<const T> each) {
    bool finite = true;
    for_each_entry(part_of(uplo), each,
                   [&](Index i, Index j) { finite &= std::isfinite(rough_size(each(i, j))); });
    return finite;
  };
  if (!is_finite(whole) || !is_steep<T>(uplo, {whole})) return std::nullopt;
  SteepReduction<T> reduction(uplo, {whole});
  const Matrix<const T> tridiagonal = reduction.tridiagonal().stored;
  if (!is_finite(tridiagonal)) return std::nullopt;
  // The other triangle is the caller's.
  std::vector<T> merged = entries;
  for_each_entry(part_of(uplo), whole, [&](Index i, Index j) { merged[i + j * order] = tridiagonal(i, j); });
  stream.copy_now<T>(packed(merged.data(), order, order), a);
  return reduction;
}

}  // namespace

template <Scalar T>
GeneralizedOutcome decompose_generalized(Executor& executor, GeneralizedProblem<T> problem, Int* count,
                                         Int* info) {
  Stream& stream = executor.main();
  const Index order = problem.a.rows;
  if (order == 0) {
    if (count != nullptr) stream.store(0, count);
    stream.store(0, info);
    return {0};
  }
  const auto solver = solver_for<T>(executor, problem);
  const StandardForm<T> standard_form(executor, order);
  const Buffer<T> diagonals(stream, 2, problem.may_wait ? order : 0);
  const Buffer<Int> minor(stream, 1);
  const auto report_indefinite = [&] {
    for_each_index(stream, steps::ReportIndefinite{minor.data(), Int(order), info});
    if (count != nullptr) stream.store_if(minor.data(), 0, count);
  };

  factor_cholesky(executor, problem.uplo, problem.b, minor.data());
  if (problem.may_wait && stream.fetch(minor.data()) != 0) {
    report_indefinite();
    return {};
  }
  standard_form.reduce(problem.pencil, problem.uplo, problem.a, problem.b);
  auto steep =
      problem.may_wait ? reduce_if_steep(stream, problem.uplo, problem.a, diagonals.view()) : std::nullopt;
  const Index found = solver->decompose(info);
  const Matrix<T> vectors = problem.vectors.col_block({0, std::min(found, problem.vectors.cols)});
  if (steep) {
    std::vector<T> on_host = fetch_all(stream, vectors);
    steep->transform({packed(on_host.data(), vectors.rows, vectors.cols)});
    stream.copy_now<T>(packed(on_host.data(), vectors.rows, vectors.cols), vectors);
  }

  // x = L y for the third pencil, and else inv(L)^H y.
  const bool multiplies = problem.pencil == Pencil::b_a_x;
  const Op op = multiplies == (problem.uplo == Uplo::lower) ? Op::none : Op::adjoint;
  const Triangle<T> factor{problem.b, problem.uplo, Diagonal::stored, op};
  multiplies ? multiply_triangular(stream, Side::left, factor, vectors)
             : solve_triangular(stream, Side::left, factor, vectors);

  constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
  fill(stream, Part::all, nan, nan, problem.values.row_block({0, found}), minor.data());
  fill(stream, Part::all, nan, nan, vectors, minor.data());
  if (count != nullptr) stream.store(Int(found), count);
  report_indefinite();
  return {found, steep.has_value()};
}

#define INSTANTIATE(letter, T) \
  template GeneralizedOutcome decompose_generalized(Executor&, GeneralizedProblem<T>, Int*, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
