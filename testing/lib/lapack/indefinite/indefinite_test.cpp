// sytrf, sytrs, sysv, sytri, sycon, lansy and their Hermitian twins.
#include "timing/routines/indefinite.hpp"
#include "testing/support/cholesky.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Indefinite);

struct Kind {
  Way way;
  char uplo;
  bool hermitian;

  template <Scalar T>
  std::string name(const char* ending) const {
    return text(hermitian && ComplexScalar<T> ? "he" : "sy", ending);
  }
  template <Scalar T>
  Dense<T> whole(Dense<T> a) const {
    for (Index i = 0; hermitian && i < a.rows(); i++) a(i, i) = std::real(a(i, i));
    return hermitian ? hermitian_of(uplo, a) : timing::symmetric_of(uplo, a);
  }
};

#define CALL_TWIN(kind, ending, ...)                                                   \
  ((kind).hermitian ? HYLA_CALL_BY(HYLA_H_ROUTINE, T, (kind).way, ending, __VA_ARGS__) \
                    : HYLA_CALL(T, (kind).way, sy##ending, __VA_ARGS__))

template <Scalar T, class Check>
void for_each_kind(Check check) {
  for_each_way_and_uplo([&](Way way, char uplo) {
    check(Kind{way, uplo, false});
    SCOPED_TRACE("Hermitian");
    if (ComplexScalar<T>) check(Kind{way, uplo, true});
  });
}

template <Scalar T>
Factors<T> sytrf(Kind kind, const Dense<T>& matrix) {
  PlacedTriangle<T> a(kind.way, {kind.uplo}, matrix);
  Placed<Int> ipiv = place_vector(kind.way, Dense<Int>(matrix.rows()));
  const Int info = CALL_TWIN(kind, trf, kind.uplo, matrix.rows(), a.data(), a.stride(), ipiv.data());
  return {a.triangle(), ipiv.read(), info};
}

// Calls call(a, lda, ipiv, b, ldb) on the factors.
template <Scalar T, class Call>
TriangleResult<T> with_factors(Kind kind, const Factors<T>& f, const Dense<T>& rhs, Call call) {
  Placed<Int> ipiv = place_vector(kind.way, f.ipiv);
  return on_triangle(kind.way, {kind.uplo}, f.lu, rhs,
                     [&](T* a, Int lda, T* b, Int ldb) { return call(a, lda, ipiv.data(), b, ldb); });
}

template <Scalar T>
Factors<T> reference_sytrf(Kind kind, const Dense<T>& a) {
  Factors<T> f{triangle_of({kind.uplo}, a), Dense<Int>(a.rows())};
  const Int n = a.rows();
  reference::call<T>(kind.name<T>("tf2").c_str(), &kind.uplo, &n, f.lu.data(), &n, f.ipiv.data(), &f.info,
                     reference::one_letter);
  return f;
}

template <Scalar T>
Dense<T> reference_sytrs(Kind kind, const Factors<T>& f, Dense<T> b) {
  const Int n = b.rows();
  const Int nrhs = b.cols();
  Int info = 0;
  reference::call<T>(kind.name<T>("trs").c_str(), &kind.uplo, &n, &nrhs, f.lu.data(), &n, f.ipiv.data(),
                     b.data(), &n, &info, reference::one_letter);
  return b;
}

template <Scalar T>
void expect_lapack_to_solve(Kind kind, const Dense<T>& a) {
  const Factors<T> f = sytrf(kind, a);
  ASSERT_EQ(f.info, 0) << hyla_last_error();
  const Dense<T> b = random_matrix<T>(a.rows(), 2, 9);
  EXPECT_LT(large_solution_residual(a, reference_sytrs(kind, f, b), b), residual_threshold) << a.rows();
}

TYPED_TEST(Indefinite, PivotsAndFactorsAreLapacks) {
  using T = TypeParam;
  const Undo tuned = with_tuning("symmetric_panel=9,symmetric_block_rows=7");
  for_each_kind<T>([](Kind kind) {
    for (const Int n : {1, 2, 3, 8, 9, 10, 33}) {
      const Dense<T> a = kind.whole(random_matrix<T>(n, n, n));
      const Factors<T> found = sytrf(kind, a);
      const Factors<T> expected = reference_sytrf(kind, a);
      ASSERT_EQ(entries(found.ipiv), entries(expected.ipiv));
      EXPECT_LT(distance(found.lu, expected.lu, n), residual_threshold) << n;
    }
  });
}

TYPED_TEST(Indefinite, LapackSolvesWithTheFactorsWhenPairsCrossEveryPanelsEdge) {
  using T = TypeParam;
  for_each_kind<T>([](Kind kind) {
    // Its pivots are pairs, but for the first. So they start at odd columns, and panels end at even ones.
    constexpr Int n = 259;
    Dense<T> a = scaled(random_matrix<T>(n, n, 1), -12);
    for (Index i = 0; i < n; i++) a(i, i) = 0;
    const auto from_start = [&](Index i) { return kind.uplo == 'L' ? i : n - 1 - i; };
    a(from_start(0), from_start(0)) = 1;
    for (Index i = 1; i <= n / 2; i++) a(from_start(i + n / 2), from_start(i)) = 1;
    a = kind.whole(a);
    expect_lapack_to_solve(kind, a);
    const std::vector<Int> ipiv = entries(sytrf(kind, a).ipiv);
    EXPECT_EQ(std::ranges::count_if(ipiv, [](Int pivot) { return pivot < 0; }), n - 1);
  });
}

// On a GPU the last is too many rows for shared memory.
TYPED_TEST(Indefinite, AnyNumberOfRowsForEachBlockWillDo) {
  using T = TypeParam;
  const bool on_gpu = hyla_get_backend() == HYLA_BACKEND_CUDA;
  for (const int rows : {1, 100, 300, 2000}) {
    const Undo tuned = with_tuning(text("symmetric_block_rows=", rows));
    const Kind kind{Way::col_major, rows % 200 == 0 ? 'L' : 'U', rows < 200};
    const Int n = on_gpu ? 2100 : 40;
    expect_lapack_to_solve(kind, kind.whole(random_matrix<T>(n, n, rows)));
  }
}

TYPED_TEST(Indefinite, SmallCasesHaveTheirKnownPivots) {
  using T = TypeParam;
  for_each_kind<T>([](Kind kind) {
    const bool lower = kind.uplo == 'L';
    EXPECT_THAT(entries(sytrf(kind, by_rows<T>({{0, 1}, {1, 0}})).ipiv), testing::Each(lower ? -2 : -1));
    const Factors<T> ones = sytrf(kind, by_rows<T>({{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}));
    EXPECT_THAT(entries(ones.ipiv), testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(ones.info, 2);
    EXPECT_EQ(sytrf(kind, Dense<T>(0, 0)).info, 0);
    // Among equal entries the first that is stored wins.
    const Dense<T> ties = Dense<T>::from(6, 6, [](Index i, Index j) { return Real<T>(i == j ? 0 : 1); });
    EXPECT_EQ(entries(sytrf(kind, ties).ipiv), entries(reference_sytrf(kind, ties).ipiv));
  });
}

TYPED_TEST(Indefinite, SolvesInvertsAndEstimatesFromLapacksFactors) {
  using T = TypeParam;
  // The factor passes through the workspace in several pieces.
  const Undo tuned = with_tuning("workspace_bytes=2000,solve_block=7,triangular_product_block=10");
  for_each_kind<T>([](Kind kind) {
    for (const Int n : {1, 2, 75}) {
      const Dense<T> a = kind.whole(random_matrix<T>(n, n, 3));
      const Dense<T> b = random_matrix<T>(n, 3, 4);
      const Factors<T> f = reference_sytrf(kind, a);
      const auto solved = with_factors(kind, f, b, [&](T* factors, Int lda, Int* ipiv, T* x, Int ldx) {
        return CALL_TWIN(kind, trs, kind.uplo, n, b.cols(), factors, lda, ipiv, x, ldx);
      });
      EXPECT_LT(solution_residual(a, solved.x, b), residual_threshold) << n;
      EXPECT_EQ(solved.a, f.lu);

      Real<T> rcond = -1;
      const auto inverted =
          with_factors(kind, f, b, [&](T* factors, Int lda, Int* ipiv, T* /*x*/, Int /*ldx*/) {
            checked(CALL_TWIN(kind, con, kind.uplo, n, factors, lda, ipiv, Real<T>(one_norm(a)), &rcond));
            return CALL_TWIN(kind, tri, kind.uplo, n, factors, lda, ipiv);
          });
      const Dense<T> inverse = kind.whole(inverted.a);
      EXPECT_LT(inverse_residual(a, inverse), residual_threshold) << n;
      EXPECT_THAT(rcond * one_norm(a) * one_norm(inverse), testing::AllOf(testing::Gt(0.99), testing::Lt(30)))
          << n;
    }
  });
}

TYPED_TEST(Indefinite, ScaledSystemsHaveTheSameSolution) {
  using T = TypeParam;
  constexpr Int n = 140;
  for_each_kind<T>([](Kind kind) {
    const Dense<T> a = kind.whole(random_matrix<T>(n, n, 5));
    const Dense<T> b = random_matrix<T>(n, 2, 6);
    // The margin leaves room for the entries' growth, and for the residual's small ones.
    for (const int exponent : {0, extreme_exponent<T>, 10 - extreme_exponent<T>}) {
      const auto solved =
          with_factors(kind, Factors<T>{scaled(a, exponent), Dense<Int>(n)}, scaled(b, exponent),
                       [&](T* matrix, Int lda, Int* ipiv, T* x, Int ldx) {
                         return CALL_TWIN(kind, sv, kind.uplo, n, 2, matrix, lda, ipiv, x, ldx);
                       });
      EXPECT_EQ(solved.info, 0);
      EXPECT_LT(solution_residual(a, solved.x, b), residual_threshold) << exponent;
    }
  });
}

TYPED_TEST(Indefinite, ASingularMatrixIsReportedAndNothingIsLost) {
  using T = TypeParam;
  constexpr Int n = 20;
  for_each_kind<T>([](Kind kind) {
    const Dense<T> full = random_matrix<T>(n, n, 7);
    const Dense<T> a = kind.whole(
        Dense<T>::from(n, n, [&](Index i, Index j) { return i % 8 == 5 || j % 8 == 5 ? T{} : full(i, j); }));
    const Dense<T> b = random_matrix<T>(n, 1, 8);
    const Factors<T> f = reference_sytrf(kind, a);
    const auto solved =
        with_factors(kind, Factors<T>{a, f.ipiv}, b, [&](T* matrix, Int lda, Int* ipiv, T* x, Int ldx) {
          return CALL_TWIN(kind, sv, kind.uplo, n, 1, matrix, lda, ipiv, x, ldx);
        });
    EXPECT_EQ(solved.info, f.info);
    EXPECT_EQ(solved.x, b);
    Real<T> rcond = -1;
    const auto inverted =
        with_factors(kind, f, b, [&](T* factors, Int lda, Int* ipiv, T* /*x*/, Int /*ldx*/) {
          checked(CALL_TWIN(kind, con, kind.uplo, n, factors, lda, ipiv, Real<T>{1}, &rcond));
          return CALL_TWIN(kind, tri, kind.uplo, n, factors, lda, ipiv);
        });
    EXPECT_EQ(rcond, 0);
    EXPECT_EQ(inverted.info, f.info);
    EXPECT_EQ(inverted.a, f.lu);
  });
}

TYPED_TEST(Indefinite, NanAndInfinityShowAndLeaveValidPivots) {
  using T = TypeParam;
  constexpr Int n = 140;
  const Undo unchecked = with_nan_check(false);
  if (!runs_own_algorithms()) GTEST_SKIP();
  for_each_kind<T>([](Kind kind) {
    for (const Real<T> bad : {Real<T>(NAN), Real<T>(INFINITY)}) {
      for (const auto& [i, j] : {std::pair(0, 0), std::pair(90, 30), std::pair(n - 1, n - 2)}) {
        Dense<T> a = kind.whole(random_matrix<T>(n, n, 1));
        a(i, j) = a(j, i) = bad;
        const Factors<T> f = sytrf(kind, a);
        EXPECT_FALSE(std::isfinite(largest_entry(f.lu)));
        EXPECT_TRUE(f.info > 0 || !std::isnan(bad));
        EXPECT_THAT(entries(f.ipiv),
                    testing::Each(testing::AllOf(testing::Ne(0), testing::Ge(-n), testing::Le(n))));
      }
    }
  });
}

TYPED_TEST(Indefinite, AnInfinitePenaltyHoldsItsUnknownAtZero) {
  using T = TypeParam;
  constexpr Real<T> penalty = INFINITY;
  const Dense<T> a = by_rows<T>({{penalty, -1, 0, 0}, {-1, 2, -1, 0}, {0, -1, 2, -1}, {0, 0, -1, penalty}});
  if (!runs_own_algorithms()) GTEST_SKIP();
  for_each_kind<T>([&](Kind kind) {
    const auto solved = with_factors(kind, Factors<T>{a, Dense<Int>(4)}, by_rows<T>({{1}, {1}, {1}, {1}}),
                                     [&](T* matrix, Int lda, Int* ipiv, T* x, Int ldx) {
                                       return CALL_TWIN(kind, sv, kind.uplo, 4, 1, matrix, lda, ipiv, x, ldx);
                                     });
    EXPECT_EQ(solved.info, 0);
    EXPECT_LT(distance(solved.x, by_rows<T>({{0}, {1}, {1}, {0}}), 4), residual_threshold);
  });
}

TEST(IndefinitePivots, ThatSytrfCannotHaveWrittenAreRefused) {
  Dense<double> a = identity<double>(3);
  Dense<double> b(3);
  const auto solve = [&](std::array<Int, 3> ipiv) {
    return hyla_dsytrs(HYLA_COL_MAJOR, 'L', 3, 1, a.data(), 3, ipiv.data(), b.data(), 3);
  };
  expect_error(solve({1, 0, 3}), -7, "holds 0 at index 1");
  expect_error(solve({-4, -4, 3}), -7, "holds -4 at index 0");
  expect_error(solve({-2, -2, -3}), -7, "equal pairs");
  expect_error(solve({-2, 2, -2}), -7, "equal pairs");
}

TYPED_TEST(Indefinite, NormsAreThoseOfTheWholeMatrix) {
  using T = TypeParam;
  for_each_kind<T>([](Kind kind) {
    for (const Int n : {1, 300}) {
      const Dense<T> stored = scaled(random_matrix<T>(n, n, 2), extreme_exponent<T>);
      PlacedTriangle<T> a(kind.way, {kind.uplo}, stored);
      for (const char norm : {'M', '1', 'I', 'F'}) {
        const auto call = [&](auto first, auto symmetric, auto hermitian) {
          return (kind.hermitian ? hermitian : symmetric)(first, norm, kind.uplo, n, a.data(), a.stride());
        };
        const Real<T> found = kind.way == Way::device
                                  ? call(nullptr, HYLA_ROUTINE(T, hyla_device_, lansy),
                                         by_precision<T>(hyla_device_slansy, hyla_device_dlansy,
                                                         hyla_device_clanhe, hyla_device_zlanhe))
                                  : call(layout_of(kind.way), HYLA_ROUTINE(T, hyla_, lansy),
                                         by_precision<T>(hyla_slansy, hyla_dlansy, hyla_clanhe, hyla_zlanhe));
        EXPECT_NEAR(found / reference::lange(norm, kind.whole(stored)), 1,
                    residual_threshold * n * unit_roundoff<T>)
            << norm << n;
      }
    }
  });
}

}  // namespace
}  // namespace hyla::test
