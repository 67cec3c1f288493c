#include "testing/support/cholesky.hpp"

namespace hyla::test {
namespace {

// Refinement at every size, and on the GPU every update as a split product.
template <class T>
class Mixed : public testing::Test {
  Undo forced_ = with_tuning(
      "mixed_from=0,split_from=0,split_thinnest=1,cholesky_fused_rows=1,cholesky_last_panel=1,hermitian_"
      "strip=128");
};
using Doubles = testing::Types<double, std::complex<double>>;
TYPED_TEST_SUITE(Mixed, Doubles, );

template <Scalar T>
struct Refined {
  Dense<T> a;
  Dense<Int> ipiv;
  Dense<T> x;
  Int iter;
  Int info;
};

#define MIXED_ROUTINE(T, prefix, name) by_precision<T>(0, prefix##ds##name, 0, prefix##zc##name)

// `kind` is uplo, or 'G' for gesv.
template <Scalar T>
Refined<T> refine(Way way, char kind, const Dense<T>& matrix, const Dense<T>& rhs) {
  Placed<T> b(way, rhs);
  Placed<T> x(way, Dense<T>(rhs.rows(), rhs.cols()));
  Refined<T> out{{}, {}, {}, 99, 0};
  if (kind == 'G') {
    Placed<T> a(way, matrix);
    Placed<Int> ipiv = place_vector(way, Dense<Int>(matrix.rows()));
    out.info = HYLA_CALL_BY(MIXED_ROUTINE, T, way, gesv, rhs.rows(), rhs.cols(), a.data(), a.stride(),
                            ipiv.data(), b.data(), b.stride(), x.data(), x.stride(), &out.iter);
    out.a = a.read();
    out.ipiv = ipiv.read();
  } else {
    PlacedTriangle<T> a(way, {kind}, matrix);
    out.info = HYLA_CALL_BY(MIXED_ROUTINE, T, way, posv, kind, rhs.rows(), rhs.cols(), a.data(), a.stride(),
                            b.data(), b.stride(), x.data(), x.stride(), &out.iter);
    out.a = a.triangle();
  }
  EXPECT_EQ(b.read(), rhs);
  out.x = x.read();
  return out;
}

// LAPACK's contract. Returns iter.
template <Scalar T>
Int expect_solved(Way way, char kind, const Dense<T>& a, const Dense<T>& b) {
  const Refined<T> out = refine(way, kind, a, b);
  EXPECT_EQ(out.info, 0) << hyla_last_error();
  EXPECT_LT(solution_residual(a, out.x, b), residual_threshold);
  if (out.iter >= 0) {
    EXPECT_EQ(out.a, kind == 'G' ? a : triangle_of({kind}, a));
    EXPECT_TRUE(pivots_in_range(out.ipiv, a.rows()));
  } else if (kind == 'G') {
    expect_factorization<T>(a, {out.a, out.ipiv});
  } else {
    expect_cholesky<T>(kind, a, {out.a, {}, 0});
  }
  return out.iter;
}

template <class Check>
void for_each_way_and_kind(Check check) {
  for_each_way_and_uplo(check);
  for_each_way([&](Way way) { check(way, 'G'); });
}

auto between(Int least, Int most) { return testing::AllOf(testing::Ge(least), testing::Le(most)); }

TYPED_TEST(Mixed, RefinesInAFewStepsAsReferenceDoes) {
  using T = TypeParam;
  for (const auto& sizes : std::vector<std::array<Index, 2>>{{9, 1}, {37, 5}, {650, 1}}) {
    const Int n = Int(sizes[0]);
    const Dense<T> a = with_condition<T>(n, 100, true);
    const Dense<T> b = random_matrix<T>(n, sizes[1], 2);
    const Int nrhs = b.cols();
    Factors<T> f{a, Dense<Int>(n)};
    Dense<T> x = b;
    Dense<T> work(3 * n, n + nrhs);
    Int iter = 0;
    const auto call = [&](auto... rest) {
      reference::call<T>(ComplexScalar<T> ? "cgesv" : "sgesv", &n, &nrhs, f.lu.data(), &n, f.ipiv.data(),
                         b.data(), &n, x.data(), &n, work.data(), work.data() + work.size() / 3, rest...,
                         &iter, &f.info);
    };
    ComplexScalar<T> ? call(work.data() + work.size() / 3 * 2) : call();
    for_each_way_and_kind([&](Way way, char kind) {
      EXPECT_THAT(expect_solved(way, kind, a, b), between(1, iter + 1));
      EXPECT_LT(distance(refine(way, kind, a, b).x, x, Index{100} * n), residual_threshold);
    });
  }
}

TYPED_TEST(Mixed, IsRightAtEveryConditionNumber) {
  using T = TypeParam;
  const Dense<T> b = random_matrix<T>(200, 2, 2);
  for (const double condition : {1e3, 1e5, 1e7, 1e8, 1e10, 1e13, 1e15}) {
    SCOPED_TRACE(condition);
    for_each_way_and_kind([&](Way way, char kind) {
      const Int iter = expect_solved(way, kind, with_condition<T>(200, condition, kind != 'G'), b);
      EXPECT_TRUE(condition > 1e5 || iter > 0) << iter;
      EXPECT_TRUE(condition < 1e13 || iter == -31 || iter == -3) << iter;
    });
  }
}

// Single precision holds A's last entry as 1 + 2^-23, which makes each plain step gain only a third.
TYPED_TEST(Mixed, GmresFinishesWherePlainRefinementCrawls) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "LAPACK has no GMRES.";
  const Dense<T> a = by_rows<T>({{1, 1}, {1, 1 + 0.51 * 0x1p-23}});
  for_each_way([&](Way way) {
    EXPECT_THAT(expect_solved(way, 'G', a, by_rows<T>({{1}, {0.3}})), between(2, 6));
  });
}

TYPED_TEST(Mixed, SaysWhyItFellBack) {
  using T = TypeParam;
  const Dense<T> a = positive_definite<T>(20, 1);
  const Dense<T> b = random_matrix<T>(20, 2, 2);
  for_each_way_and_kind([&](Way way, char kind) {
    EXPECT_EQ(expect_solved(way, kind, scaled(a, 140), b), -2);
    EXPECT_EQ(expect_solved(way, kind, a, scaled(b, 140)), -2);
    EXPECT_EQ(expect_solved(way, kind, by_rows<T>({{1, 1}, {1, 1 + 1e-12}}), by_rows<T>({{1}, {2}})), -3);
    if (!runs_own_algorithms()) return;
    EXPECT_THAT(expect_solved(way, kind, scaled(a, -700), scaled(b, -800)), between(1, 3));
  });
  if (!runs_own_algorithms()) return;
  const Undo usual = with_tuning("mixed_from=1000");
  for_each_way_and_kind([&](Way way, char kind) { EXPECT_EQ(expect_solved(way, kind, a, b), -1); });
}

TYPED_TEST(Mixed, ReportsBreakdownInDoubleAndTakesEmptyOrZeroData) {
  using T = TypeParam;
  for_each_way_and_kind([&](Way way, char kind) {
    const Refined<T> out = refine(way, kind, by_rows<T>({{1, 1}, {1, 1}}), by_rows<T>({{1}, {2}}));
    EXPECT_EQ(std::pair(out.iter, out.info), std::pair(-3, 2));
    EXPECT_EQ(refine(way, kind, Dense<T>(0, 0), Dense<T>(0, 1)).iter, 0);
    EXPECT_EQ(expect_solved(way, kind, positive_definite<T>(5, 1), Dense<T>(5, 0)), -1);
    EXPECT_EQ(expect_solved(way, kind, positive_definite<T>(5, 1), Dense<T>(5, 1)), 0);
  });
}

// The solution overflows single precision, so LAPACK's residual is NaN.
TYPED_TEST(Mixed, NanResidualFailsTheStoppingTest) {
  using T = TypeParam;
  const Dense<T> a = by_rows<T>({{1, 1e-25, 0}, {1e-25, 1e-30, 0}, {0, 0, 1}});
  for_each_way_and_kind([&](Way way, char kind) {
    expect_solved(way, kind, a, by_rows<T>({{1}, {1e30}, {1}}));
  });
}

TYPED_TEST(Mixed, WithoutRoomForSingleFactorsSolvesInDouble) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "The system's LAPACK has no memory limit.";
  const Dense<T> a = positive_definite<T>(400, 1);
  const Dense<T> b = random_matrix<T>(400, 1, 2);
  const Undo small_tiles = with_tuning("mixed_from=0,stream_tile=32");
  for_each_way([&](Way way) {
    expect_solved(way, 'G', a, b);
    const std::size_t bytes = a.size() * sizeof(T) / 3;
    const Undo limited =
        way == Way::device ? with_spare_memory(bytes) : with_spare_memory_in_host_call(bytes);
    EXPECT_EQ(expect_solved(way, 'G', a, b), -1);
  });
}

TEST(MixedArguments, AreNamed) {
  Dense<double> a(2, 4);
  Dense<Int> ipiv(3);
  expect_error(
      hyla_dsgesv(HYLA_COL_MAJOR, 2, 1, a.data(), 2, ipiv.data(), &a(0, 2), 2, &a(0, 3), 1, &ipiv(2)), -10,
      "hyla_dsgesv: argument 10 (ldx)");
  expect_error(hyla_dsposv(HYLA_COL_MAJOR, 'L', 2, 1, a.data(), 2, &a(0, 2), 2, &a(0, 3), 2, nullptr), -11,
               "(iter) is a null pointer");
}

}  // namespace
}  // namespace hyla::test
