// Reaches every kernel with as little work as can be, for testing/sanitize.
#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Kernels);

// Two leaves, at each height that has a kernel of its own.
TYPED_TEST(Kernels, Panels) {
  using T = TypeParam;
  const Index narrowing = by_precision<T>(1, 2, 2, 4);
  for (const auto& [m, n] : std::vector<std::pair<Index, Index>>{
           {90, 34}, {300, 34}, {2050, 34}, {8200, 34 / narrowing + 1}, {16400, 16 / narrowing + 1}}) {
    const Dense<T> a = random_matrix<T>(m, n, m);
    expect_factorization(a, getrf(ways().back(), a));
  }
}

TYPED_TEST(Kernels, SolvesAndSwaps) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(270, 270, 1);
  const Dense<T> b = random_matrix<T>(270, 2, 2);
  const Factors<T> f = reference::getrf(a);
  EXPECT_LT(solution_residual(operated('C', a), getrs(Way::row_major, 'C', f, b), b), residual_threshold);
  const Dense<T> wide = random_matrix<T>(20, 600, 3);
  const Factors<T> of_wide = getrf(ways().back(), wide);
  expect_factorization(wide, of_wide);
}

TYPED_TEST(Kernels, InversesAndNorms) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(45, 45, 1);
  EXPECT_LT(inverse_residual(a, getri(ways().back(), reference::getrf(a)).lu), residual_threshold);
  for (const char norm : {'I', 'F'})
    EXPECT_NEAR(lange(ways().back(), norm, a) / reference::lange(norm, a), 1, 1e-5);
}

}  // namespace
}  // namespace hyla::test
