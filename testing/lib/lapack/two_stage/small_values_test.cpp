// Eigenvalues and singular values far below the largest, each to its own digits, and their vectors.
#include <numbers>

#include "testing/support/jacobi.hpp"
#include "testing/support/log.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

// LAPACK itself keeps these values for some drivers, jobs and triangles only.
class SmallValues : public testing::Test {
  void SetUp() override {
    if (!runs_own_algorithms()) GTEST_SKIP() << "needs Hyla's own algorithms";
  }
};

template <class T>
class SmallValuesIn : public SmallValues {};
TYPED_TEST_SUITE(SmallValuesIn, Precisions, );

using Given = Dense<double>;

double uniform(Index i, Index j, std::uint64_t seed) { return random_entry<double>(i + 4096 * j, seed); }

double normal(Index i, Index j, std::uint64_t seed) {
  return std::sqrt(-2 * std::log((1 + uniform(i, j, seed)) / 2)) *
         std::cos(std::numbers::pi * uniform(i, j, seed + 500));
}

std::vector<Index> random_order(Index count, std::uint64_t seed) {
  std::vector<Index> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](Index i, Index j) { return uniform(i, 0, seed) < uniform(j, 0, seed); });
  return order;
}

// With one seed for both sides a symmetric matrix stays so.
Given shuffled(const Given& a, std::uint64_t row_seed, std::uint64_t col_seed) {
  const std::vector<Index> rows = random_order(a.rows(), row_seed);
  const std::vector<Index> cols = random_order(a.cols(), col_seed);
  return Given::from(a.rows(), a.cols(), [&](Index i, Index j) { return a(rows[i], cols[j]); });
}

// A complex one gets phases that change no value.
template <Scalar T>
Dense<T> in_precision(const Given& a) {
  return Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) {
    if constexpr (ComplexScalar<T>)
      return T(a(i, j) * std::polar(1.0, 3 * (uniform(i, 0, 9) - uniform(j, 0, 9))));
    else
      return T(a(i, j));
  });
}

template <class R>
double relative_error(const Dense<R>& found, const Given& expected) {
  return largest_entry(
      Given::from(expected.rows(), 1, [&](Index i, Index /*j*/) { return found(i) / expected(i) - 1; }));
}

template <class R>
Dense<R> rounded(const Given& values) {
  return Dense<R>::from(values.rows(), 1, values);
}

// The drivers, jobs and triangles take the interfaces in turn.
template <Scalar T>
void expect_eigenvalues(const Given& given, const Given& values, double tolerance,
                        std::initializer_list<const char*> calls = {"NLev", "NUevd", "NLevr", "NUevr", "VUev",
                                                                    "VLevd", "VUevr"}) {
  const Dense<T> a = in_precision<T>(given);
  std::size_t turn = 0;
  for (const char* call : calls) {
    const Way way = ways()[turn++ % ways().size()];
    SCOPED_TRACE(text(call, ' ', way));
    const Decomposed<T> d = eigen(way, call + 2, call[0], call[1], a);
    expect_eigen(a, d, rounded<Real<T>>(values));
    EXPECT_LT(relative_error(d.values, values), tolerance);
  }
}

template <Scalar T>
void expect_singular_values(const Given& given, const Given& values, double tolerance,
                            std::initializer_list<const char*> calls = {"NN", "N", "SS", "A", "OS"}) {
  const Dense<T> a = in_precision<T>(given);
  std::size_t turn = 0;
  for (const char* jobs : calls) {
    const Way way = ways()[turn++ % ways().size()];
    SCOPED_TRACE(text(jobs, ' ', way));
    const Decomposed<T> d = svd(way, jobs, a);
    expect_svd(a, d, rounded<Real<T>>(values));
    EXPECT_LT(relative_error(d.values, values), tolerance);
  }
}

// Of a positive definite matrix, by every driver, as it is and shuffled.
void expect_all_values(const Given& a, const Given& rising) {
  const Given falling =
      Given::from(a.rows(), 1, [&](Index i, Index /*j*/) { return rising(a.rows() - 1 - i); });
  expect_eigenvalues<double>(a, rising, 1e-9);
  expect_singular_values<double>(a, falling, 1e-9);
  SCOPED_TRACE("shuffled");
  expect_eigenvalues<double>(shuffled(a, 1, 1), rising, 1e-9);
  expect_singular_values<double>(shuffled(a, 1, 2), falling, 1e-9);
  SCOPED_TRACE("complex");
  expect_eigenvalues<std::complex<double>>(shuffled(a, 3, 3), rising, 1e-9, {"NUevd", "VLev"});
  expect_singular_values<std::complex<double>>(shuffled(a, 3, 4), falling, 1e-9, {"NN", "S"});
}

// tridiag(-1, 2, -1).
double second_difference(Index i, Index j) { return i == j ? 2 : (std::abs(i - j) == 1 ? -1 : 0); }

// Its k-th eigenvalue and that one's vector, from 0.
double sine_value(Index order, Index k) {
  return std::pow(2 * std::sin(double(k + 1) * std::numbers::pi / double(2 * order + 2)), 2);
}
double sine_entry(Index order, Index k, Index i) {
  return std::sqrt(2 / double(order + 1)) *
         std::sin(double((k + 1) * (i + 1)) * std::numbers::pi / double(order + 1));
}

// The second difference with A(1,1) = `corner`, which is joined to the rest by `coupling`. The corner is so
// large that the other values and vectors are those of the rest.
void expect_corner_leaves_the_rest(Index order, double corner, double coupling) {
  SCOPED_TRACE(text(order, ' ', corner));
  const Given a = Given::from(order, order, [&](Index i, Index j) {
    return i + j == 0 ? corner : (i + j == 1 ? coupling : second_difference(i, j));
  });
  expect_all_values(a, Given::from(order, 1, [&](Index k, Index /*j*/) {
                      return k == order - 1 ? corner : sine_value(order - 1, k);
                    }));
  const std::vector<Index> rows = random_order(order, 5);
  const Given mixed = shuffled(a, 5, 5);
  const Given left = svd(Way::device, "S", mixed).u;
  const Given vectors = eigen(Way::device, "evd", 'V', 'U', mixed).u;
  for (Index k = 0; k < order - 1; k++) {
    const auto sine =
        Given::from(order, 1, [&](Index i, Index /*j*/) { return sine_entry(order - 1, k, rows[i] - 1); });
    for (const Given& found :
         {block(vectors, {0, order}, {k, k + 1}), block(left, {0, order}, {order - 1 - k, order - k})})
      EXPECT_NEAR(std::abs(adjoint_product(sine, found)(0)), 1, 1e-12) << "vector " << k;
  }
}

TEST_F(SmallValues, AHugeBlockLeavesTheOthersAlone) {
  expect_corner_leaves_the_rest(3, 1e16, 0);
  expect_corner_leaves_the_rest(14, 1e290, 0);
  expect_corner_leaves_the_rest(128, 1e16, 0);
  expect_corner_leaves_the_rest(70, 1e290, 0);
}

TEST_F(SmallValues, APenaltyFixesABoundary) {
  for (const double penalty : {1e13, 1e16, 1e20}) {
    for (const Index order : {12, 30, 200}) expect_corner_leaves_the_rest(order, penalty, -1);
  }
  for (const Index order : {9, 70}) expect_corner_leaves_the_rest(order, 1e200, -1);
}

TEST_F(SmallValues, AFeatureInLargeUnitsLeavesTheCovariancesOtherValues) {
  const Given x =
      Given::from(400, 128, [](Index i, Index j) { return normal(i, j, 1) * (j == 0 ? 1e8 : 1); });
  const Given a = hermitian_of('L', adjoint_product(x, x));
  expect_all_values(a, jacobi::eigenvalues(a));
}

TEST_F(SmallValues, GradedRowsOrColumnsKeepEverySingularValue) {
  const Given a = Given::from(
      128, 128, [](Index i, Index j) { return normal(i, j, 2) * std::pow(1e-20, double(j) / 127); });
  const Given values = jacobi::singular_values(a);
  for (const Given& graded : {a, operated('T', a)}) {
    expect_singular_values<double>(graded, values, 1e-9);
    expect_singular_values<double>(shuffled(graded, 1, 2), values, 1e-9);
    const auto fit = least_norm<double>(Way::device, "gelsd", shuffled(graded, 3, 4), Given(128), -1);
    EXPECT_LT(relative_error(fit.values, values), 1e-9);
  }
}

Given ones_and_twos(Index order) {
  return Given::from(order, order, [](Index i, Index j) { return j == i ? 1 : (j == i + 1 ? 2 : 0); });
}

TYPED_TEST(SmallValuesIn, ABidiagonalMatrixKeepsItsLeastValue) {
  using T = TypeParam;
  const Index order = sizeof(Real<T>) == 4 ? 100 : 128;
  const Dense<T> a = in_precision<T>(ones_and_twos(order));
  for (const char trans : {'N', 'T'}) {
    for (const char* jobs : {"NN", "N", "SS", "S"}) {
      for_each_way([&](Way way) {
        EXPECT_NEAR(svd(way, jobs, operated(trans, a)).values(order - 1) / std::ldexp(1.5, int(-order)), 1,
                    residual_threshold * order * unit_roundoff<T>)
            << trans << jobs;
      });
    }
  }
}

TEST_F(SmallValues, GesvdLeavesABidiagonalMatrixsVectorsToLapackAndSaysSo) {
  const Given a = ones_and_twos(20);
  for (const Way way : {Way::col_major, Way::row_major}) {
    EXPECT_THAT(log_of([&] { svd(way, "SS", a); }), testing::ContainsRegex("on lapack .*bidiagonal"));
    EXPECT_THAT(log_of([&] { svd(way, "NN", a), svd(way, "S", a), svd(way, "SS", identity<double>(20)); }),
                testing::Not(testing::HasSubstr("on lapack")));
  }
}

// The weights of Gauss-Laguerre quadrature are the squares of the first entries, and integrate x^k e^-x to
// k!.
template <Scalar T>
void expect_laguerre_weights(Index order, std::initializer_list<int> powers) {
  for (const bool reversed : {false, true}) {
    const Dense<T> a = in_precision<T>(Given::from(order, order, [&](Index i, Index j) {
      const Index k = reversed ? order - 1 - std::max(i, j) : std::min(i, j);
      return i == j ? 2 * k + 1 : (std::abs(i - j) == 1 ? k + 1 : 0);
    }));
    std::size_t turn = 0;
    for (const char* call : {"Lev", "Uev", "Levr", "Uevr", "Levd"}) {
      const Decomposed<T> d = eigen(ways()[turn++ % ways().size()], call + 1, 'V', call[0], a);
      expect_eigen(a, d, reference::eigenvalues(a));
      for (const int power : powers) {
        double integral = 0;
        for (Index j = 0; j < order; j++)
          integral += std::pow(
              std::abs(d.u(reversed ? order - 1 : 0, j)) * std::pow(double(d.values(j)), power / 2), 2);
        EXPECT_NEAR(integral / std::tgamma(power + 1), 1, sizeof(Real<T>) == 4 ? 1e-4 : 1e-11)
            << call << ' ' << power;
      }
    }
  }
}

TYPED_TEST(SmallValuesIn, TheTinyEntriesOfATridiagonalMatrixsVectorsAreRight) {
  expect_laguerre_weights<TypeParam>(128, {40, sizeof(Real<TypeParam>) == 4 ? 60 : 140});
  expect_laguerre_weights<TypeParam>(32, {40, 60});
  expect_laguerre_weights<TypeParam>(5, {8});
}

// NumPy and SciPy count the values above order x epsilon x the largest. Half of that leaves them a margin.
TYPED_TEST(SmallValuesIn, AMatrixOfOnesHasRankOne) {
  using T = TypeParam;
  for (Index order = 255; order <= 300; order += ComplexScalar<T> ? 15 : 3) {
    const Dense<T> a = Dense<T>::from(order, order, [](Index /*i*/, Index /*j*/) { return Real<T>{1}; });
    const double bound = double(order * order) * unit_roundoff<T>;
    EXPECT_LT(largest_entry(top_rows(eigen(Way::device, "evd", 'N', 'L', a).values, order - 1)), bound)
        << order;
    EXPECT_LT(svd(Way::device, "N", a).values(1), bound) << order;
  }
}

// Seeded matrices D B E, in which B is well conditioned, and the diagonal D and E hold all of the range.
// Their entries then determine every value to a few rounding errors of its own.
struct Sample {
  enum Kind { graded, blocked, penalized, tridiagonal, kinds };

  // D and E are powers of two down to 2^-range, so that a matrix is the same in every precision.
  Sample(std::uint64_t seed, Index order, int range, bool symmetric)
      : seed_(seed), kind_(Kind(seed % kinds)), range_(range), symmetric_(symmetric) {
    const Index extra = symmetric || kind_ != graded ? 0 : (order < 16 ? 20 : 150);
    const Index rows = order + (seed / kinds % 3 == 1 ? extra : 0);
    const Index cols = order + (seed / kinds % 3 == 2 ? extra : 0);
    matrix = Given::from(rows, cols, [&](Index i, Index j) {
      return std::ldexp(well_conditioned(i, j, order), exponent(i, order) + exponent(j, order));
    });
    if (kind_ == graded || kind_ == penalized) matrix = shuffled(matrix, seed, symmetric ? seed : seed + 1);
    // Without pivoting some reflector takes ten times its share of the smaller rows, and it acts from both
    // sides. LAPACK loses those two digits too, on the sorted matrix.
    if (kind_ == graded && symmetric) growth = 100;
    values = symmetric ? jacobi::eigenvalues(matrix) : jacobi::singular_values(matrix);
  }

  Given matrix;
  Given values;
  // Of the rounding errors.
  double growth = 1;

 private:
  // Blocks of 1 to 70.
  Index block_start(Index i) const {
    Index start = 0;
    for (Index length = 1 + Index(seed_ % 3); start + length <= i; length = length * 3 % 71) start += length;
    return start;
  }

  int exponent(Index i, Index order) const {
    const auto at_random = [&](Index key) { return -int(range_ * std::abs(uniform(key, 1, seed_))); };
    if (kind_ == graded) return -int(range_ * std::min(i, order) / order);
    if (kind_ == penalized) return i == 0 ? 0 : -range_;
    // Each block has a size of its own, and a penalty.
    if (kind_ == blocked) return at_random(block_start(i)) / 2 - (i == block_start(i) + 1 ? 0 : range_ / 2);
    return at_random(i);
  }

  double well_conditioned(Index i, Index j, Index order) const {
    const double random = symmetric_ ? uniform(std::min(i, j), std::max(i, j), seed_) : uniform(i, j, seed_);
    if (i == j) return float(random + std::copysign(2, seed_ % 3 == 0 ? 1 : random));
    if (kind_ == tridiagonal) return j == i + 1 || (symmetric_ && i == j + 1) ? float(random / 2) : 0;
    return kind_ == blocked && block_start(i) != block_start(j) ? 0 : float(random / std::sqrt(order));
  }

  std::uint64_t seed_;
  Kind kind_;
  int range_;
  bool symmetric_;
};

// The oracle is slow, so the real and the complex precision share it.
template <class R>
const std::vector<Sample>& samples(bool symmetric) {
  const auto make = [](bool symmetric) {
    std::vector<Sample> made;
    const std::string more = environment("HYLA_TEST_SEEDS");
    const int range = sizeof(R) == 4 ? 24 : 60;
    for (std::uint64_t seed = 0; seed < (more.empty() ? 20 : std::stoul(more)); seed++) {
      made.emplace_back(seed, std::array{16, 40, 75, 100, 140}[seed % 5], range, symmetric);
      // Tiny matrices have a solver of their own.
      made.emplace_back(seed, std::array{7, 3, 12, 5, 32}[seed % 5], range, symmetric);
    }
    return made;
  };
  static const std::array both{make(false), make(true)};
  return both[symmetric ? 1 : 0];
}

TYPED_TEST(SmallValuesIn, GradedBlockedAndPenalizedMatricesKeepEveryValue) {
  using T = TypeParam;
  for (const bool symmetric : {false, true}) {
    int seed = 0;
    for (const Sample& sample : samples<Real<T>>(symmetric)) {
      SCOPED_TRACE(text("sample ", seed++, symmetric ? ", symmetric" : ""));
      const double tolerance = residual_threshold * sample.values.rows() * sample.growth * unit_roundoff<T>;
      symmetric ? expect_eigenvalues<T>(sample.matrix, sample.values, tolerance, {"NUevd", "VLevr", "NLev"})
                : expect_singular_values<T>(sample.matrix, sample.values, tolerance, {"NN", "S", "N"});
    }
  }
}

// Far from the diagonal these are of low rank, which is what costs a reduction to a band most.
TYPED_TEST(SmallValuesIn, ASteepMatrixInLapacksOrderIsAsAccurateAsInLapack) {
  using T = TypeParam;
  constexpr Index order = 90;
  for (const bool smooth : {false, true}) {
    const Given falling = Given::from(order, order, [&](Index i, Index j) {
      return std::ldexp(float(smooth ? 1.0 / double(1 + std::abs(i - j)) : (i == j ? 2 : 1)),
                        -int(i / 2 + j / 2));
    });
    const Given rising =
        Given::from(order, order, [&](Index i, Index j) { return falling(order - 1 - i, order - 1 - j); });
    const Given values = jacobi::eigenvalues(falling);
    const double lapacks = relative_error(reference::eigenvalues(in_precision<T>(falling)), values);
    const Given singular = jacobi::singular_values(falling);
    const double lapacks_singular =
        relative_error(reference::singular_values(in_precision<T>(falling)), singular);
    for (const Way way : {Way::col_major, Way::row_major}) {
      for (const char* call : {"NLev", "VUevd", "VLevr", "NUevr"}) {
        const Dense<T> a = in_precision<T>(call[1] == 'L' ? falling : rising);
        Decomposed<T> d;
        EXPECT_THAT(log_of([&] { d = eigen(way, call + 2, call[0], call[1], a); }),
                    testing::HasSubstr("the CPU reduces it"));
        expect_eigen(a, d, rounded<Real<T>>(values));
        EXPECT_LT(relative_error(d.values, values), residual_threshold * lapacks) << call << ' ' << way;
      }
      for (const char* jobs : {"SS", "N"})
        EXPECT_LT(relative_error(svd(way, jobs, in_precision<T>(falling)).values, singular),
                  residual_threshold * lapacks_singular);
    }
  }
}

// Its one nonzero eigenvalue is past the largest number, and the others must still be found.
TEST_F(SmallValues, ASteepMatrixWhoseLargestValueOverflows) {
  constexpr Index order = 40;
  constexpr double largest = 1.7e308;
  const auto weight = [](Index i) { return std::pow(10.0, -3.0 * double(std::max<Index>(0, i - 3))); };
  const Given a =
      Given::from(order, order, [&](Index i, Index j) { return largest * weight(i) * weight(j); });
  const Decomposed<double> d = eigen(Way::col_major, "evd", 'V', 'L', a);
  ASSERT_EQ(d.info, 0);
  EXPECT_EQ(d.values(order - 1, 0), std::numeric_limits<double>::infinity());
  for (Index i = 0; i + 1 < order; i++)
    EXPECT_LT(std::abs(d.values(i, 0)) / largest, residual_threshold * order * unit_roundoff<double>) << i;
}

TEST_F(SmallValues, OtherMatricesStayOffTheCpu) {
  const auto graded = [](Index i, Index j) { return std::ldexp(second_difference(i, j), -int(i + j)); };
  const auto penalized = [](Index i, Index j) { return i + j == 0 ? 1e20 : uniform(i, j, 1); };
  const auto falling = [](Index i, Index j) { return std::ldexp(i == j ? 2 : 1, -int(i + j)); };
  const auto shuffled_dense = shuffled(Given::from(90, 90, falling), 1, 1);
  const std::string log = log_of([&] {
    eigen(Way::col_major, "ev", 'V', 'L', Given::from(90, 90, graded));
    eigen(Way::col_major, "ev", 'V', 'L', Given::from(32, 32, falling));
    for (const Given& a :
         {Given::from(90, 90, penalized), random_matrix<double>(90, 90, 1), shuffled_dense}) {
      eigen(Way::col_major, "ev", 'V', 'L', a);
      svd(Way::col_major, "SS", a);
    }
  });
  EXPECT_THAT(log, testing::Not(testing::HasSubstr("steeply")));
}

// Weights sort the equations, and units the unknowns.
TYPED_TEST(SmallValuesIn, LeastSquaresUndoesTheSorting) {
  using T = TypeParam;
  for (const auto& [m, n] : {std::pair<Index, Index>{2500, 40}, {90, 90}}) {
    const Dense<T> a = in_precision<T>(Given::from(m, n, [&, n = n](Index i, Index j) {
      return std::ldexp(uniform(i, j, 1) / double(n) + (i % n == j ? 1 : 0),
                        int(4 * uniform(i, 0, 2)) + int(2 * uniform(j, 0, 3)));
    }));
    const Dense<T> x = random_matrix<T>(n, 2, 4);
    for (const char* routine : {"gelsd", "gelss"}) {
      for_each_way([&, n = n](Way way) {
        const LeastNormFit<T> fit = least_norm<T>(way, routine, a, product(a, x), -1);
        EXPECT_EQ(fit.rank, n);
        EXPECT_LT(distance(product(a, fit.x), product(a, x), a.rows()), residual_threshold);
      });
    }
  }
}

}  // namespace
}  // namespace hyla::test
