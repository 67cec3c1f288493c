// geqrt and gemqrt.
#include "testing/support/qr.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Geqrt);

TYPED_TEST(Geqrt, FactorsAndProductsAreLapacksForAnyBlock) {
  using T = TypeParam;
  // Some blocks are narrower than the workspace, and some wider.
  const Undo tuned = with_tuning("qr_block=8,qr_widest_panel=16");
  for (const auto& sizes :
       std::vector<std::array<Int, 3>>{{1, 1, 1}, {50, 41, 1}, {50, 41, 5}, {50, 41, 37}, {35, 60, 35}}) {
    const Int m = sizes[0];
    const Int n = sizes[1];
    const Int nb = sizes[2];
    const Int k = std::min(m, n);
    const Dense<T> matrix = random_matrix<T>(m, n, 1);
    Dense<T> v = matrix;
    Dense<T> triangles(nb, k);
    Dense<T> work(nb, m + n);
    Int info = 0;
    reference::call<T>("geqrt", &m, &n, &nb, v.data(), &m, triangles.data(), &nb, work.data(), &info);
    for_each_way([&](Way way) {
      SCOPED_TRACE(text(m, " x ", n, " in blocks of ", nb));
      Placed<T> a(way, matrix);
      Placed<T> t(way, random_matrix<T>(nb, k, 2));
      checked(HYLA_CALL(T, way, geqrt, m, n, nb, a.data(), a.stride(), t.data(), t.stride()));
      EXPECT_LT(distance(a.read(), v, m), residual_threshold);
      EXPECT_LT(distance(t.read(), triangles, m), residual_threshold);
      for (const char side : {'L', 'R'}) {
        for (const char trans : {'N', adjoint_letter<T>}) {
          const Int rows = side == 'L' ? m : 3;
          const Int cols = side == 'L' ? 3 : m;
          Dense<T> expected = random_matrix<T>(rows, cols, 3);
          Placed<T> c(way, expected);
          checked(HYLA_CALL(T, way, gemqrt, side, trans, rows, cols, k, nb, a.data(), a.stride(), t.data(),
                            t.stride(), c.data(), c.stride()));
          Dense<T> more_work(nb, 4);
          reference::call<T>("gemqrt", &side, &trans, &rows, &cols, &k, &nb, v.data(), &m, triangles.data(),
                             &nb, expected.data(), &rows, more_work.data(), &info, reference::one_letter,
                             reference::one_letter);
          EXPECT_LT(distance(c.read(), expected, m), residual_threshold) << side << trans;
        }
      }
    });
  }
}

}  // namespace
}  // namespace hyla::test
