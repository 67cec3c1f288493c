// Device matrices whose columns do not start on 16 bytes, as all of the tests' are but in double complex.
#include "testing/support/cholesky.hpp"
#include "testing/support/log.hpp"
#include "testing/support/qr.hpp"

namespace hyla::test {
namespace {

using testing::HasSubstr;

template <Scalar T>
class Padding : public testing::Test {
  void SetUp() override {
    if (hyla_get_backend() == HYLA_BACKEND_LAPACK)
      GTEST_SKIP() << "the system's LAPACK has no device interface";
  }

  Undo padded_ = with_tuning("pad_from=100");
};
using Unaligned = testing::Types<float, double, std::complex<float>>;
TYPED_TEST_SUITE(Padding, Unaligned, );

TYPED_TEST(Padding, FactorsAndSolutionsComeBack) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(514, 514, 1);
  const Dense<T> positive = positive_definite<T>(514, 1);
  const Dense<T> tall = random_matrix<T>(514, 100, 1);
  const Dense<T> b = random_matrix<T>(514, 2, 2);
  const std::string log = log_of([&] {
    expect_factorization(tall, getrf(Way::device, tall));
    expect_solution(a, b, gesv(Way::device, a, b));
    expect_cholesky('L', positive, potrf(Way::device, 'L', positive));
    const TriangleResult<T> solved = posv(Way::device, 'U', positive, b);
    expect_cholesky('U', positive, solved);
    EXPECT_LT(solution_residual(positive, solved.x, b), residual_threshold);
    const Householder<T> qr = geqrf(Way::device, qr_form, tall);
    expect_factorization(qr_form, tall, qr);
    EXPECT_LT(distance(orgqr(Way::device, qr_form, qr), reference::orgqr(qr_form, qr), 514),
              residual_threshold);
    EXPECT_LT(least_squares_residual(tall, gels(Way::device, 'N', tall, b).x, b), residual_threshold);
  });
  for (const char* routine : {"getrf", "gesv", "potrf", "posv", "geqrf", "(org|ung)qr", "gels"})
    EXPECT_THAT(log, testing::ContainsRegex(text(routine, " [^(]*\\(device interface, padded[,)]")));
}

TYPED_TEST(Padding, SmallMatrixStaysInPlace) {
  const Dense<TypeParam> a = random_matrix<TypeParam>(514, 99, 1);
  EXPECT_THAT(log_of([&] { expect_factorization(a, getrf(Way::device, a)); }),
              testing::Not(HasSubstr("pad")));
}

TYPED_TEST(Padding, WithoutMemoryTheCallRunsInPlaceAndSaysSo) {
  const Dense<TypeParam> a = random_matrix<TypeParam>(200, 200, 1);
  getrf(Way::device, a);
  const Undo limit = with_spare_memory(10000);
  EXPECT_THAT(log_of([&] { expect_factorization(a, getrf(Way::device, a)); }), HasSubstr("no memory to pad"));
}

}  // namespace
}  // namespace hyla::test
