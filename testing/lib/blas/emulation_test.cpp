// Emulated products, entry by entry against exact ones.
#include <gmock/gmock.h>

#include <cstring>
#include <random>

#include "blas/emulation/guard.hpp"
#include "cli/matrices/exact_product.hpp"
#include "testing/support/checks.hpp"
#include "testing/support/log.hpp"
#include "testing/support/scopes.hpp"

namespace hyla::test {
namespace {

using testing::HasSubstr;
using testing::Not;

template <Scalar T>
class Emulation : public testing::Test {
 protected:
  void SetUp() override {
    if (!runs_own_algorithms()) GTEST_SKIP() << "the system's LAPACK has no device interface";
  }
};
TYPED_TEST_SUITE(Emulation, Precisions, );

template <class Check>
void for_each_form(Check check) {
  for (int portable = hyla_get_backend() == HYLA_BACKEND_CUDA ? 0 : 1; portable < 2; portable++) {
    SCOPED_TRACE(portable == 1 ? "portable" : "the card's own form");
    const Undo forced = with_tuning(text("emulation=2,emulation_portable=", portable));
    check();
  }
}

// Leaves room for blocks of 256 x 256 x 128, in the portable form.
template <Scalar T>
[[nodiscard]] Undo with_smallest_blocks() {
  return with_tuning(text("emulation_bytes=", emulation::Format<T>::planes * 600000));
}

// alpha a b + beta c, with the factors stored as `ops` says.
template <Scalar T>
Dense<T> gemm(const Dense<T>& a, const Dense<T>& b, const std::string& ops = "NN", T alpha = 1, T beta = 0,
              const Dense<T>& start = {}) {
  const Dense<T> stored_a = operated(ops[0], a);
  const Dense<T> stored_b = operated(ops[1], b);
  const DeviceCopy<T> x(stored_a);
  const DeviceCopy<T> y(stored_b);
  Placed<T> c(Way::device,
              beta != T{0} ? start : Dense<T>::from(a.rows(), b.cols(), [](Index, Index) { return NAN; }));
  checked(HYLA_ROUTINE(T, hyla_device_, gemm)(nullptr, ops[0], ops[1], a.rows(), b.cols(), a.cols(), alpha,
                                              x.data(), stored_a.stride(), y.data(), stored_b.stride(), beta,
                                              c.data(), c.stride()));
  return c.read();
}

// In units of eps |A||B|. Of a large result, a sample.
template <Scalar T>
double worst_error(const Dense<T>& c, const Dense<T>& a, const Dense<T>& b) {
  double worst = 0;
  for (Index e = 0; e<c.size(); e += c.size()> 5000 ? 211 : 1) {
    const Index i = e % c.rows();
    const Index j = e / c.rows();
    worst = worse(worst, ExactEntry<T>(a, i, b, j).error_of(c(i, j)));
  }
  return worst;
}

template <Scalar T>
void expect_bounded_error(const Dense<T>& a, const Dense<T>& b) {
  for (const char* ops : {"NN", "CN", "NT"})
    EXPECT_LE(worst_error(gemm(a, b, ops), a, b), std::sqrt(a.cols())) << ops;
}

template <Scalar T, class Factor>
Dense<T> times_entrywise(const Dense<T>& a, Factor factor) {
  return Dense<T>::from(a.rows(), a.cols(),
                        [&](Index i, Index j) { return a(i, j) * Real<T>(factor(i, j)); });
}

template <Scalar T>
bool same_bits(const Dense<T>& a, const Dense<T>& b) {
  return std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0;
}

// Native sums of so many positive terms are off by several eps, so this also shows that the guard accepts
// them.
TYPED_TEST(Emulation, SumsAreRoundedOnlyOnce) {
  using T = TypeParam;
  const auto positive = [](Index rows, Index cols, int seed) {
    return Dense<T>::from(rows, cols,
                          [&](Index i, Index j) { return random_entry<T>(i + j * rows, seed) + Real<T>(2); });
  };
  const Dense<T> a = positive(35, 2000, 1);
  const Dense<T> b = positive(2000, 19, 2);
  for_each_form([&] {
    for (const char* ops : {"NN", "TC"}) EXPECT_LT(worst_error(gemm(a, b, ops), a, b), 1.2) << ops;
  });
}

TYPED_TEST(Emulation, RandomDataHasSmallerErrorsThanNativeArithmetic) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(40, 1024, 1);
  const Dense<T> b = random_matrix<T>(1024, 30, 2);
  const Dense<T> by_the_system = product(a, b);
  for_each_form([&] { EXPECT_LT(worst_error(gemm(a, b), a, b), worst_error(by_the_system, a, b)); });
}

TYPED_TEST(Emulation, ProductsOfSmallIntegersAreExact) {
  using T = TypeParam;
  const auto whole = [](Dense<T> a) {
    const auto parts = parts_of(packed(a.data(), a.size()));
    for (Index i = 0; i < parts.rows; i++)
      parts(i, 0) = std::round(parts(i, 0) * (sizeof(Real<T>) == 4 ? 100 : 1e6F));
    return a;
  };
  const Dense<T> a =
      whole(times_entrywise(random_matrix<T>(20, 300, 1), [](Index i, Index) { return i != 3; }));
  const Dense<T> b = whole(random_matrix<T>(300, 20, 2));
  for_each_form([&] { EXPECT_EQ(worst_error(gemm(a, b), a, b), 0); });
}

TYPED_TEST(Emulation, BlocksAndWeightsOfEveryKindAreRight) {
  using T = TypeParam;
  std::vector<std::array<Index, 3>> shapes{{1, 1, 64}, {530, 3, 130}, {5, 270, 300}, {131, 40, 129}};
  if (hyla_get_backend() == HYLA_BACKEND_CUDA)
    shapes.insert(shapes.end(), {{2100, 900, 700}, {260, 300, 9000}});
  const T odd = random_entry<T>(0, 7);
  const std::array<std::pair<T, T>, 4> weights{{{1, 0}, {-1, 1}, {odd, -2}, {0.5, odd}}};
  for_each_form([&] {
    int turn = 0;
    for (const auto [m, n, k] : shapes) {
      for (const char* ops : {"NN", "CN", "NC", "TT", "NT"}) {
        const auto [alpha, beta] = weights.at(turn % weights.size());
        SCOPED_TRACE(text(ops, ' ', m, " x ", n, ", alpha ", alpha, ", beta ", beta));
        const Undo blocks =
            turn++ % 2 == 0 ? with_smallest_blocks<T>() : with_tuning("emulation_block_depth=1000");
        // The guard refuses one group of rows, and one of columns.
        const Dense<T> a =
            times_entrywise(random_matrix<T>(m, k, 1), [](Index i, Index l) { return i != 130 || l == 0; });
        const Dense<T> b =
            times_entrywise(random_matrix<T>(k, n, 2), [](Index l, Index j) { return j != 257 || l == 1; });
        const Dense<T> start = random_matrix<T>(m, n, 3);
        const T weight = beta;
        const auto weighted = Dense<T>::from(m, n, [&](Index i, Index j) { return weight * start(i, j); });
        EXPECT_LT(distance(gemm(a, b, ops, alpha, beta, start), add_product(weighted, alpha, a, b),
                           Index(std::sqrt(k))),
                  residual_threshold);
      }
    }
  });
}

TYPED_TEST(Emulation, HermitianUpdatesKeepToTheirTriangle) {
  using T = TypeParam;
  const Index n = hyla_get_backend() == HYLA_BACKEND_CUDA ? 700 : 260;
  constexpr Index k = 100;
  const Dense<T> a =
      times_entrywise(random_matrix<T>(n, k, 1), [](Index i, Index l) { return i != 130 || l == 0; });
  const Dense<T> b = random_matrix<T>(n, k, 2);
  const Dense<T> start = random_matrix<T>(n, n, 3);
  const auto check = [&](char uplo, char trans, bool doubled, T alpha) {
    SCOPED_TRACE(text(uplo, trans, doubled ? " her2k" : " herk"));
    const DeviceCopy<T> x(operated(trans, a));
    const DeviceCopy<T> y(operated(trans, b));
    const Int ld = trans == 'N' ? n : k;
    Placed<T> c(Way::device, start);
    checked(doubled ? HYLA_H_ROUTINE(T, hyla_device_, r2k)(nullptr, uplo, trans, n, k, alpha, x.data(), ld,
                                                           y.data(), ld, 1, c.data(), c.stride())
                    : HYLA_H_ROUTINE(T, hyla_device_, rk)(nullptr, uplo, trans, n, k, std::real(alpha),
                                                          x.data(), ld, 1, c.data(), c.stride()));
    Dense<T> expected = add_product(start, alpha, a, operated('C', doubled ? b : a));
    if (doubled) expected = add_product(expected, conjugate_of(alpha), b, operated('C', a));
    const Dense<T> result = c.read();
    for_each_entry(uplo == 'L' ? Part::strictly_upper : Part::strictly_lower, packed(expected.data(), n, n),
                   [&](Index i, Index j) { ASSERT_EQ(result(i, j), expected(i, j) = start(i, j)); });
    for (Index i = 0; i < n; i++) {
      EXPECT_EQ(std::imag(result(i, i)), 0);
      expected(i, i) = std::real(expected(i, i));
    }
    EXPECT_LT(distance(result, expected, Index(std::sqrt(k))), residual_threshold);
  };
  for_each_form([&] {
    check('L', 'N', false, -1);
    for (const char uplo : {'L', 'U'}) {
      // Blocks that are wider than tall, so that a triangle leaves out some of their columns.
      const Undo wide = with_tuning(text("emulation_bytes=", emulation::Format<T>::planes * 1200000));
      check(uplo, 'N', false, 1);
    }
    const Undo blocks = with_smallest_blocks<T>();
    check('U', 'C', false, 0.5);
    check('L', 'C', true, random_entry<T>(0, 4));
    if (n > 300) check('U', 'N', true, -1);
  });
}

TYPED_TEST(Emulation, BadlyScaledDataKeepsItsDigits) {
  using T = TypeParam;
  constexpr Index k = 200;
  const Dense<T> a = random_matrix<T>(12, k, 1);
  const Dense<T> b = random_matrix<T>(k, 10, 2);
  for_each_form([&] {
    for (const double huge : {10.0, 1e3, 1e6, 1e12}) {
      SCOPED_TRACE(text("an entry of ", huge, " in each row, whose partner is 0"));
      expect_bounded_error(times_entrywise(a, [&](Index, Index l) { return l == 5 ? huge : 1; }),
                           times_entrywise(b, [](Index l, Index) { return l != 5; }));
    }
    for (const double step : {0.99, 0.95, 0.8}) {
      SCOPED_TRACE(text("graded by ", step));
      expect_bounded_error(times_entrywise(a, [&](Index, Index l) { return std::pow(step, l); }),
                           times_entrywise(b, [&](Index l, Index) { return std::pow(step, k - l); }));
      expect_bounded_error(times_entrywise(a, [&](Index i, Index) { return std::pow(step, 10 * i); }),
                           times_entrywise(b, [&](Index, Index j) { return std::pow(step, -10 * j); }));
    }
    constexpr int least = std::numeric_limits<Real<T>>::min_exponent;
    for (const int exponent : {extreme_exponent<T>, 40, -40, -extreme_exponent<T>, least - 5}) {
      SCOPED_TRACE(text("scaled by 2^", exponent));
      expect_bounded_error(scaled(a, exponent), scaled(b, std::min(-exponent, extreme_exponent<T>)));
      expect_bounded_error(
          times_entrywise(a, [&](Index, Index l) { return l % 9 == 0 ? std::ldexp(1.0, exponent) : 1; }), b);
    }
  });
}

// A further row of NaN takes its whole group with it.
template <Scalar T>
Dense<T> as_if_refused(const Dense<T>& a, const Dense<T>& b) {
  const auto spoilt = [&](Index i, Index j) { return i < a.rows() ? a(i, j) : T(NAN); };
  const Dense<T> c = gemm(Dense<T>::from(a.rows() + 1, a.cols(), spoilt), b);
  return Dense<T>::from(a.rows(), b.cols(), [&](Index i, Index j) { return c(i, j); });
}

// From data that the guard accepts to data that it refuses. In every other case each entry rounds the same
// way.
TYPED_TEST(Emulation, SeededDataWithWideExponentsStaysWithinTheBound) {
  using T = TypeParam;
  for_each_form([&] {
    std::mt19937 random(1);
    int refusals = 0;
    for (int seed = 0; seed < 24; seed++) {
      SCOPED_TRACE(text("seed ", seed));
      const Index k = 64 + random() % 300;
      const double span = std::pow(2, seed / 4 - 1);
      const double small_share = (random() % 100) / 150.0;
      const auto draw = [&](Index rows, Index cols, bool is_left) {
        const Dense<T> entries =
            seed % 2 == 0 ? random_matrix<T>(rows, cols, random()) : all_ones<T>(rows, cols);
        return times_entrywise(entries, [&](Index i, Index j) {
          const double place = double(is_left ? j : k - 1 - i) / double(k);
          const double exponent = seed % 2 == 0 ? span * random_entry<double>(i + j * rows, seed) : 0;
          return std::exp2(exponent) * (place < small_share ? 1e-7 : 1) / 3;
        });
      };
      const Dense<T> a = draw(4, k, true);
      const Dense<T> b = draw(k, 5, false);
      const Dense<T> c = gemm(a, b);
      const bool is_native = same_bits(c, as_if_refused(a, b));
      refusals += is_native ? 1 : 0;
      double bound = std::sqrt(k);
      // In a native sum of equal terms the errors add up as k does.
      if (is_native && seed % 2 == 1) {
        const Undo off = with_tuning("emulation=0");
        bound = std::max(bound, 4 * worst_error(gemm(a, b), a, b));
      }
      EXPECT_LE(worst_error(c, a, b), bound);
    }
    EXPECT_THAT(refusals, testing::AllOf(testing::Ge(3), testing::Le(21)));
  });
}

TYPED_TEST(Emulation, InfAndNanReachOnlyTheirRowsAndColumns) {
  using T = TypeParam;
  Dense<T> a = random_matrix<T>(140, 70, 1);
  Dense<T> b = random_matrix<T>(70, 135, 2);
  a(133, 69) = Real<T>(INFINITY);
  b(0, 2) = Real<T>(NAN);
  for (Index k = 0; k < a.cols(); k++) a(7, k) = b(k, 131) = 0;
  for_each_form([&] {
    const Dense<T> c = gemm(a, b);
    for_each_entry(Part::all, packed(c.data(), c.rows(), c.cols()), [&](Index i, Index j) {
      const bool meets_nan = j == 2 || (i == 133 && j == 131);
      ASSERT_TRUE(!meets_nan || std::isnan(std::real(c(i, j)))) << i << ", " << j;
      ASSERT_EQ(std::isfinite(std::abs(c(i, j))), i != 133 && j != 2) << i << ", " << j;
    });
  });
}

TYPED_TEST(Emulation, GivesTheSameBitsEachTimeAndInBothForms) {
  using T = TypeParam;
  const Index n = hyla_get_backend() == HYLA_BACKEND_CUDA ? 1500 : 30;
  const Dense<T> a = random_matrix<T>(n, 500, 1);
  const Dense<T> b = random_matrix<T>(500, n, 2);
  std::vector<Dense<T>> results;
  for_each_form([&] {
    for (const char* ops : {"NN", "NN", "CT"}) results.push_back(gemm(a, b, ops));
  });
  for (const Dense<T>& each : results) EXPECT_TRUE(same_bits(each, results[0]));
}

TYPED_TEST(Emulation, TheLogSaysWhetherItRanAndItsMemoryIsBoundedAndReturned) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(9, 100, 1);
  const Dense<T> b = random_matrix<T>(100, 8, 2);
  const auto logged = [&] { return log_of([&] { expect_bounded_error(a, b); }); };
  {
    const Undo off = with_tuning("emulation=0");
    EXPECT_THAT(logged(), Not(HasSubstr("emulate")));
  }
  const std::size_t held = tested_device().charged();
  for_each_form([&] {
    const Undo blocks = with_smallest_blocks<T>();
    {
      const Undo enough = with_spare_memory(emulation::Format<T>::planes * 600000);
      EXPECT_THAT(logged(), HasSubstr("emulated products"));
    }
    const Undo too_little = with_spare_memory(100000);
    EXPECT_THAT(logged(), HasSubstr("no memory to emulate products"));
  });
  EXPECT_EQ(tested_device().charged(), held);
}

TEST(EmulationMemory, GivesWayToAnyOtherAllocation) {
  if (!runs_own_algorithms()) GTEST_SKIP() << "the system's LAPACK has no streams";
  const DeviceScope scope(tested_device());
  ExecutorLease lease(tested_device());
  Stream& main = lease.executor().main();
  const Undo limit = with_spare_memory(1 << 20);
  ASSERT_NE(main.spare_memory().take(*lease.executor().streams().update, 1 << 19), nullptr);
  const Buffer<std::byte> needed(main, 3 << 18);
  EXPECT_EQ(main.spare_memory().outcome(), SpareMemory::Outcome::lacking);
  EXPECT_EQ(main.spare_memory().take(main, 1), nullptr);
}

// What random matrices become in a factorization is about normal, and must not be refused.
TYPED_TEST(Emulation, TheGuardAcceptsNormalDataAndRefusesSparseData) {
  using T = TypeParam;
  std::mt19937 random(1);
  std::normal_distribution<Real<T>> normal;
  const auto accepts = [&](int depth, int period, Real<T> size) {
    emulation::LineSums<T> sums{};
    for (int k = 0; k < depth; k += period) {
      T entry = normal(random);
      if constexpr (ComplexScalar<T>) entry.imag(normal(random));
      sums.add(number_of(entry * size), size * Real<T>(ComplexScalar<T> ? 1.5 : 1));
    }
    emulation::LineScale<Real<T>> scale{};
    return sums.judge(depth, scale);
  };
  for (int line = 0; line < 200; line++) {
    const auto size = Real<T>(std::exp2(line / 10.0));
    EXPECT_TRUE(accepts(512, 1, size)) << size;
    EXPECT_FALSE(accepts(512, 2, size)) << size;
  }
}

}  // namespace
}  // namespace hyla::test
