// Products and solves, with the tuning pushed so that small operands reach each of the GPU's
// kernels.
#include "blas/solve.hpp"
#include "runtime/executor.hpp"
#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

template <Scalar T>
class Operations : public testing::Test {
 protected:
  void SetUp() override {
    if (!runs_own_algorithms()) GTEST_SKIP() << "the system's LAPACK has no streams";
    scope_.emplace(tested_device());
    call_.emplace(executor_.emplace(tested_device(), std::nullopt));
  }

  // Runs work(stream) under the tuning, and waits.
  template <class Work>
  void run(const std::string& assignments, Work work) {
    Tuning tuning;
    tuning.apply(assignments);
    executor_->set_tuning(tuning);
    work(executor_->main());
    executor_->main().finish();
  }

 private:
  std::optional<DeviceScope> scope_;
  std::optional<Executor> executor_;
  std::optional<CallScope> call_;
};
TYPED_TEST_SUITE(Operations, Precisions, );

// A matrix among NaNs. With no offset its columns start on 16 bytes, as Hyla's own kernel needs.
template <Scalar T>
class Guarded {
 public:
  Guarded(const Dense<T>& a, Index offset)
      : storage_(Dense<T>::from(round_up(a.rows() + 1, 4), a.cols(),
                                [&](Index i, Index j) {
                                  return i >= offset && i < offset + a.rows() ? a(i - offset, j) : T(NAN);
                                })),
        view_{storage_.data() + offset, a.rows(), a.cols(), round_up(a.rows() + 1, 4)} {}

  Matrix<T> view() const { return view_; }

  Dense<T> read() const {
    Dense<T> all(view_.stride, view_.cols);
    storage_.get(all);
    const Index offset = view_.data - storage_.data();
    const Index guard = offset > 0 ? 0 : view_.rows;
    for (Index j = 0; j < all.cols(); j++)
      EXPECT_TRUE(std::isnan(std::real(all(guard, j)))) << "column " << j;
    return block(all, {offset, offset + view_.rows}, {0, view_.cols});
  }

 private:
  DeviceCopy<T> storage_;
  Matrix<T> view_;
};

struct Sizes {
  Index rows;
  Index cols;
  Index depth;
};

// Whole, with slices side by side, and with slices in turn; with either size of tile.
const std::vector<std::pair<Sizes, const char*>> products{
    {{1, 1, 1}, "product_waves=8"},     {{70, 65, 37}, "product_waves=8"},
    {{131, 67, 90}, "product_waves=0"}, {{260, 130, 150}, "product_waves=0"},
    {{33, 70, 700}, "product_waves=8"}, {{200, 66, 100}, "product_waves=0,product_slice=32"},
    {{2100, 9, 20}, "product_waves=0"}};
constexpr const char* any_size = "product_deep_from=0,product_thinnest=1";

TYPED_TEST(Operations, ProductsOfEveryKindAreRight) {
  using T = TypeParam;
  int turn = 0;
  for (const auto& [sizes, tuning] : products) {
    for (const std::string letters : {"NN", "CN", "NC", "NT", "TN", "CT", "NN"}) {
      // The tensor-core kernel takes the first three pairs, and leaves the others to cuBLAS.
      const std::array<std::pair<T, T>, 5> weights{{{1, 0}, {1, 1}, {-1, 1}, {-1, 0}, {0.75, -2}}};
      const T alpha = weights.at(turn % weights.size()).first;
      const T beta = weights.at(turn++ % weights.size()).second;
      SCOPED_TRACE(text(letters, ' ', sizes.rows, ", alpha ", alpha, ", beta ", beta));
      const Dense<T> x = random_matrix<T>(sizes.rows, sizes.depth, 1);
      const Dense<T> y = random_matrix<T>(sizes.depth, sizes.cols, 2);
      const Dense<T> start =
          beta == T{0} ? Dense<T>(sizes.rows, sizes.cols) : random_matrix<T>(sizes.rows, sizes.cols, 3);
      const Guarded<T> a(operated(letters[0], x), 0);
      const Guarded<T> b(operated(letters[1], y), letters == "TN" ? 1 : 0);
      const Guarded<T> c(
          beta != T{0} ? start : Dense<T>::from(sizes.rows, sizes.cols, [](Index, Index) { return NAN; }),
          turn % 4 == 0 ? 1 : 0);
      const auto op = [](char letter) { return Op(std::string_view("NTC").find(letter)); };
      this->run(text(any_size, ',', tuning), [&](Stream& stream) {
        multiply(stream, alpha, {a.view(), op(letters[0])}, {b.view(), op(letters[1])}, beta, c.view());
      });
      const auto weighted =
          Dense<T>::from(sizes.rows, sizes.cols, [&](Index i, Index j) { return beta * start(i, j); });
      EXPECT_LT(distance(c.read(), add_product(weighted, alpha, x, y), Index(std::sqrt(x.cols()))),
                residual_threshold);
    }
  }
}

// A quarter of epsilon vanishes when it is added to 1, but a slice of those does not.
TYPED_TEST(Operations, SlicesAreSummedApart) {
  using T = TypeParam;
  constexpr Real<T> epsilon = std::numeric_limits<Real<T>>::epsilon();
  constexpr Index slice = 32;
  constexpr Index depth = 3 * slice + 8;
  const auto term = [](Index k, Index /*i*/) { return k < slice ? Real<T>(k == 0) : epsilon / 4; };
  const T sum = 1 + (depth - slice) * epsilon / 4;
  for (const auto& [sizes, tuning] : products) {
    // cuBLAS takes a factor with an offset.
    for (const Index offset : {0, 1}) {
      SCOPED_TRACE(text(sizes.rows, ", offset ", offset));
      const Guarded<T> a(Dense<T>::from(depth, sizes.rows, term), offset);
      const Guarded<T> b(all_ones<T>(depth, sizes.cols), 0);
      const Guarded<T> c(Dense<T>::from(sizes.rows, sizes.cols, [](Index, Index) { return NAN; }), 0);
      this->run(text(any_size, ',', tuning), [&](Stream& stream) {
        multiply(stream, 1, adjoint(a.view()), {b.view()}, 0, c.view(), Summation{slice});
      });
      const Dense<T> sums = c.read();
      EXPECT_EQ(std::count(sums.data(), sums.data() + sizes.rows * sizes.cols, sum), sizes.rows * sizes.cols);
    }
  }
}

// One block's stores then delay its neighbour's loads, which the copy engine must not overtake.
TYPED_TEST(Operations, ProductsOfManyWavesAreRight) {
  using T = TypeParam;
  if (hyla_get_backend() != HYLA_BACKEND_CUDA) GTEST_SKIP() << "needs HYLA_BACKEND=cuda";
  const Dense<T> x = random_matrix<T>(6144, 256, 1);
  const Dense<T> z = random_matrix<T>(x.rows(), 1, 2);
  const Guarded<T> a(x, 0);
  const Guarded<T> c(Dense<T>(x.rows(), x.rows()), 0);
  constexpr int doublings = 3;
  this->run(any_size, [&](Stream& stream) {
    for (int i = 0; i < 1 << doublings; i++) multiply(stream, 1, {a.view()}, adjoint(a.view()), 1, c.view());
  });
  EXPECT_LT(
      distance(product(scaled(c.read(), -doublings), z), product(x, product(operated('C', x), z)), x.cols()),
      residual_threshold);
}

TYPED_TEST(Operations, HermitianProductsTouchOneTriangle) {
  using T = TypeParam;
  for (const auto& [sizes, tuning] : products) {
    const Dense<T> x = random_matrix<T>(sizes.rows, sizes.depth, 1);
    const Dense<T> start = positive_definite<T>(sizes.rows, 2);
    const Dense<T> whole = add_product(start, T{-1}, x, operated('C', x));
    for (const char uplo : {'L', 'U'}) {
      SCOPED_TRACE(text(uplo, ' ', x.rows()));
      const Guarded<T> a(operated(uplo == 'L' ? 'N' : 'C', x), 0);
      const Guarded<T> c(start, 0);
      this->run(text(any_size, ',', tuning), [&](Stream& stream) {
        multiply_by_adjoint(stream, -1, {a.view(), uplo == 'L' ? Op::none : Op::adjoint}, 1,
                            uplo == 'L' ? Uplo::lower : Uplo::upper, c.view());
      });
      const Dense<T> expected = Dense<T>::from(x.rows(), x.rows(), [&](Index i, Index j) {
        return Shape{uplo}.stores(i, j) ? whole(i, j) : start(i, j);
      });
      EXPECT_LT(distance(c.read(), expected, Index(std::sqrt(x.cols()))), residual_threshold);
    }
  }
}

// Whole, with slices side by side, and with slices in turn.
TYPED_TEST(Operations, ThinProductsByAMirroredMatrixReadOneTriangle) {
  using T = TypeParam;
  for (const auto& [n, cols] :
       {std::pair<Index, Index>(1, 2), {63, 32}, {64, 64}, {65, 33}, {130, 5}, {700, 32}}) {
    for (const Symmetry symmetry : {Symmetry::hermitian, Symmetry::symmetric}) {
      SCOPED_TRACE(text(n, " x ", cols, ", symmetry ", int(symmetry)));
      const bool hermitian = symmetry == Symmetry::hermitian;
      const Dense<T> random = random_matrix<T>(n, n, 1);
      const Dense<T> image = operated(hermitian ? 'C' : 'T', random);
      const auto whole = Dense<T>::from(n, n, [&](Index i, Index j) {
        if (i == j && hermitian) return T(std::real(random(i, j)));
        return i >= j ? random(i, j) : image(i, j);
      });
      const Dense<T> x = random_matrix<T>(n, cols, 2);
      const Dense<T> start = random_matrix<T>(n, cols, 3);
      const Guarded<T> a(
          Dense<T>::from(n, n, [&](Index i, Index j) { return i >= j ? random(i, j) : T(NAN); }), 0);
      const Guarded<T> b(x, 0);
      const Guarded<T> c(start, 0);
      this->run(text(any_size, ",product_slice=32"), [&](Stream& stream) {
        multiply_mirrored<T>(stream, Side::left, -1, {{a.view()}, Uplo::lower, symmetry}, {b.view()}, 1,
                             {c.view()});
      });
      EXPECT_LT(distance(c.read(), add_product(start, T{-1}, whole, x), Index(std::sqrt(n))),
                residual_threshold);
    }
  }
}

constexpr int kinds_of_solve = 24;

// `solve` gets the arguments of solve_triangular.
template <Scalar T, class Solve>
void expect_solve(int kind, Index order, Index vectors, Solve solve) {
  SCOPED_TRACE(text("kind ", kind, ", order ", order, ", ", vectors, " vectors"));
  const Shape shape{"LU"[kind % 2], "NU"[kind / 2 % 2]};
  const bool left = kind / 4 % 2 == 0;
  const char trans = "NTC"[kind / 8];
  // Reciprocals of so large a diagonal would be subnormal.
  const int exponent = kind % 8 == 1 ? std::numeric_limits<Real<T>>::max_exponent - 7 : -3;
  const Dense<T> stored = scaled(positive_definite<T>(order, 1), exponent);
  const Dense<T> system = operated(trans, triangle_of(shape, stored));
  const Dense<T> x = scaled(random_matrix<T>(left ? order : vectors, left ? vectors : order, 2), -4);
  const Guarded<T> t(stored, 1);
  const Guarded<T> b(left ? product(system, x) : product(x, system), 1);
  solve(left ? Side::left : Side::right,
        Triangle<T>{t.view(), Uplo(kind % 2), Diagonal(kind / 2 % 2), Op(kind / 8)}, b.view());
  EXPECT_LT(distance(b.read(), x, order), residual_threshold);
}

TYPED_TEST(Operations, SolvesForManyRightHandSidesAreRight) {
  for (int kind = 0; kind < kinds_of_solve; kind++) {
    expect_solve<TypeParam>(
        kind, std::array{kernel_order, Index{37}, Index{1}}.at(kind % 3), 150, [&](auto... arguments) {
          this->run("solve_wide_from=1", [&](Stream& stream) { solve_triangular(stream, arguments...); });
        });
  }
}

TYPED_TEST(Operations, SolvesWithLargeTrianglesAreRight) {
  for (int kind = 0; kind < kinds_of_solve; kind++) {
    for (const Index vectors : {1, 7}) {
      expect_solve<TypeParam>(kind, std::array{kernel_order + 1, Index{192}, Index{300}}.at(kind % 3),
                              vectors, [&](auto... arguments) {
                                this->run("",
                                          [&](Stream& stream) { solve_triangular(stream, arguments...); });
                              });
    }
  }
}

}  // namespace
}  // namespace hyla::test
