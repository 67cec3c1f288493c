#include "testing/support/batch.hpp"

#include <sys/mman.h>

#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"

namespace hyla::test {
namespace {

using testing::Each;
using testing::ElementsAre;

HYLA_TYPED_SUITE(Batches);

// On both sides of every kernel's limit.
constexpr std::array<Index, 16> orders{1, 2, 3, 4, 5, 6, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129};
constexpr std::array<std::array<Index, 2>, 15> shapes{{{1, 1},
                                                       {5, 5},
                                                       {5, 3},
                                                       {3, 5},
                                                       {1, 7},
                                                       {8, 8},
                                                       {9, 9},
                                                       {32, 32},
                                                       {40, 12},
                                                       {20, 70},
                                                       {64, 64},
                                                       {128, 65},
                                                       {256, 5},
                                                       {257, 5},
                                                       {150, 130}}};

// Enough to leave a block of threads partly filled.
Index count_for(Index order) { return order <= 9 ? 67 : (order <= 33 ? 9 : 2); }

template <Scalar T>
Many<T> random_batch(Index rows, Index cols, Index count, Index seed = 0) {
  return many(count, [&](Index k) { return random_matrix<T>(rows, cols, seed + k); });
}

template <Scalar T>
BatchData<T> random_systems(Index n, Index nrhs, Index count) {
  return {random_batch<T>(n, n, count), random_batch<T>(n, nrhs, count, 1000)};
}

template <Scalar T>
Many<T> positive_batch(Index n, Index count) {
  return many(count, [&](Index k) { return positive_definite<T>(n, k); });
}

template <Scalar T>
void expect_lu_family(Way way, const BatchData<T>& in) {
  const BatchData<T> factored = run_batch(way, BatchRoutine::getrf, in);
  const BatchData<T> solved = run_batch(way, BatchRoutine::gesv, in);
  const BatchData<T> inverted = run_batch(way, BatchRoutine::getri, factored);
  for (std::size_t k = 0; k < in.a.size(); k++) {
    expect_factorization(in.a[k], factored.factors(k));
    expect_solution(in.a[k], in.b[k], {solved.factors(k), solved.b[k]});
    EXPECT_LT(inverse_residual(in.a[k], inverted.a[k]), residual_threshold);
  }
  for (const char trans : {'N', 'T', 'C'}) {
    const BatchData<T> again = run_batch(way, BatchRoutine::getrs, factored, trans);
    EXPECT_EQ(again.a, factored.a);
    EXPECT_THAT(again.info, Each(0));
    for (std::size_t k = 0; k < in.a.size(); k++)
      EXPECT_LT(solution_residual(operated(trans, in.a[k]), again.b[k], in.b[k]), residual_threshold);
  }
  EXPECT_THAT(factored.info, Each(0));
  EXPECT_THAT(inverted.info, Each(0));
}

template <Scalar T>
void expect_cholesky_family(Way way, char uplo, Index n, Index count) {
  const Many<T> whole = positive_batch<T>(n, count);
  const auto half_with = [&](const Dense<T>& a, const Dense<T>& other) {
    return Dense<T>::from(n, n,
                          [&](Index i, Index j) { return Shape{uplo}.stores(i, j) ? a(i, j) : other(i, j); });
  };
  const Dense<T> junk = random_matrix<T>(n, n, 77);
  const BatchData<T> in{many(count, [&](Index k) { return half_with(whole[k], junk); }),
                        random_batch<T>(n, 2, count)};
  for (const BatchRoutine routine : {BatchRoutine::potrf, BatchRoutine::posv}) {
    const BatchData<T> out = run_batch(way, routine, in, uplo);
    for (Index k = 0; k < count; k++) {
      expect_cholesky<T>(uplo, whole[k], {triangle_of({uplo}, out.a[k]), {}, out.info[k]});
      EXPECT_EQ(out.a[k], half_with(out.a[k], junk));
      if (routine == BatchRoutine::posv) {
        EXPECT_LT(solution_residual(whole[k], out.b[k], in.b[k]), residual_threshold);
      }
    }
  }
}

template <Scalar T>
void expect_qr_family(Way way, Index m, Index n, Index count) {
  // The diagonal keeps them well conditioned, so that solutions can be compared.
  Many<T> a = random_batch<T>(m, n, count);
  for (Dense<T>& each : a) {
    for (Index i = 0; i < std::min(m, n); i++) each(i, i) += Real<T>(2 * std::sqrt(m + n));
  }
  const BatchData<T> factored = run_batch<T>(way, BatchRoutine::geqrf, {a});
  EXPECT_THAT(factored.info, Each(0));
  for (Index k = 0; k < count; k++) expect_factorization<T>(qr_form, a[k], {factored.a[k], factored.tau[k]});
  for (const char trans : {'N', ComplexScalar<T> ? 'C' : 'T'}) {
    const Many<T> b = random_batch<T>(trans == 'N' ? m : n, 3, count, 1000);
    const BatchData<T> out = run_batch<T>(
        way, BatchRoutine::gels, {a, many(count, [&](Index k) { return room_for_gels(a[k], b[k]); })}, trans);
    EXPECT_THAT(out.info, Each(0));
    for (Index k = 0; k < count; k++) {
      const Fitted<T> expected = reference::gels(trans, a[k], b[k]);
      const Fitted<T> fit = gels_result(trans, out.a[k], out.b[k], 0);
      EXPECT_LT(distance(fit.x, expected.x, m + n), residual_threshold) << trans;
      EXPECT_LT(distance(fit.rest, expected.rest, m + n), residual_threshold) << trans;
      EXPECT_LT(distance(fit.a, expected.a, m + n), residual_threshold) << trans;
    }
  }
}

TYPED_TEST(Batches, LuFamilyPassesAtEveryOrder) {
  for (const Index n : orders) {
    SCOPED_TRACE(n);
    for_each_way([&](Way way) {
      expect_lu_family(way, random_systems<TypeParam>(n, n % 2 == 0 ? 1 : 19, count_for(n)));
    });
  }
}

TYPED_TEST(Batches, LuTakesAnyShape) {
  for (const auto& shape : shapes) {
    const Many<TypeParam> a = random_batch<TypeParam>(shape[0], shape[1], 3);
    for_each_way([&](Way way) {
      const BatchData<TypeParam> out = run_batch<TypeParam>(way, BatchRoutine::getrf, {a});
      for (Index k = 0; k < 3; k++) expect_factorization(a[k], out.factors(k));
    });
  }
}

// On the GPU a block takes each of these, where a warp takes a shorter one.
TYPED_TEST(Batches, LuOfLongColumnsPassesAndFindsTiesAndZeros) {
  using T = TypeParam;
  for (const auto& [m, n] : {std::pair<Index, Index>{512, 47}, {300, 300}, {257, 330}}) {
    const Dense<T> steps = Dense<T>::from(
        m, n, [m = m](Index i, Index j) { return (i * 7 + 5) % m >= j && j != 40 ? 1.0F : 0.0F; });
    const Many<T> a{random_matrix<T>(m, n, 1), steps};
    const Factors<T> expected = reference::getrf(steps);
    for (const Way way : {Way::row_major, ways().back()}) {
      const BatchData<T> out = run_batch<T>(way, BatchRoutine::getrf, {a});
      expect_factorization(a[0], out.factors(0));
      EXPECT_EQ(entries(out.ipiv[1]), entries(expected.ipiv));
      EXPECT_THAT(out.info, ElementsAre(0, expected.info));
      EXPECT_EQ(out.a[1], expected.lu);
    }
  }
}

// Row swaps of a triangle of ones: every step has ties, and no rounding.
TYPED_TEST(Batches, PivotsAreReferencesAlsoAmongTies) {
  using T = TypeParam;
  for (const Index n : orders) {
    const Dense<T> ones = all_ones<T>(n, n);
    const Dense<T> steps =
        Dense<T>::from(n, n, [&](Index i, Index j) { return (i * 7 + n / 2) % n >= j ? 1.0F : 0.0F; });
    const Many<T> a{ones, steps, Dense<T>(n, n),
                    Dense<T>::from(n, n, [&](Index i, Index j) { return steps(i, n - 1 - j); })};
    for_each_way([&](Way way) {
      const BatchData<T> out = run_batch<T>(way, BatchRoutine::getrf, {a});
      for (Index k = 0; k < 4; k++) {
        const Factors<T> expected = reference::getrf(a[k]);
        EXPECT_EQ(entries(out.ipiv[k]), entries(expected.ipiv)) << n << ' ' << k;
        EXPECT_EQ(out.info[k], expected.info);
        EXPECT_EQ(out.a[k], expected.lu);
      }
    });
  }
}

TYPED_TEST(Batches, CholeskyFamilyPassesAndLeavesTheOtherHalf) {
  for (const Index n : {1, 5, 9, 16, 32, 33, 64, 65, 128, 129}) {
    SCOPED_TRACE(n);
    for_each_way_and_uplo(
        [&](Way way, char uplo) { expect_cholesky_family<TypeParam>(way, uplo, n, count_for(n)); });
  }
}

TYPED_TEST(Batches, QrFamilyAgreesWithReference) {
  for (const auto& shape : shapes) {
    SCOPED_TRACE(text(shape[0], 'x', shape[1]));
    for_each_way([&](Way way) {
      expect_qr_family<TypeParam>(way, shape[0], shape[1], count_for(shape[0] + shape[1]));
    });
  }
}

TYPED_TEST(Batches, LargerMatricesPassOnBothSidesOfEachLimit) {
  const Undo tuned = with_tuning("batch_kernel_entries=300000");
  for (const Index n : {256, 257, 512, 513}) {
    // The host executor has one way for all, and is slow at these orders.
    if (n > 256 && hyla_get_backend() != HYLA_BACKEND_CUDA) break;
    SCOPED_TRACE(n);
    const Way way = n % 2 == 0 && runs_own_algorithms() ? Way::device : Way::row_major;
    expect_lu_family(way, random_systems<TypeParam>(n, 2, 1));
    for (const char uplo : {'L', 'U'}) expect_cholesky_family<TypeParam>(way, uplo, n, 1);
  }
}

TYPED_TEST(Batches, LargeMatricesGoOneByOne) {
  const Undo tuned = with_tuning("batch_kernel_entries=100");
  for_each_way([&](Way way) {
    expect_lu_family(way, random_systems<TypeParam>(40, 2, 3));
    expect_cholesky_family<TypeParam>(way, 'U', 40, 3);
    expect_qr_family<TypeParam>(way, 40, 12, 3);
  });
}

TYPED_TEST(Batches, SingularOrNanMatrixDisturbsNoOther) {
  using T = TypeParam;
  for (const Index n : {3, 7, 16, 30, 70, 135}) {
    const BatchData<T> clean{positive_batch<T>(n, 5), random_batch<T>(n, 2, 5)};
    BatchData<T> spoiled = clean;
    for (Index i = 0; i < n; i++) spoiled.a[1](i, 1) = spoiled.a[1](1, i) = 0;
    spoiled.a[3](2, 2) = NAN;
    for (const BatchRoutine routine : {BatchRoutine::gesv, BatchRoutine::posv, BatchRoutine::gels}) {
      SCOPED_TRACE(text(n, ' ', int(routine)));
      for_each_way([&](Way way) {
        const char letter = routine == BatchRoutine::posv ? 'L' : 'N';
        const BatchData<T> expected = run_batch(way, routine, clean, letter);
        const BatchData<T> out = run_batch(way, routine, spoiled, letter);
        EXPECT_THAT(out.info, ElementsAre(0, 2, 0, routine == BatchRoutine::posv ? 3 : 0, 0));
        for (const Index k : {0, 2, 4})
          EXPECT_TRUE(out.a[k] == expected.a[k] && out.b[k] == expected.b[k]) << k;
        EXPECT_TRUE(routine == BatchRoutine::gels || out.b[1] == clean.b[1]);
        EXPECT_TRUE(out.info[3] != 0 || std::isnan(one_norm(out.b[3])));
      });
    }
  }
}

TYPED_TEST(Batches, SingularFactorsAreNotInverted) {
  using T = TypeParam;
  for (const Index n : {6, 14, 70, 135}) {
    BatchData<T> factors = run_batch<T>(Way::col_major, BatchRoutine::getrf, {random_batch<T>(n, n, 3)});
    factors.a[1](4, 4) = factors.a[1](5, 5) = 0;
    for_each_way([&](Way way) {
      const BatchData<T> out = run_batch(way, BatchRoutine::getri, factors);
      EXPECT_THAT(out.info, ElementsAre(0, 5, 0));
      EXPECT_EQ(out.a[1], factors.a[1]);
    });
  }
}

TYPED_TEST(Batches, ExtremeScalesChangeNoSolution) {
  using T = TypeParam;
  for (const Index n : {4, 12, 40}) {
    const Dense<T> a = positive_definite<T>(n, 1);
    const Dense<T> b = random_matrix<T>(n, 1, 2);
    const std::array exponents{0, extreme_exponent<T>, -extreme_exponent<T>};
    const BatchData<T> in{many(3, [&](Index k) { return scaled(a, exponents[k]); }),
                          many(3, [&](Index k) { return scaled(b, exponents[k]); })};
    for (const BatchRoutine routine : {BatchRoutine::gesv, BatchRoutine::posv, BatchRoutine::gels}) {
      for_each_way([&](Way way) {
        const BatchData<T> out = run_batch(way, routine, in, routine == BatchRoutine::posv ? 'U' : 'N');
        for (const Dense<T>& x : out.b)
          EXPECT_LT(solution_residual(a, x, b), residual_threshold) << int(routine);
      });
    }
  }
}

TYPED_TEST(Batches, SubnormalPivotsGiveFiniteFactors) {
  using T = TypeParam;
  if (!runs_own_algorithms()) GTEST_SKIP() << "OpenBLAS multiplies by the reciprocals.";
  for (const Index n : {4, 12, 140, 260}) {
    const Dense<T> a = scaled(positive_definite<T>(n, 1), std::numeric_limits<Real<T>>::min_exponent - 10);
    for_each_way([&](Way way) {
      const BatchData<T> out = run_batch<T>(way, BatchRoutine::getrf, {{a}});
      EXPECT_EQ(out.info[0], 0);
      EXPECT_LE(largest_entry(lower_factor(out.a[0])), 1);
    });
  }
}

TEST(BatchCases, CountPast65535) {
  constexpr Index count = 70001;
  const BatchData<double> in{many(count,
                                  [](Index k) {
                                    return by_rows<double>({{1, double(k)}, {2, 2.0 * double(k) + 4}});
                                  }),
                             many(count, [](Index k) {
                               return by_rows<double>({{2.0 * double(k)}, {4.0 * double(k) + 4}});
                             })};
  for_each_way([&](Way way) {
    for (const BatchRoutine routine : {BatchRoutine::gesv, BatchRoutine::getrs}) {
      const BatchData<double> out = run_batch(
          way, routine, routine == BatchRoutine::gesv ? in : run_batch(way, BatchRoutine::getrf, in));
      for (Index k = 0; k < count; k++) ASSERT_THAT(entries(out.b[k]), ElementsAre(k, 1));
    }
  });
}

TEST(BatchCases, ProblemsMayShareOneFactorization) {
  const Dense<double> a = random_matrix<double>(7, 7, 1);
  const Dense<double> b = random_matrix<double>(7, 30, 2);
  const Factors<double> factors = reference::getrf(a);
  Dense<double> x = b;
  Dense<Int> info(30);
  ASSERT_EQ(hyla_dgetrs_batch(HYLA_COL_MAJOR, 'N', 7, 1, factors.lu.data(), 7, 0, factors.ipiv.data(), 0,
                              x.data(), 7, 7, 30, info.data()),
            0);
  EXPECT_LT(solution_residual(a, x, b), residual_threshold);
}

TEST(BatchCases, StridesHave64Bits) {
  constexpr Index stride = (Index{1} << 31) + 1;
  // Only the two pages that are touched take memory.
  void* const memory = mmap(nullptr, (stride + 1) * sizeof(float), PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  ASSERT_NE(memory, MAP_FAILED);
  auto* const a = static_cast<float*>(memory);
  a[0] = 4;
  a[stride] = 9;
  std::array<Int, 2> info{};
  EXPECT_EQ(hyla_spotrf_batch(HYLA_COL_MAJOR, 'L', 1, a, 1, stride, 2, info.data()), 0);
  EXPECT_EQ(std::pair(a[0], a[stride]), std::pair(2.0F, 3.0F));
  munmap(memory, (stride + 1) * sizeof(float));
}

TEST(BatchCases, EmptyProblemsSucceed) {
  EXPECT_EQ(hyla_dgesv_batch(HYLA_COL_MAJOR, 3, 1, nullptr, 3, 9, nullptr, 3, nullptr, 3, 3, 0, nullptr), 0);
  for_each_way([](Way way) {
    for (int routine = 0; routine < 8; routine++) {
      const bool hermitian =
          BatchRoutine(routine) == BatchRoutine::potrf || BatchRoutine(routine) == BatchRoutine::posv;
      EXPECT_THAT(
          run_batch(way, BatchRoutine(routine), random_systems<double>(0, 2, 3), hermitian ? 'L' : 'N').info,
          ElementsAre(0, 0, 0));
    }
    const BatchData<double> unsolved = run_batch(way, BatchRoutine::gesv, random_systems<double>(4, 0, 1));
    expect_factorization(random_matrix<double>(4, 4, 0), unsolved.factors(0));
    for (const Index rows : {0, 2}) {
      const BatchData<double> zeros{{Dense<double>(rows, 3)}, random_batch<double>(3, 1, 1)};
      const BatchData<double> out = run_batch(way, BatchRoutine::gels, zeros);
      EXPECT_THAT(out.info, ElementsAre(0));
      EXPECT_THAT(entries(out.b[0]), ElementsAre(0, 0, 0));
    }
  });
}

TEST(BatchCases, BadArgumentsAreNamed) {
  Dense<double> a(4, 8);
  Dense<Int> ipiv(8);
  Dense<Int> info(2);
  const auto factor = [&](Int lda, Index stride_a, Index stride_ipiv, Index count, Int* infos) {
    return hyla_dgetrf_batch(HYLA_COL_MAJOR, 4, 4, a.data(), lda, stride_a, ipiv.data(), stride_ipiv, count,
                             infos);
  };
  expect_error(factor(3, 16, 4, 2, info.data()), -5, "(lda) is 3");
  expect_error(factor(4, 15, 4, 2, info.data()), -6, "(stride_a) is 15, but must be at least 16");
  expect_error(factor(4, Index{1} << 62, 4, 2, info.data()), -6, "must be at most");
  expect_error(factor(4, 16, 3, 2, info.data()), -8, "(stride_ipiv) is 3");
  expect_error(factor(4, 16, 4, -1, info.data()), -9, "(count) is -1");
  expect_error(factor(4, 16, 4, 2, nullptr), -10, "(info) is a null pointer");
  expect_error(hyla_dgetri_batch(HYLA_COL_MAJOR, 4, a.data(), 4, 16, ipiv.data(), 4, 2, info.data()), -6,
               "(ipiv) holds 0");
}

}  // namespace
}  // namespace hyla::test
