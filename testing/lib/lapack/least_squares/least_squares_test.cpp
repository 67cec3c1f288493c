// gels and gglse.
#include "testing/support/qr.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Gels);
HYLA_TYPED_SUITE(Gglse);

// The rows below the solution have the residual's norms.
template <Scalar T>
void expect_residual_norms(const Dense<T>& a, const Dense<T>& b, const Fitted<T>& fit) {
  const Dense<T> r = add_product(b, T{-1}, a, fit.x);
  for (Index j = 0; j < b.cols(); j++) {
    const auto length = [&](const Dense<T>& of) {
      return reference::lange('F', block(of, {0, of.rows()}, {j, j + 1}));
    };
    const double size = length(b) + one_norm(a) * length(fit.x);
    EXPECT_NEAR(length(fit.rest), length(r), residual_threshold * size * unit_roundoff<T>);
  }
}

// xQRT16 if the system is consistent, and xQRT17 if not.
template <Scalar T>
void expect_fit(const Dense<T>& a, const Dense<T>& b, const Fitted<T>& fit) {
  ASSERT_EQ(fit.info, 0) << hyla_last_error();
  if (a.rows() <= a.cols()) {
    EXPECT_LT(solution_residual(a, fit.x, b), residual_threshold);
  } else {
    EXPECT_LT(least_squares_residual(a, fit.x, b), residual_threshold);
    expect_residual_norms(a, b, fit);
  }
}

TYPED_TEST(Gels, AllFourCasesGiveReferencesSolutionAndFactors) {
  using T = TypeParam;
  for (const auto& [m, n, nrhs] : std::vector<std::array<Index, 3>>{
           {1, 1, 1}, {3, 5, 2}, {5, 3, 2}, {330, 150, 3}, {150, 330, 3}, {90, 20, 300}}) {
    const Dense<T> a = random_matrix<T>(m, n, 1);
    for (const char trans : {'N', adjoint_letter<T>}) {
      SCOPED_TRACE(text(trans, ' ', m, " x ", n));
      const Dense<T> b = random_matrix<T>(trans == 'N' ? m : n, nrhs, 2);
      const Fitted<T> expected = reference::gels(trans, a, b);
      for_each_way([&](Way way) {
        const Fitted<T> fit = gels(way, trans, a, b);
        expect_fit(operated(trans, a), b, fit);
        EXPECT_LT(distance(fit.x, expected.x, a.rows() + a.cols()), residual_threshold);
        EXPECT_LT(distance(fit.a, expected.a, a.rows() + a.cols()), residual_threshold);
      });
    }
  }
}

TYPED_TEST(Gels, PassesUpToAConditionNumberOfOneOverEpsilon) {
  using T = TypeParam;
  for (const auto& [m, n] : std::vector<std::pair<Index, Index>>{{140, 140}, {500, 60}, {60, 500}}) {
    const Dense<T> a = ill_conditioned<T>(m, n, 1 / unit_roundoff<T>);
    for (const Dense<T>& b : {random_matrix<T>(m, 2, 2), product(a, random_matrix<T>(n, 2, 3))}) {
      expect_fit(a, b, gels(ways().back(), 'N', a, b));
    }
  }
}

TYPED_TEST(Gels, UnderdeterminedSystemGetsTheLeastNorm) {
  using T = TypeParam;
  for_each_way([&](Way way) {
    EXPECT_LT(distance(gels(way, 'N', by_rows<T>({{1, 1}}), by_rows<T>({{2}})).x, by_rows<T>({{1}, {1}}), 1),
              residual_threshold);
  });
}

TYPED_TEST(Gels, NoEquationsOrOnlyZerosGiveZero) {
  using T = TypeParam;
  for (const Index m : {0, 6}) {
    for_each_way([&](Way way) {
      const Fitted<T> fit = gels(way, 'N', Dense<T>(m, 4), random_matrix<T>(m, 2, 1));
      EXPECT_EQ(fit.info, 0);
      EXPECT_EQ(fit.x, Dense<T>(4, 2));
    });
  }
}

TYPED_TEST(Gels, ZeroColumnIsReported) {
  using T = TypeParam;
  for (const Int zero : {1, 70, 150}) {
    Dense<T> a = random_matrix<T>(200, 150, 1);
    std::fill_n(&a(0, zero - 1), a.rows(), T{});
    for_each_way([&](Way way) {
      const Fitted<T> fit = gels(way, 'N', a, random_matrix<T>(200, 1, 2));
      expect_error(fit.info, zero, "rank");
      EXPECT_TRUE(std::isfinite(largest_entry(fit.x)));
      EXPECT_EQ(gels(way, 'N', operated('T', a), random_matrix<T>(150, 1, 2)).info, zero);
    });
  }
}

TYPED_TEST(Gels, DataNearOverflowOrUnderflowGivesTheSameSolution) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(90, 40, 1);
  for (const char trans : {'N', adjoint_letter<T>}) {
    const Dense<T> b = random_matrix<T>(trans == 'N' ? 90 : 40, 2, 2);
    const Fitted<T> expected = reference::gels(trans, a, b);
    for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
      for_each_way([&](Way way) {
        const Fitted<T> fit = gels(way, trans, scaled(a, exponent), scaled(b, exponent));
        EXPECT_LT(distance(fit.x, expected.x, 90), residual_threshold);
        const Fitted<T> of_scaled_b = gels(way, trans, a, scaled(b, exponent));
        EXPECT_LT(distance(scaled(of_scaled_b.x, -exponent), expected.x, 90), residual_threshold);
        // LAPACK leaves the residual's rows scaled.
        if (!runs_own_algorithms()) return;
        EXPECT_LT(distance(scaled(fit.rest, -exponent), expected.rest, 90), residual_threshold);
      });
    }
  }
}

TEST(TallGels, NeedsNoMemoryOfTheOrderOfRowsSquared) {
  const Dense<float> a = random_matrix<float>(600000, 2, 1);
  const Dense<float> b = random_matrix<float>(600000, 24, 2);
  const Undo limited = with_spare_memory(std::size_t{256} << 20);
  // On the device interface, which cannot go out of core instead.
  const Fitted<float> fit = gels(ways().back(), 'N', a, b);
  ASSERT_EQ(fit.info, 0) << hyla_last_error();
  EXPECT_LT(least_squares_residual(a, fit.x, b), residual_threshold);
  EXPECT_LT(distance(fit.x, reference::gels('N', a, b).x, a.rows()), residual_threshold);
}

TYPED_TEST(Gglse, GivesReferencesSolutionFromNoConstraintsToAll) {
  using T = TypeParam;
  for (const auto& [m, n, p] : std::vector<std::array<Index, 3>>{{1, 1, 0},
                                                                 {6, 4, 2},
                                                                 {6, 4, 0},
                                                                 {6, 4, 4},
                                                                 {0, 3, 3},
                                                                 {3, 7, 5},
                                                                 {300, 170, 40},
                                                                 {150, 210, 140}}) {
    SCOPED_TRACE(text(m, ", ", n, ", ", p));
    const Constrained<T> problem = random_constrained<T>(m, n, p);
    const Fitted<T> expected = reference::gglse(problem);
    for_each_way([&, order = m + n](Way way) {
      const Fitted<T> fit = gglse(way, problem);
      ASSERT_EQ(fit.info, 0) << hyla_last_error();
      EXPECT_LT(solution_residual(problem.b, fit.x, problem.d), residual_threshold);
      EXPECT_LT(distance(fit.x, expected.x, order), residual_threshold);
      EXPECT_LT(distance(fit.a, expected.a, order), residual_threshold);
      expect_residual_norms(problem.a, problem.c, fit);
    });
  }
}

// As xLSETS: the data is consistent, so both residuals are small whatever the condition numbers.
TYPED_TEST(Gglse, PassesWhenIllConditioned) {
  using T = TypeParam;
  const Dense<T> a = ill_conditioned<T>(200, 100, 1 / unit_roundoff<T>);
  const Dense<T> b = ill_conditioned<T>(30, 100, 1 / unit_roundoff<T>);
  const Dense<T> x = random_matrix<T>(100, 1, 1);
  const Fitted<T> fit = gglse<T>(ways().back(), {a, b, product(a, x), product(b, x)});
  ASSERT_EQ(fit.info, 0);
  EXPECT_LT(solution_residual(b, fit.x, product(b, x)), residual_threshold);
  expect_residual_norms(a, product(a, x), fit);
}

TYPED_TEST(Gglse, LackOfRankIsOneForBAndTwoForBoth) {
  using T = TypeParam;
  Constrained<T> zero_constraint = random_constrained<T>(9, 6, 3);
  for (Index j = 0; j < 6; j++) zero_constraint.b(1, j) = 0;
  Constrained<T> zero_model = random_constrained<T>(9, 6, 3);
  zero_model.a = Dense<T>(9, 6);
  for_each_way([&](Way way) {
    expect_error(gglse(way, zero_constraint).info, 1, "rows of B are dependent");
    expect_error(gglse(way, zero_model).info, 2, "rank");
  });
}

TYPED_TEST(Gglse, DataNearOverflowOrUnderflowGivesTheSameSolution) {
  using T = TypeParam;
  const Constrained<T> plain = random_constrained<T>(6, 4, 2);
  const Dense<T> expected = reference::gglse(plain).x;
  constexpr int largest = std::numeric_limits<Real<T>>::max_exponent - 3;
  // The system's LAPACK overflows here, so `auto` does not use it.
  const Undo backend = with_backend(runs_own_algorithms() ? hyla_get_backend() : HYLA_BACKEND_AUTO);
  for (const int e : {largest, -extreme_exponent<T>}) {
    const Constrained<T> extreme{scaled(plain.a, e), scaled(plain.b, e), scaled(plain.c, e),
                                 scaled(plain.d, e)};
    for (const Way way : {Way::col_major, Way::row_major})
      EXPECT_LT(distance(gglse(way, extreme).x, expected, 6), residual_threshold);
  }
}

}  // namespace
}  // namespace hyla::test
