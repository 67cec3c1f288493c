// A host call that reads its input from one array and writes its results to another.
#include "c/lu_arguments.hpp"
#include "c/svd_arguments.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

View<const double> column_major(const Dense<double>& a) { return {packed(a.data(), a.rows(), a.cols())}; }

template <class In>
Int run_checked(In& in) {
  static constexpr CallFacts facts{"test", 'd'};
  Call call(facts);
  return call.run([&] { return routines::run_on_host(call, in); });
}

void expect_solve_to_keep_its_input(Int n) {
  const Dense<double> a = random_matrix<double>(n, n, 1);
  const Dense<double> b = random_matrix<double>(n, 2, 2);
  // A is read row by row, and its factors are written column by column.
  const Dense<double> a_by_rows = operated('T', a);
  const View<const double> a_source = transposed_if(true, column_major(a_by_rows));
  const View<const double> b_source = column_major(b);
  Factors<double> factors{Dense<double>(n, n), Dense<Int>(n)};
  Dense<double> x(n, 2);
  auto in = routines::Gesv<double>::gesv(HYLA_COL_MAJOR, n, 2, factors.lu.data(), n, factors.ipiv.data(),
                                         x.data(), n);
  in.a.input_elsewhere = &a_source;
  in.b.input_elsewhere = &b_source;
  ASSERT_EQ(run_checked(in), 0) << hyla_last_error();
  expect_factorization(a, factors);
  EXPECT_LT(solution_residual(a, x, b), residual_threshold);
  EXPECT_EQ(a_by_rows, operated('T', a));
  EXPECT_EQ(b, random_matrix<double>(n, 2, 2));
}

TEST(InputElsewhere, SolveLeavesItWhole) { expect_solve_to_keep_its_input(150); }

TEST(InputElsewhere, SolveOutOfCoreLeavesItWhole) {
  const Undo small_tiles = with_tuning("stream_tile=16");
  // The first call makes the staging ring, which the limit must not count.
  expect_solve_to_keep_its_input(300);
  const Undo limited = with_spare_memory_in_host_call(300 * 150 * sizeof(double));
  expect_solve_to_keep_its_input(300);
}

TEST(InputElsewhere, SvdDoesNotDestroyIt) {
  constexpr Int m = 60;
  constexpr Int n = 40;
  const Dense<double> a = random_matrix<double>(m, n, 1);
  const View<const double> source = column_major(a);
  Dense<double> scratch(m, n);
  Decomposed<double> found{Dense<double>(n), Dense<double>(m, n), Dense<double>(n, n)};
  auto in = routines::Gesvd<double>::gesdd(HYLA_COL_MAJOR, 'S', m, n, scratch.data(), m, found.values.data(),
                                           found.u.data(), m, found.vt.data(), n);
  in.a.input_elsewhere = &source;
  ASSERT_EQ(run_checked(in), 0) << hyla_last_error();
  EXPECT_EQ(a, random_matrix<double>(m, n, 1));
  expect_svd(a, found, reference::singular_values(a));
}

}  // namespace
}  // namespace hyla::test
